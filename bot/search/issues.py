"""A repository's issues, found by their error or by likeness."""

import math
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

from msgspec import Struct

from bot.search.error_wording import error_lines
from bot.search.terms import MOST_POST_CHARACTERS, Terms, prose_and_code, terms
from bot.search.text_index import TextIndex

MOST_ISSUES = 20_000

_COMPARED = 50
_MOST_CODE_CHARACTERS = 300
_MOST_REPEATS = 3
_OPENING_TERMS = 30  # these say what a post is about, so they count once more
# How often a term of the title counts, and one of an error.
_TITLE_COUNT, _ERROR_COUNT = 8, 2
_RARITY_EFFECT = 1.4
# These are added, so that a post of a word or two is not much like anything.
_LEAST_LENGTH, _LEAST_TERMS = 20, 3
# One fault is often reported twice within days. An issue 1,000 numbers away counts 0.6 times as much as a neighbour.
_NEIGHBOURHOOD, _FADING = 30, 0.15


@lru_cache(maxsize=16)  # a post is first searched with, and then stored
def post_terms(title: str, body: str) -> Terms:
    """Of fenced output, only the start and the errors count: the rest is alike in all of a tool's logs."""
    prose, code = prose_and_code(body)
    written = terms(prose[:MOST_POST_CHARACTERS])
    counts = Counter({term: min(count, _MOST_REPEATS) for term, count in Counter(written).items()})
    counts.update(set(written[:_OPENING_TERMS]))
    counts.update(set(terms(code[:_MOST_CODE_CHARACTERS])))
    counts.update(dict.fromkeys(terms("\n".join(error_lines(body))), _ERROR_COUNT))
    return Terms(" ".join(sorted(set(terms(title)))), " ".join(sorted(counts.elements())))


class IssueEntry(Struct, frozen=True, kw_only=True):
    """What it takes to find an issue. What it says is read from the thread itself, so that it is never out of date."""

    number: int
    terms: Terms
    errors: frozenset[str] = frozenset()  # digests of the errors that it reports
    may_be_answered: bool = False  # somebody other than the reporter has made a statement in it
    may_be_taught: bool = False  # with `/remember`


class SimilarIssue(Struct, frozen=True):
    number: int
    likeness: float  # from 0 to about 1
    may_be_answered: bool
    may_be_taught: bool


class IssueIndex:
    """Threads must take turns with it."""

    def __init__(self) -> None:
        self._texts = TextIndex()
        self._answered: dict[int, frozenset[str]] = {}  # the errors of each issue that may have an answer
        self._reports: defaultdict[str, set[int]] = defaultdict(set)  # those issues, by error
        self._taught: set[int] = set()

    def __len__(self) -> int:
        return len(self._texts)

    def put(self, *entries: IssueEntry) -> None:
        self._texts.put({entry.number: entry.terms for entry in entries})
        for entry in entries:
            self._forget_answer(entry.number)
            if entry.may_be_taught:
                self._taught.add(entry.number)
            if entry.may_be_answered:
                self._answered[entry.number] = entry.errors
                for error in entry.errors:
                    self._reports[error].add(entry.number)

    def remove(self, number: int) -> None:
        self._texts.remove(number)
        self._forget_answer(number)

    def answered_with(self, errors: Iterable[str], before: int) -> list[int]:
        """The issues that report one of these errors and may have an answer, newest first."""
        numbers = {number for error in errors for number in self._reports.get(error, ()) if number < before}
        return sorted(numbers, reverse=True)

    def similar(self, post: Terms, number: int, *, later_too: bool = False) -> list[SimilarIssue]:
        """Best first. `number` is the post's own."""
        weights = _frequencies(post)
        hits = self._texts.search(weights, _COMPARED, before=math.inf if later_too else number)
        weights = {term: weight * hits.rarity[term] ** _RARITY_EFFECT for term, weight in weights.items()}
        perfect = _score(weights, post) * (1 + _LEAST_TERMS / max(len(weights), 1))
        similar = [
            SimilarIssue(other, _score(weights, theirs) / perfect, other in self._answered, other in self._taught)
            for other, theirs in hits.texts.items()
            if other != number
        ]
        return sorted(similar, key=lambda it: -it.likeness * (abs(number - it.number) + _NEIGHBOURHOOD) ** -_FADING)

    def _forget_answer(self, number: int) -> None:
        self._taught.discard(number)
        for error in self._answered.pop(number, ()):
            self._reports[error].discard(number)


def _score(weights: Mapping[str, float], post: Terms) -> float:
    """TF-IDF."""
    theirs = _frequencies(post)
    return math.fsum([weights[term] * theirs[term] for term in weights.keys() & theirs.keys()])


@lru_cache(maxsize=2048)  # a replay compares each post with some fifty later ones
def _frequencies(post: Terms) -> Mapping[str, float]:
    """The post's length is taken without IDF, which would have to be looked up for each of its terms."""
    counted = post.body.split() + post.title.split() * _TITLE_COUNT
    length = len(counted) + _LEAST_LENGTH
    return {sys.intern(term): math.sqrt(count / length) for term, count in Counter(counted).items()}
