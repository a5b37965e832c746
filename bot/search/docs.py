"""A repository's documents, searched for the passage that answers a post."""

import math
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cache
from itertools import dropwhile, islice, pairwise

from msgspec import Struct
from msgspec.structs import replace

from bot.search.error_wording import error_lines, quotes_error
from bot.search.files import DocumentRank, Files, is_document, standing
from bot.search.passages import Passage, passages, read_on
from bot.search.terms import MOST_POST_CHARACTERS, prose_and_code, terms
from bot.search.text_index import TextIndex
from bot.search.vocabulary import fits_the_gpu, fits_the_setting, vocabulary
from bot.settings.layers import shipped
from bot.settings.patterns import occurs

MOST_SHOWN = 3

_MOST_INDEXED = 40_000  # passages; documents of the usual kind reach their own limit first
_COMPARED, _COMPARED_FOR_A_QUOTE = 60, 12
# What a term of the post weighs, by where it stands.
_IN_TITLE, _IN_PROSE, _IN_CODE, _IN_ERROR, _AS_SYNONYM = 1.3, 1.0, 0.25, 0.7, 0.7
_AS_NAME = 0.1
_MOST_ERRORS = 2
_MOST_READ_ON = 4  # passages
# BM25's usual constants, and how often a term of a heading counts.
_SATURATION, _LENGTH_EFFECT, _USUAL_LENGTH, _HEADING_COUNT = 1.2, 0.4, 70, 3
_BEST_BLOCK_WEIGHT, _USUAL_BLOCK_LENGTH = 0.5, 20
_PHRASE_WEIGHT = 0.3
_WORTH = {DocumentRank.GUIDE: 1.0, DocumentRank.MANUAL: 0.7, DocumentRank.OTHER: 0.55}
_UNDER_A_PROBLEM, _OFF_TOPIC, _ALL_CODE, _FOR_ANOTHER_SETTING = 1.25, 0.7, 0.7, 0.7
_NEAR_COPY = 0.7  # the share of terms in common

_Pair = frozenset[str]  # two terms in either order


class SimilarPassage(Struct, frozen=True):
    passage: Passage
    likeness: float  # from 0 to about 1
    share_of_title: float  # how much of what the post's title says is in the passage


class Docs:
    def __init__(self, found: Iterable[Passage]) -> None:
        self._passages = list(islice(found, _MOST_INDEXED))
        self._texts = TextIndex()
        self._texts.put({key: passage.terms for key, passage in enumerate(self._passages)})
        # A README's first heading starts with the project's name, which says nothing of what a post asks.
        headings = (it.heading for it in self._passages if it.path.lower().startswith("readme"))
        self._name = set(terms(next(headings, "").partition(" ")[0]))
        self._worth = {path: _WORTH[standing(path)] for path in {passage.path for passage in self._passages}}

    @classmethod
    def of(cls, files: Files) -> "Docs":
        return cls(passage for path, text in files.items() if is_document(path) for passage in passages(path, text))

    def __len__(self) -> int:
        return len(self._passages)

    def quoting(self, error: str, report: str) -> Passage | None:
        """The passage that quotes this line of the report; of several, the one that is most like the report."""
        found = self._texts.search(dict.fromkeys(terms(error), 1), _COMPARED_FOR_A_QUOTE).texts
        if not (fitting := [key for key in found if _answers(self._passages[key], error, report)]):
            return None
        weights, _ = self._search(_question(error, report))
        best = max(fitting, key=lambda key: self._likeness(weights, set(), self._passages[key]))
        return self._with_its_remedy(best, error)

    def _with_its_remedy(self, key: int, error: str) -> Passage:
        """What to do follows the quote, so the section is read from just before it."""
        passage, *following = self._passages[key : key + 1 + _MOST_READ_ON]
        rest = [it for it in following if (it.path, it.heading) == (passage.path, passage.heading)]
        at = next((index for index, block in enumerate(passage.blocks) if quotes_error(block, error)), 0)
        stands_alone = passage.blocks[at].startswith(("- ", "* "))
        start = at if stands_alone else max(at - 1, 0)
        found = read_on(passage, start, rest)
        later = [*passage.blocks[at:], *(block for it in rest for block in it.blocks)]
        remedy = tuple(dropwhile(lambda block: block.startswith("```"), later))
        # A long trace can leave no room for the words under it.
        return read_on(replace(passage, blocks=remedy), 0, []) if remedy and remedy[0] not in found.blocks else found

    def similar(self, title: str, body: str) -> list[SimilarPassage]:
        """The best few, best first."""
        if not self._passages:
            return []
        weights, found = self._search(_question(title, body))
        pairs = _pairs_in_question(title, body)
        asked = {term: weights[term] for term in terms(title) if term in weights}
        report = f"{title}\n{body[:MOST_POST_CHARACTERS]}"
        scored = [
            SimilarPassage(it, self._likeness(weights, pairs, it) * _worth_for(report, it), _share_in(it, asked))
            for it in found
        ]
        best: list[SimilarPassage] = []
        for match in sorted(scored, key=lambda match: -match.likeness):
            if len(best) < MOST_SHOWN and not any(_is_near_copy(match.passage, it.passage) for it in best):
                best.append(match)
        return best

    def _search(self, question: Mapping[str, float]) -> tuple[dict[str, float], list[Passage]]:
        """Each term's weight times its rarity, and the passages that are worth comparing."""
        question = {term: weight * (_AS_NAME if term in self._name else 1) for term, weight in question.items()}
        hits = self._texts.search(question, _COMPARED)
        weights = {term: weight * hits.rarity[term] for term, weight in question.items()}
        return weights, [self._passages[key] for key in hits.texts]

    def _likeness(self, weights: Mapping[str, float], pairs: set[_Pair], passage: Passage) -> float:
        """One sentence of a long passage may be the whole answer, so its best block and its phrases count too."""
        blocks = [block.split() for block in passage.terms.body.split("\n")]
        whole = _bm25(weights, passage.terms.title.split() * _HEADING_COUNT + passage.terms.body.split(), _USUAL_LENGTH)
        best_block = max(_bm25(weights, block, _USUAL_BLOCK_LENGTH) for block in blocks)
        close = (pair for text in (passage.terms.title.split(), *blocks) for pair in _close_pairs(text, weights))
        phrases = math.fsum(math.sqrt(weights[one] * weights[other]) for one, other in pairs.intersection(close))
        score = whole + _BEST_BLOCK_WEIGHT * best_block + _PHRASE_WEIGHT * phrases
        worth = self._worth[passage.path] * _worth_of_its_kind(passage)
        return score * worth / (math.hypot(*weights.values()) or 1)


def _answers(passage: Passage, error: str, report: str) -> bool:
    if not (quotes_error(passage.text, error) and fits_the_setting(passage.heading, report)):
        return False
    block = next((block for block in passage.blocks if quotes_error(block, error)), "")
    return fits_the_gpu(block, report) and not _is_example(block, passage)


def _is_example(block: str, passage: Passage) -> bool:
    """A manual may show an error as the mere result of a command, and say nothing of a remedy."""
    if occurs(vocabulary().headings.reporting, passage.heading.lower()):
        return True
    prose = (text for text in (passage.path, passage.heading, *passage.blocks) if not text.startswith("```"))
    is_session = block.startswith("```") and "\n$ " in block
    return is_session and not occurs(vocabulary().errors.told_as_a_problem, "\n".join(prose))


def _share_in(passage: Passage, weights: Mapping[str, float]) -> float:
    held = {*passage.terms.title.split(), *passage.terms.body.split()}
    found = (weight for term, weight in weights.items() if not held.isdisjoint(_synonyms().get(term, [term])))
    return sum(found) / (sum(weights.values()) or 1)


def _worth_for(report: str, passage: Passage) -> float:
    return 1 if fits_the_setting(passage.heading, report) else _FOR_ANOTHER_SETTING


def _worth_of_its_kind(passage: Passage) -> float:
    """A question or a known problem is written as an answer. A listing matches many words and explains none."""
    known, heading = vocabulary().headings, passage.heading.lower()
    code = sum(len(block) for block in passage.blocks if block.startswith("```")) / len(passage.text)
    kind = (
        _OFF_TOPIC if occurs(known.off_topic, heading) else _UNDER_A_PROBLEM if occurs(known.problems, heading) else 1
    )
    return kind * (1 - (1 - _ALL_CODE) * code)


def _question(title: str, body: str) -> dict[str, float]:
    prose, code = prose_and_code(body)
    errors = "\n".join(error_lines(body)[:_MOST_ERRORS])
    weights: dict[str, float] = {}
    for text, weight in ((title, _IN_TITLE), (prose, _IN_PROSE), (code, _IN_CODE), (errors, _IN_ERROR)):
        for term, count in Counter(terms(text[:MOST_POST_CHARACTERS])).items():
            if term not in _small_talk() and any(map(str.isalpha, term)):
                weights[term] = weights.get(term, 0) + weight * (1 + math.log(count) / 2)
    for term, weight in list(weights.items()):
        for synonym in (*_synonyms().get(term, ()), *_meanings().get(term, ())):
            weights[synonym] = max(weights.get(synonym, 0), _AS_SYNONYM * weight)
    return {term: weight * _telling_in_a_post(term) for term, weight in weights.items()}


def _pairs_in_question(title: str, body: str) -> set[_Pair]:
    texts = [terms(text[:MOST_POST_CHARACTERS]) for text in (title, *prose_and_code(body))]
    texts += [meaning for term, meaning in _meanings().items() if any(term in text for text in texts)]
    return {frozenset(pair) for text in texts for pair in pairwise(text) if pair[0] != pair[1]}


def _close_pairs(text: list[str], wanted: Container[str]) -> Iterator[_Pair]:
    """Of wanted terms that have at most one other between them."""
    for at, term in enumerate(text):
        if term in wanted:
            yield from (frozenset((term, other)) for other in text[at + 1 : at + 3] if other in wanted)


def _telling_in_a_post(term: str) -> float:
    """1 for a term that at most one post in a hundred has. A few documents cannot show which words are common."""
    return math.sqrt(1 - math.log(shipped("common-words.yml").get(term, 1), 100))


def _bm25(weights: Mapping[str, float], text: list[str], usual_length: int) -> float:
    damping = _SATURATION * (1 - _LENGTH_EFFECT + _LENGTH_EFFECT * len(text) / usual_length)
    counts = Counter(term for term in text if term in weights)
    return sum(weights[term] * count / (count + damping) for term, count in counts.items())


def _is_near_copy(one: Passage, other: Passage) -> bool:
    ours, theirs = set(one.terms.body.split()), set(other.terms.body.split())
    return len(ours & theirs) >= _NEAR_COPY * len(ours | theirs)


@cache
def _small_talk() -> frozenset[str]:
    return frozenset(terms(vocabulary().small_talk))


@cache
def _synonyms() -> dict[str, list[str]]:
    groups = [[terms(word)[0] for word in line.split()] for line in vocabulary().synonyms]
    return {term: group for group in groups for term in group}


@cache
def _meanings() -> dict[str, list[str]]:
    return {terms(word)[0]: terms(meaning) for word, meaning in vocabulary().meanings.items()}
