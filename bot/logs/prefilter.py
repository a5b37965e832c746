"""Finds the few lines of a log on which a pattern may match, in one fast pass for the literal text that it needs.

Trying every line with one automaton for all the patterns is simpler, but on a varied log a thousand patterns make more
states than RE2 can cache. That is left for where literals do not help.
"""

import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

import hyperscan

from bot.logs.blocks import MARGIN_BYTES, REACH_BYTES, Block, RawLine
from bot.logs.line_batches import batches, may_match
from bot.logs.lines import as_matched
from bot.logs.literals import confirming_literals, ignores_case, required_literals
from bot.logs.time_limit import TimeLimit
from bot.settings.knowledge import Patterns, each
from bot.settings.patterns import matcher

MOST_LITERALS = 30_000
BYTES_A_PLACE = 40  # between the literals of a dense log
MOST_PLACES = 10_000  # beyond those; then it is faster to try every line

LiteralEnd = tuple[int, int]  # a literal's number, and the offset after it
Found = Iterator[tuple[int, list[RawLine]]]  # a search's number, and lines on which it may match

# These differ from block to block and can grow large, so few are kept.
_passing_matcher = lru_cache(maxsize=4)(matcher.__wrapped__)


class Search(NamedTuple):
    patterns: Patterns
    beside: Patterns = ()  # a line is of use only if one of these matches close to it


class LiteralFinder:
    def __init__(self, literals: list[tuple[bytes, bool]], repeated: int = 0) -> None:
        """Each literal comes with whether its case is ignored. All but the first `repeated` are found only once."""
        literals = literals or [(b"Hyperscan refuses an empty list\0", False)]
        self._database = hyperscan.Database()
        self._database.compile(
            expressions=[literal for literal, _ in literals],
            ids=list(range(len(literals))),
            flags=[
                hyperscan.HS_FLAG_CASELESS * caseless | hyperscan.HS_FLAG_SINGLEMATCH * (number >= repeated)
                for number, (_, caseless) in enumerate(literals)
            ],
            literal=True,
        )
        self._thread = threading.local()

    def places(self, text: bytes, most: int) -> list[LiteralEnd]:
        """In the order of the text. Raises `ScanTerminated` on finding `most` more than a dense log would hold."""
        places: list[LiteralEnd] = []

        def note(literal: int, _start: int, end: int, _flags: int, _context: object) -> bool:
            places.append((literal, end))
            return len(places) > most + end // BYTES_A_PLACE

        # Threads share the database, but each needs a scratch space of its own.
        if not hasattr(self._thread, "scratch"):
            self._thread.scratch = hyperscan.Scratch(self._database)
        self._database.scan(text, note, scratch=self._thread.scratch)
        return places


class Prefilter:
    def __init__(self, searches: Iterable[Search]) -> None:
        self._searches = list(searches)
        self._patterns = [
            (number, pattern) for number, search in enumerate(self._searches) for pattern in each(search.patterns)
        ]
        self._numbers: dict[tuple[bytes, bool], int] = {}
        self._users: defaultdict[int, list[int]] = defaultdict(list)  # for each literal, the patterns that need it
        self._without_literals: set[int] = set()
        for index, (_, pattern) in enumerate(self._patterns):
            if not (literals := self._literals_of(pattern)):
                self._without_literals.add(index)
            for literal in literals:
                self._users[literal].append(index)
        needed = {
            beside: self._literals_of(beside) for beside in dict.fromkeys(search.beside for search in self._searches)
        }
        self._needed_beside = [needed[self._searches[number].beside] for number, _ in self._patterns]
        self._finder = LiteralFinder(list(self._numbers), repeated=len(self._users))

    def candidates(self, block: Block, span: range, time_limit: TimeLimit) -> dict[Search, list[RawLine]]:
        """For each search, the lines that start within the span and may match, in order."""
        start = max(0, span.start - MARGIN_BYTES // 2)  # what stands beside a line can lie outside the span
        text = block.text[start : span.stop + MARGIN_BYTES]
        text += b"" if text.endswith(b"\n") else b"\n"  # a literal may include the end of its line
        try:
            places = self._finder.places(text, MOST_PLACES)
            users = self._users_of(places)
            held = _lines_by_literal(block, span, start, (place for place in places if place[0] in users))
            found, untried = self._confirmed(held, users), self._without_literals
        except hyperscan.ScanTerminated:
            users = self._users_of(self._finder_of_first_places.places(text, len(self._numbers)))
            found, untried = iter(()), self._without_literals.union(*users.values())
        if untried:
            found = chain(found, self._by_trial(block, span, sorted(untried), time_limit))
        by_search: defaultdict[int, list[list[RawLine]]] = defaultdict(list)
        for number, lines in found:
            by_search[number].append(lines)
        return {self._searches[number]: _merged(lists) for number, lists in by_search.items()}

    def _literals_of(self, patterns: Patterns) -> set[int]:
        """The numbers of the literals of which each match holds one. Empty if there are no such."""
        needed = [(required_literals(pattern), ignores_case(pattern)) for pattern in each(patterns)]
        numbers = self._numbers
        if len(numbers) > MOST_LITERALS or any(b"" in texts for texts, _ in needed):
            return set()
        return {numbers.setdefault((text, caseless), len(numbers)) for texts, caseless in needed for text in texts}

    def _users_of(self, places: list[LiteralEnd]) -> dict[int, list[int]]:
        """The commonest literals belong to searches that need a rare one beside them, and mostly lack it."""
        held = set(dict(places))
        users: dict[int, list[int]] = {}
        for literal in held:
            for index in self._users.get(literal, ()):
                if not (needed := self._needed_beside[index]) or not held.isdisjoint(needed):
                    users.setdefault(literal, []).append(index)
        return users

    def _confirmed(self, held: dict[int, dict[int, bytes]], users: dict[int, list[int]]) -> Found:
        """Trying a line costs more than finding it, so that waits until a second literal confirms the pattern."""
        for literal, by_start in held.items():
            lines, together = list(by_start.items()), b"\n".join(set(by_start.values())).lower()
            confirmed = set()
            for index in users[literal]:
                number, pattern = self._patterns[index]
                if number not in confirmed and _holds_any(together, confirming_literals(pattern)):
                    confirmed.add(number)
                    yield number, lines

    def _by_trial(self, block: Block, span: range, indexes: list[int], time_limit: TimeLimit) -> Found:
        numbers, patterns = zip(*(self._patterns[index] for index in indexes), strict=True)
        match = _passing_matcher(patterns)
        lines: defaultdict[int, list[RawLine]] = defaultdict(list)
        for batch in batches(block.every_line(span), patterns):
            texts = {as_matched(raw) for _, raw in batch}
            for number in {numbers[found] for found in may_match(match, texts, time_limit)}:
                lines[number] += batch
        return iter(lines.items())

    @cached_property
    def _finder_of_first_places(self) -> LiteralFinder:
        return LiteralFinder(list(self._numbers))


def _lines_by_literal(
    block: Block, span: range, base: int, places: Iterable[LiteralEnd]
) -> dict[int, dict[int, bytes]]:
    """For each literal, the lines that hold it, by where they start. The places count from `base`."""
    lines: defaultdict[int, dict[int, bytes]] = defaultdict(dict)
    covered, is_own = span.start, False
    for literal, offset in places:
        if (place := base + offset - 1) >= covered:
            start, raw = block.line_at(place)
            end = start + len(raw)
            # Windows on a long line overlap, so that none cuts the only copy of a message in two.
            covered = end + 1 if end - place < REACH_BYTES else end - REACH_BYTES // 2
            is_own = start in span
        if is_own:
            lines[literal][start] = raw
    return lines


def _holds_any(text: bytes, literals: Iterable[bytes]) -> bool:
    return any(map(text.__contains__, literals))


def _merged(lists: list[list[RawLine]]) -> list[RawLine]:
    return lists[0] if len(lists) == 1 else sorted(dict(chain(*lists)).items())
