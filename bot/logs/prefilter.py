"""Finds the few lines of a log on which a pattern may match, in one fast pass for the literal text that it needs.

Trying every line with one automaton for all the patterns is simpler, but on a varied log a thousand patterns make more
states than RE2 can cache. That is left for where literals do not help.
"""

import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import starmap

import hyperscan

from bot.logs.blocks import REACH_BYTES, Block, LogLine
from bot.logs.literals import confirming_literals, ignores_case, required_literals
from bot.logs.time_limit import TimeLimit
from bot.settings.knowledge import Patterns, each
from bot.settings.patterns import matcher, matching

MOST_LITERALS = 30_000
# In a text that holds more literals than this, it is faster to try every line.
MOST_PLACES = 10_000

LiteralEnd = tuple[int, int]  # a literal's number, and the offset after it
Found = Iterator[tuple[int, list[LogLine]]]  # a pattern's number, and lines on which it may match

# These differ from block to block and can grow large, so few are kept.
_passing_matcher = lru_cache(maxsize=4)(matcher.__wrapped__)


class LiteralFinder:
    def __init__(self, literals: list[tuple[bytes, bool]], flags: int = 0) -> None:
        """Each literal comes with whether its case is ignored."""
        literals = literals or [(b"Hyperscan refuses an empty list\0", False)]
        self._database = hyperscan.Database()
        self._database.compile(
            expressions=[literal for literal, _ in literals],
            ids=list(range(len(literals))),
            flags=[flags | hyperscan.HS_FLAG_CASELESS * caseless for _, caseless in literals],
            literal=True,
        )
        self._thread = threading.local()

    def places(self, text: bytes, most: int) -> list[LiteralEnd]:
        """In the order of the text. Raises `ScanTerminated` on finding more than `most`."""
        places: list[LiteralEnd] = []

        def note(literal: int, _start: int, end: int, _flags: int, _context: object) -> bool:
            places.append((literal, end))
            return len(places) > most

        # Threads share the database, but each needs a scratch space of its own.
        if not hasattr(self._thread, "scratch"):
            self._thread.scratch = hyperscan.Scratch(self._database)
        self._database.scan(text, note, scratch=self._thread.scratch)
        return places


class Prefilter:
    def __init__(self, groups: Iterable[Patterns]) -> None:
        self._groups = list(groups)
        self._patterns = [(number, pattern) for number, group in enumerate(self._groups) for pattern in each(group)]
        self._without_literals: set[int] = set()
        users: defaultdict[tuple[bytes, bool], list[int]] = defaultdict(list)
        for index, (_, pattern) in enumerate(self._patterns):
            literals, caseless = required_literals(pattern), ignores_case(pattern)
            if b"" in literals or len(users) > MOST_LITERALS:
                self._without_literals.add(index)
            else:
                for literal in literals:
                    users[literal, caseless].append(index)
        self._literals = list(users)
        self._users = list(users.values())  # for each literal, the patterns that need it
        self._finder = LiteralFinder(self._literals)

    def candidates(self, block: Block, span: range, time_limit: TimeLimit) -> dict[Patterns, list[LogLine]]:
        """For each group of patterns, the lines that start within the span and may match, in order."""
        text = block.text[span.start : span.stop + 2 * REACH_BYTES]
        try:
            found = list(self._by_literal(block, span, self._finder.places(text, MOST_PLACES)))
            untried = self._without_literals
        except hyperscan.ScanTerminated:
            found = []
            held = self._finder_of_first_places.places(text, len(self._literals))
            untried = self._without_literals.union(*(self._users[literal] for literal, _ in held))
        if untried:
            found += self._by_trial(block, span, sorted(untried), time_limit)
        by_group: defaultdict[int, list[list[LogLine]]] = defaultdict(list)
        for index, lines in found:
            if lines:
                by_group[self._patterns[index][0]].append(lines)
        return {self._groups[number]: _merged(lists) for number, lists in by_group.items()}

    def _by_literal(self, block: Block, span: range, places: list[LiteralEnd]) -> Found:
        """Cleaning a line costs more than finding it, so that waits until a second literal confirms the pattern."""
        cleaned = cache(block.line)
        for literal, bounds in _bounds_of_lines(block, span, places).items():
            together = b"\n".join([block.text[start:end] for start, end in bounds]).lower()
            confirmed = [index for index in self._users[literal] if self._is_confirmed(index, together)]
            lines = list(starmap(cleaned, bounds)) if confirmed else []
            for index in confirmed:
                yield index, lines

    def _is_confirmed(self, index: int, lower_case_text: bytes) -> bool:
        return any(literal in lower_case_text for literal in confirming_literals(self._patterns[index][1]))

    def _by_trial(self, block: Block, span: range, indexes: list[int], time_limit: TimeLimit) -> Found:
        match = _passing_matcher(tuple(self._patterns[index][1] for index in indexes))
        lines: list[list[LogLine]] = [[] for _ in indexes]
        for line in block.every_line(span):
            time_limit.spend_on(line.text)
            for found in matching(match, line.text):
                lines[found].append(line)
        return zip(indexes, lines, strict=True)

    @cached_property
    def _finder_of_first_places(self) -> LiteralFinder:
        return LiteralFinder(self._literals, hyperscan.HS_FLAG_SINGLEMATCH)


def _bounds_of_lines(block: Block, span: range, places: list[LiteralEnd]) -> dict[int, list[tuple[int, int]]]:
    """For each literal, where the lines that hold it start and end."""
    ends: defaultdict[int, dict[int, int]] = defaultdict(dict)
    covered = 0
    for literal, offset in places:
        if (place := span.start + offset - 1) >= covered:
            start, end = block.bounds_at(place)
            # Windows on a long line overlap, so that none cuts the only copy of a message in two.
            covered = end if end - place < REACH_BYTES else end - REACH_BYTES // 2
        if start in span:
            ends[literal][start] = end
    return {literal: list(by_start.items()) for literal, by_start in ends.items()}


def _merged(lists: list[list[LogLine]]) -> list[LogLine]:
    if len(lists) == 1:
        return lists[0]
    by_start = {line.start: line for lines in lists for line in lines}
    return [by_start[start] for start in sorted(by_start)]
