"""What is kept of a log."""

from collections.abc import Mapping

from msgspec import Struct

from bot.logs.lines import as_shown
from bot.settings.knowledge import Rule
from bot.settings.patterns import captures

NEAR_LINES = 5
LINES_AFTER = 12
LINES_OF_A_LIST = 80
KEPT_AT_EACH_END = 6

Precedence = tuple[int, bool, int, str]


class RuleMatch(Struct, frozen=True):
    rule: Rule
    captures: Mapping[str, str]
    line: int = 0  # matches on one line speak of the same thing


class Hit(Struct, frozen=True, kw_only=True):
    line: int  # from 1
    text: str  # cleaned, as the rule saw it
    rule: Rule
    pattern: str  # the first of the rule's that matches
    precedence: Precedence
    written: str  # this and the nearby lines keep the tool's own quotes
    raw_before: list[bytes]
    raw_after: list[bytes]
    item: dict[str, str] | None = None  # the groups of one item, where the message is a list

    @property
    def captures(self) -> dict[str, str]:
        above = captures(self.rule.follows, self.before[-1]) if self.rule.follows else {}
        return self.item or above | captures(self.pattern, self.text)

    @property
    def match(self) -> RuleMatch:
        return RuleMatch(self.rule, self.captures, self.line)

    @property
    def before(self) -> tuple[str, ...]:
        return as_shown(self.raw_before)

    @property
    def after(self) -> tuple[str, ...]:
        return as_shown(self.raw_after)


class Step(Struct, frozen=True):
    """The lines of one step of a CI job."""

    first: int
    last: int
    failed: bool


class Scan(Struct, frozen=True, kw_only=True):
    hits: tuple[Hit, ...] = ()  # by line, then by precedence; of a rule that hits often, the first and the last few
    successes: tuple[int, ...] = ()  # the lines that end a stage that worked
    line_count: int = 0
    is_garbled: bool = False  # not all of it was UTF-8, or legible, so a message may have been missed
    from_picture: bool = False
    sample: str = ""  # all of a short log; else its head and tail, a CI step's commands, the lines around hits
    step: Step | None = None  # in a CI job's log, the first step that failed, or else the last one
