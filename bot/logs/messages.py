"""Which lines around a hit make up one message, and which of them to quote."""

from collections.abc import Iterable
from itertools import takewhile
from textwrap import dedent
from typing import NamedTuple

from bot.logs.hits import NEAR_LINES, Hit
from bot.logs.lines import indent, is_caret
from bot.logs.ranking import is_verdict
from bot.settings.patterns import occurs

QUOTED_LINES = 6
QUOTED_LEAD = 2
_REASON = r"^\s*(?:Caused by|Reason):"
_RUNNER = r"^##\[|^travis_|^The command .* exited with |^Post job cleanup|\.{3}(?:Passed|Failed|\(.*\)Skipped|Skipped)$"
_CHATTER = (
    r"^\W*$|^##\[|^travis_|^\$ |^(shell|env): ?",
    r"^The command .* failed|^npm |make(\[\d+\])?: (Leaving|Entering) directory",
)


class Message(NamedTuple):
    line: int  # the one that says most
    gist: str  # what sets this error apart from others
    lines: range  # all that belong to it
    quote: str


def message_of(hit: Hit, hits: list[Hit]) -> Message:
    lead = _heading(hit, hits)
    rest = _continuation(lead[0] if lead else hit.written, hit)
    detail = _detail(hit, hits)
    if detail and detail.line > hit.line + len(rest):
        rest = list(hit.after[: detail.line - hit.line])
    if reason := _reason_under(hit):
        rest = reason
    said = [line for line in rest if line]
    if (is_verdict(hit) or hit.rule.check) and not said:
        # Many runners do not indent a test's output.
        output = takewhile(lambda line: not occurs(_RUNNER, line), hit.after)
        said = [line for line in output if any(map(str.isalnum, line))]
    shown_lead = [line for line in lead or _last_frame(hit) or _place_above(hit) or _introduction(hit, hits) if line][
        :QUOTED_LEAD
    ]
    announced = detail.written if detail else said[0] if said and hit.written.endswith(":") else ""
    announced = said[-1] if reason else announced
    gist = f"{hit.written} {announced.strip()}"
    lines = range(hit.line - len(lead), hit.line + len(rest) + 1)
    return Message(hit.line, gist, lines, _quote([*shown_lead, hit.written, *said]))


def last_words_before(echo: Hit) -> Message | None:
    """What a failed step wrote last, for when no rule knows it."""
    numbered = enumerate(echo.before, echo.line - len(echo.before))
    said = [(number, line) for number, line in numbered if not occurs(_CHATTER, line)]
    if not said or echo.before[-1].startswith(("##[", "$ ")):
        return None
    start = max((index for index, (_, line) in enumerate(said) if not indent(line)), default=0)
    number, first = said[start]
    return Message(number, first, range(number, echo.line), _quote(line for _, line in said[start:]))


def _quote(lines: Iterable[str]) -> str:
    return dedent("\n".join(list(lines)[:QUOTED_LINES]))


def _detail(hit: Hit, hits: list[Hit]) -> Hit | None:
    """A line below that counts only because it is near this one, such as the name of the variable that is NOTFOUND."""
    below = (other for other in hits if 0 < other.line - hit.line <= NEAR_LINES and other.rule.weight == "cause")
    return next((other for other in below if occurs(other.rule.near, hit.text)), None)


def _heading(hit: Hit, hits: list[Hit]) -> tuple[str, ...]:
    """The lines from a heading such as `CMake Error at ...:` down to the hit that stands under it."""
    failures = {other.line for other in hits if other.rule.weight in ("cause", "error", "symptom")}
    before = hit.before
    for distance, line in enumerate(reversed(before), 1):
        outer = bool(line) and indent(line) < indent(hit.written)
        if hit.line - distance in failures and line.endswith(":") and (outer or distance == 1):
            return before[-distance:]
        if outer:
            break
    return ()


def _last_frame(hit: Hit) -> tuple[str, ...]:
    """Python says where before it says what."""
    before = hit.before[-3:]
    frames = [index for index, line in enumerate(before) if line.lstrip().startswith('File "')]
    return before[frames[-1] :] if frames and indent(before[-1]) > indent(hit.written) else ()


def _place_above(hit: Hit) -> tuple[str, ...]:
    """A message behind a caret says neither where it is nor what it points at."""
    return hit.before[-QUOTED_LEAD:] if hit.written.lstrip().startswith("^") else ()


def _reason_under(hit: Hit) -> list[str]:
    """`Error: failed to start` is the same line whatever its reason is."""
    for count, line in enumerate(hit.after[:2], 1):
        if occurs(_REASON, line):
            return list(hit.after[: count + line.endswith(":")])
        if line:
            break
    return []


def _introduction(hit: Hit, hits: list[Hit]) -> tuple[str, ...]:
    """The line that the hit's rule reads above its own, or the name of the test that it stands right under."""
    names = [other.line for other in hits if is_verdict(other) and 0 < hit.line - other.line <= QUOTED_LEAD]
    if names and not is_verdict(hit):
        return hit.before[names[-1] - hit.line :]
    return hit.before[-1:] if hit.rule.follows else ()


def _continuation(head: str, hit: Hit) -> list[str]:
    """What is indented below the head, and whatever a colon announces."""
    lines: list[str] = []
    previous, after = hit.written, hit.after
    for line, below in zip(after, (*after[1:], ""), strict=False):
        if line and not (previous.endswith(":") or indent(line) > indent(head) or _is_source_excerpt(line, below)):
            break
        lines.append(line)
        previous = line or previous
    return lines


def _is_source_excerpt(line: str, below: str) -> bool:
    """Compilers print the offending line, not always indented, above a caret."""
    return line.lstrip("0123456789 ").startswith(("|", "^")) or is_caret(below)
