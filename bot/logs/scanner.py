"""One pass over a log, in bounded memory: keeps the hits of the step that failed, and a sample of the text."""

import logging
from collections.abc import Iterable, Iterator
from datetime import datetime
from io import BytesIO
from itertools import chain
from typing import BinaryIO

from bot.logs.blocks import Block, MatchedLine, read_blocks
from bot.logs.ci_steps import boundaries
from bot.logs.hits import KEPT_AT_EACH_END, LINES_AFTER, LINES_OF_A_LIST, NEAR_LINES, Hit, Scan, Step
from bot.logs.lines import own_text, plain_quotes
from bot.logs.ranking import points_back
from bot.logs.rules import ALWAYS, RuleSet
from bot.logs.time_limit import UNLIMITED, OutOfTime, TimeLimit
from bot.settings.knowledge import Rule

MOST_HITS = 400
WHOLE_SAMPLE_BYTES = 1 << 15
SAMPLED_HITS = 4
SAMPLE_PART_BYTES = 1 << 12
STEP_HEAD_BYTES = 1 << 10  # where a CI step shows its commands

logger = logging.getLogger(__name__)


def scan_stream(stream: BinaryIO, rules: RuleSet, passing_until: datetime | None = None) -> Scan:
    """`passing_until` is a moment before which the CI job is known not to have failed."""
    scanner = _Scanner(rules, passing_until)
    for block in read_blocks(stream):
        scanner.read(block)
    return scanner.result()


def scan_text(text: str, rules: RuleSet) -> Scan:
    return scan_stream(BytesIO(text.encode(errors="replace")), rules)


class _Pool:
    """The first and last few hits of each rule."""

    def __init__(self) -> None:
        self._by_rule: dict[str, list[Hit]] = {}

    def add(self, hits: Iterable[Hit]) -> None:
        for hit in hits:
            kept = self._by_rule.setdefault(hit.rule.id, [])
            if len(kept) == 2 * KEPT_AT_EACH_END:
                del kept[KEPT_AT_EACH_END]
            kept.append(hit)

    def __iter__(self) -> Iterator[Hit]:
        return (hit for kept in self._by_rule.values() for hit in kept)


class _Scanner:
    def __init__(self, rules: RuleSet, passing_until: datetime | None) -> None:
        self.rules = rules
        self.passing_until = passing_until
        self.time_limit = TimeLimit()
        self.line = 1
        self.counted = 0  # the offset in the block at which `line` stands
        self.step_start = 1
        self.step_end: int | None = None  # once the step that failed is over
        self.failed = False
        self.step, self.earlier_steps = _Pool(), _Pool()
        self.is_garbled = False
        self.head = self.tail = self.step_head = b""

    def read(self, block: Block) -> None:
        self.counted = block.start
        self.is_garbled |= block.is_garbled
        self.time_limit.extend_for(len(block.text))
        if not self.step_end:
            self._read_steps(block)
        self._line_at(block, block.end)
        own = memoryview(block.text)[block.start : block.end]
        self.head += own[: WHOLE_SAMPLE_BYTES - len(self.head)]
        self.tail = (self.tail + own[-SAMPLE_PART_BYTES:])[-SAMPLE_PART_BYTES:]

    def _read_steps(self, block: Block) -> None:
        """Hits outside the step that failed are of no use, so they are not looked for."""
        step = boundaries(block, self.failed, self.passing_until)
        start = step.opening.end if step.opening else block.start
        self.failed = step.failed
        previous = self.step
        if step.opening:
            self.step, self.step_start = _Pool(), self._line_at(block, start) + 1
            self.step_head = block.text[step.opening.start : start + STEP_HEAD_BYTES].rpartition(b"\n")[0]
        # A step with no start is an excerpt, in which people paste the verdict above the error as often as below it.
        closing = step.closing if self.step_start > 1 else None
        self.step.add(self._hits(block, range(start, closing.end if closing else block.end)))
        if closing:
            self.step_end = self._line_at(block, closing.start)
        if step.opening and not step.failed and self._may_need_earlier_steps(block):
            self.earlier_steps.add(chain(previous, self._hits(block, range(block.start, start))))

    def _may_need_earlier_steps(self, block: Block) -> bool:
        is_last = block.end == len(block.text)
        return not is_last or points_back(hit for hit in self.step if hit.rule.when == ALWAYS)

    def _search(self, block: Block, span: range) -> list[tuple[MatchedLine, Rule]]:
        try:
            return sorted(self.rules.search(block, span, self.time_limit), key=lambda found: found[0].start)
        except OutOfTime:
            built_in = self.rules.built_in()
            if built_in.rules != self.rules.rules:
                logger.warning("The project's own rules take too long on this log, so the rest is read without them.")
            self.rules, self.time_limit = built_in, UNLIMITED
            return self._search(block, span)

    def _line_at(self, block: Block, place: int) -> int:
        """Counts from the place asked for last."""
        self.line += block.text.count(b"\n", self.counted, place) - block.text.count(b"\n", place, self.counted)
        self.counted = place
        return self.line

    def _hits(self, block: Block, span: range) -> Iterator[Hit]:
        for line, rule in self._search(block, span):
            yield Hit(
                line=self._line_at(block, line.start),
                text=line.text,
                rule=rule,
                pattern=line.pattern,
                precedence=self.rules.precedence(rule, line.pattern),
                written=own_text(block.text[line.start : line.end].decode(errors="replace")),
                raw_before=block.lines_before(line.start, NEAR_LINES),
                raw_after=block.lines_after(line.end, LINES_OF_A_LIST if rule.items else LINES_AFTER),
            )

    def result(self) -> Scan:
        pools = (self.step,) if self.failed else (self.step, self.earlier_steps)
        kept = [hit for pool in pools for hit in sorted(pool, key=lambda hit: (hit.precedence[0], hit.line))]
        hits = [hit for hit in kept if hit.rule.weight != "success"][:MOST_HITS]
        hits.sort(key=lambda hit: (hit.line, hit.precedence))
        in_job = self.failed or self.step_start > 1
        return Scan(
            hits=tuple(hits),
            successes=tuple(hit.line for hit in kept if hit.rule.weight == "success"),
            line_count=self.line - (self.tail[-1:] in (b"", b"\n")),
            sample=self._sample(hits),
            is_garbled=self.is_garbled,
            step=Step(self.step_start, self.step_end or self.line, self.failed) if in_job else None,
        )

    def _sample(self, hits: Iterable[Hit]) -> str:
        sample = self.head
        if len(sample) == WHOLE_SAMPLE_BYTES:
            heaviest = sorted(hits, key=lambda hit: hit.precedence[0])[:SAMPLED_HITS]
            around = (line for hit in heaviest for line in (hit.written.encode(), *hit.raw_before, *hit.raw_after))
            middle = b"\n".join(dict.fromkeys(around))[:SAMPLE_PART_BYTES]
            sample = b"\n".join((sample[:SAMPLE_PART_BYTES], self.step_head, middle, self.tail))
        return plain_quotes(sample.decode(errors="replace"))
