"""Logistic regressions, from named features to named weights."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from bot.posts.models import BIAS, Features, Weights

LEAST_WEIGHT = 0.06  # smaller ones double the files and change no measure
LEAST_SCALE = 0.3  # of a feature that is as common with either answer


class Example(NamedTuple):
    features: Features
    answer: bool
    weight: float = 1


def fit(examples: Iterable[Example], *, freedom: float, fewest_uses: int = 3, favours_telling: bool = False) -> Weights:
    """The more `freedom`, the closer the weights follow the examples. It is scikit-learn's `C`.

    `favours_telling` gives more of it to a feature that occurs mostly with one answer, as NBSVM does.
    """
    rows, answers, weights = zip(*examples, strict=True)
    return next(
        fit_each(rows, [answers], weights, freedom=freedom, fewest_uses=fewest_uses, favours_telling=favours_telling)
    )


def fit_each(
    rows: Sequence[Features],
    questions: Iterable[Sequence[bool]],
    weights: Sequence[float],
    *,
    freedom: float,
    fewest_uses: int = 3,
    favours_telling: bool = False,
) -> Iterator[Weights]:
    """One model for each question about the same rows. Turning the rows into a matrix takes most of the time."""
    uses = Counter(name for row in rows for name in row)
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform({name: row[name] for name in row if uses[name] >= fewest_uses} for row in rows)
    # liblinear is the fastest solver here, and takes only 32-bit indexes.
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    model = LogisticRegression(C=freedom, solver="liblinear", intercept_scaling=10, random_state=0)
    for answers in questions:
        scales = _scales(matrix > 0, np.array(answers)) if favours_telling else np.ones(matrix.shape[1])
        model.fit(matrix.multiply(scales).tocsr(), answers, sample_weight=weights)
        fitted = zip(vectorizer.feature_names_, (model.coef_[0] * scales).tolist(), strict=True)
        kept = {name: round(weight, 2) for name, weight in fitted if abs(weight) >= LEAST_WEIGHT}
        yield {BIAS: round(float(model.intercept_[0]), 2), **kept}


def _scales(has_feature: Any, answers: Any) -> Any:
    yes, no = (1 + has_feature.T @ side.astype(float) for side in (answers, ~answers))
    return LEAST_SCALE + (1 - LEAST_SCALE) * np.abs(np.log(yes / yes.sum() * no.sum() / no))
