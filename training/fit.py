"""`python -m training.fit PUBLIC_SETS` writes config/models/ from the posts that are not held out."""

import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, get_args

import click
import msgspec
import yaml

from bot.answers.fixes import MOST_FIXES
from bot.answers.report_diagnoser import offers_to_reporter
from bot.answers.tried_fixes import TriedFixes
from bot.answers.worth import fix_features, request_features
from bot.logs.rules import RuleSet
from bot.posts.assessment import assess
from bot.posts.features import PostFeatures, post_features, sentence_features
from bot.posts.models import MODELS_DIR, Weights
from bot.posts.post import Post
from bot.posts.post_reader import PostReader, ReadPost
from bot.posts.statements import CLAIMS
from bot.settings.knowledge import FailureType
from bot.settings.layers import profile_for, shipped_knowledge
from training.cases import DATA, LabelledPost, Origin, made_up_posts, retold_posts
from training.follow_ups import fit_follow_up_models, labelled_follow_ups
from training.measures import is_welcome, letters
from training.public_sets import public_posts
from training.regression import Example, fit, fit_each

FOLDS = 4
# What a post counts beside a profiler's real one.
WEIGHTS: dict[Origin, float] = {"retold": 1, "made-up": 0.6, "native": 0.6, "rocm": 0.6, "nlbse": 0.6}
MADE_UP_FOR_WORTH = 0.2  # they hold far more near misses than a tracker does
# What a sentence that makes a claim counts beside the many that do not.
CLAIMING = 3
# How closely each model may follow its examples. Chosen by cross-validation.
FREEDOM = {"post": 1.0, "type": 1.0, "claim": 1.0, "fix": 0.3, "request": 0.3}


class Sample(NamedTuple):
    labelled: LabelledPost
    read: ReadPost
    features: PostFeatures

    @property
    def weight(self) -> float:
        return WEIGHTS[self.labelled.origin]


@cache
def _reader(profile: str | None) -> PostReader:
    return PostReader(shipped_knowledge(profile), RuleSet(shipped_knowledge(profile).rules))


def sample(post: LabelledPost) -> Sample:
    [read] = _reader(profile_for(post.repo)).read([Post("1", post.body, post.title)])
    return Sample(post, read, post_features(read, read))


def fit_post_models(samples: Sequence[Sample]) -> dict[str, Weights]:
    failures = [one for one in samples if one.labelled.expect.failure]
    wishes = [one for one in samples if one.labelled.expect.wants]
    questions = {
        "failure": [Example(one.features.intent, _is_failure(one.labelled), one.weight) for one in samples],
        "proposal": [Example(one.features.words, _is_proposal(one.labelled), one.weight) for one in wishes],
        "build": [Example(one.features.error, one.labelled.expect.phase == "build", one.weight) for one in failures],
    }
    models = {
        name: fit(examples, freedom=FREEDOM["post"], favours_telling=True) for name, examples in questions.items()
    }
    types = get_args(FailureType)
    answers = ([kind in one.labelled.expect.failure for one in failures] for kind in types)
    rows, weights = [one.features.error for one in failures], [one.weight for one in failures]
    return models | dict(
        zip(types, fit_each(rows, answers, weights, freedom=FREEDOM["type"], favours_telling=True), strict=True)
    )


def _is_failure(post: LabelledPost) -> bool:
    return post.expect.phase != "none" or post.kind == "bug"


def _is_proposal(post: LabelledPost) -> bool:
    return post.expect.wants == "change" and not _is_failure(post)


def fit_claim_models(samples: Sequence[Sample]) -> dict[str, Weights]:
    sentences = [(sentence_features(text), claims) for text, claims in _labelled_sentences(samples)]
    return {
        claim: fit(
            (Example(features, claim in claims, CLAIMING if claim in claims else 1) for features, claims in sentences),
            freedom=FREEDOM["claim"],
            favours_telling=True,
            fewest_uses=2,
        )
        for claim in CLAIMS
    }


def _labelled_sentences(samples: Sequence[Sample]) -> Iterator[tuple[str, set[str]]]:
    for one in samples:
        if (marked := one.labelled.expect.statements) is not None:
            for sentence in one.read.text.sentences:
                text = letters(sentence.text)
                yield sentence.text, {claim for claim in marked if any(letters(part) in text for part in marked[claim])}
    for claims, sentences in yaml.safe_load((DATA / "written-sentences.yml").read_bytes()).items():
        yield from ((sentence, set(claims.split())) for sentence in sentences)


def worth_examples(samples: Sequence[Sample], models: dict[str, Weights]) -> Iterator[tuple[str, Example]]:
    for one in samples:
        expect, profile = one.labelled.expect, profile_for(one.labelled.repo)
        assessment = assess([one.read], _reader(profile), models)
        if expect.reply is None or assessment.stance or not assessment.is_failure:
            continue
        weight = MADE_UP_FOR_WORTH if one.labelled.origin == "made-up" else one.weight
        if assessment.lacks_output:
            yield "request", Example(request_features(assessment), "ask" in expect.reply, weight)
        tried_fixes = TriedFixes(assessment)
        offered = offers_to_reporter(assessment, tried_fixes, shipped_knowledge(profile))
        # Fixes that the rules know to be tried teach the model to see an attempt that no rule knows.
        if reply := ([offer for offer in offered if not tried_fixes.include(offer)] or offered)[:MOST_FIXES]:
            is_right = is_welcome(expect, {"fix"}, " ".join(offer.fix.text for offer in reply))
            yield "fix", Example(fix_features(reply, assessment, tried_fixes), is_right, weight)


def fit_worth_models(samples: Sequence[Sample]) -> dict[str, Weights]:
    """These build on the other models' answers, so each post is assessed by models that have not seen it."""
    examples: list[tuple[str, Example]] = []
    for fold in range(FOLDS):
        seen = [one for one in samples if _fold(one) != fold]
        unseen = [one for one in samples if _fold(one) == fold]
        examples += worth_examples(unseen, fit_post_models(seen) | fit_claim_models(seen))
    return {
        name: fit((example for kind, example in examples if kind == name), freedom=FREEDOM[name], fewest_uses=2)
        for name in ("fix", "request")
    }


def _fold(one: Sample) -> int:
    return zlib.crc32(f"fold of {one.labelled.id}".encode()) % FOLDS


def write_models(name: str, models: dict[str, Weights]) -> None:
    lines = (f'"{question}":{msgspec.json.encode(weights).decode()}' for question, weights in models.items())
    (MODELS_DIR / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


@click.command(help=__doc__)
@click.argument("public_sets", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(public_sets: Path) -> None:
    posts = (*retold_posts(), *public_posts(public_sets), *made_up_posts())
    samples = [sample(post) for post in posts if not post.is_held_out]
    write_models("posts", fit_post_models(samples))
    write_models("claims", fit_claim_models(samples))
    write_models("worth", fit_worth_models(samples))
    write_models("follow-ups", fit_follow_up_models(reply for reply in labelled_follow_ups() if not reply.is_held_out))
    click.echo(f"Fitted on {len(samples):,} posts.")


if __name__ == "__main__":
    main()
