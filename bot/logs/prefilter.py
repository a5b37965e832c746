"""Finds the few lines of a log on which a pattern may match, in one fast pass for the literal text that it needs.

Trying every line with one automaton for all the patterns is simpler, but on a varied log a thousand patterns make more
states than RE2 can cache. That is left for where literals do not help.
"""

import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import chain

import hyperscan

from bot.logs.blocks import REACH_BYTES, Block, RawLine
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
Found = Iterator[tuple[int, list[RawLine]]]  # a group's number, and lines on which it may match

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

    def candidates(self, block: Block, span: range, time_limit: TimeLimit) -> dict[Patterns, list[RawLine]]:
        """For each group of patterns, the lines that start within the span and may match, in order."""
        text = block.text[span.start : span.stop + 2 * REACH_BYTES]
        text += b"" if text.endswith(b"\n") else b"\n"  # a literal may include the end of its line
        try:
            places = self._finder.places(text, MOST_PLACES)
            found, untried = self._by_literal(block, span, places), self._without_literals
        except hyperscan.ScanTerminated:
            held = self._finder_of_first_places.places(text, len(self._literals))
            found, untried = iter(()), self._without_literals.union(*(self._users[literal] for literal, _ in held))
        if untried:
            found = chain(found, self._by_trial(block, span, sorted(untried), time_limit))
        by_group: defaultdict[int, list[list[RawLine]]] = defaultdict(list)
        for group, lines in found:
            by_group[group].append(lines)
        return {self._groups[group]: _merged(lists) for group, lists in by_group.items()}

    def _by_literal(self, block: Block, span: range, places: list[LiteralEnd]) -> Found:
        """Trying a line costs more than finding it, so that waits until a second literal confirms the pattern."""
        for literal, by_start in _lines_by_literal(block, span, places).items():
            lines, together = list(by_start.items()), b"\n".join(set(by_start.values())).lower()
            users = (self._patterns[index] for index in self._users[literal])
            for group in {group for group, pattern in users if _is_confirmed(pattern, together)}:
                yield group, lines

    def _by_trial(self, block: Block, span: range, indexes: list[int], time_limit: TimeLimit) -> Found:
        groups, patterns = zip(*(self._patterns[index] for index in indexes), strict=True)
        match = _passing_matcher(patterns)
        lines: defaultdict[int, list[RawLine]] = defaultdict(list)
        for batch in batches(block.every_line(span), patterns):
            texts = {as_matched(raw) for _, raw in batch}
            for group in {groups[found] for found in may_match(match, texts, time_limit)}:
                lines[group] += batch
        return iter(lines.items())

    @cached_property
    def _finder_of_first_places(self) -> LiteralFinder:
        return LiteralFinder(self._literals, hyperscan.HS_FLAG_SINGLEMATCH)


def _lines_by_literal(block: Block, span: range, places: list[LiteralEnd]) -> dict[int, dict[int, bytes]]:
    """For each literal, the lines that hold it, by where they start."""
    lines: defaultdict[int, dict[int, bytes]] = defaultdict(dict)
    covered = 0
    for literal, offset in places:
        if (place := span.start + offset - 1) >= covered:
            start, raw = block.line_at(place)
            end = start + len(raw)
            # Windows on a long line overlap, so that none cuts the only copy of a message in two.
            covered = end + 1 if end - place < REACH_BYTES else end - REACH_BYTES // 2
            is_own = start in span
        if is_own:
            lines[literal][start] = raw
    return lines


def _is_confirmed(pattern: str, lower_case_text: bytes) -> bool:
    return any(literal in lower_case_text for literal in confirming_literals(pattern))


def _merged(lists: list[list[RawLine]]) -> list[RawLine]:
    return lists[0] if len(lists) == 1 else sorted(dict(chain(*lists)).items())
