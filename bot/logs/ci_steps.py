"""Where a CI job's steps begin and end. Only a step that failed can hold the cause.

The patterns are for GitHub Actions, Azure Pipelines and Travis.
"""

import re
from collections.abc import Iterable
from datetime import UTC, datetime

from msgspec import Struct

from bot.logs.blocks import Block, MatchedLine, RawLine
from bot.logs.line_batches import matching_lines
from bot.logs.prefilter import Prefilter, Search
from bot.logs.time_limit import UNLIMITED
from bot.settings.knowledge import Patterns

_NEXT = (r"^##\[group\]Run |^##\[section\]Starting: |^Post job cleanup\.$", r'^travis_time:start:|" exited with 0\.$')
_FAILED = (
    r"^(##\[error\]|Error: )Process completed with exit code [1-9]",
    r"^##\[error\](Bash|Cmd\.exe|PowerShell) exited with code|^##\[error\]The operation was canceled",
    r'" (failed and )?exited with [1-9]\d*(\.| during .*)$',
    r"^No output has been received in the last|^The job exceeded the maximum (time limit|log length)",
)
_ENDS_STEP = (*_NEXT, *_FAILED)
_FAILS_STEP = (r"^##\[error\]", *_FAILED)
_PREFILTER = Prefilter([Search(_ENDS_STEP), Search(_FAILS_STEP)])
_TIME_STAMP = re.compile(rb"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d")


class Boundaries(Struct, frozen=True):
    """What a block shows of the first step that fails, or else of the last one."""

    opening: MatchedLine | None  # the line above the step
    failed: bool
    closing: MatchedLine | None  # the last line of a step that failed


def boundaries(block: Block, failed_before: bool, passing_until: datetime | None) -> Boundaries:
    """A step with `continue-on-error` logs its failure like any other. Only `passing_until` tells them apart."""
    candidates = _PREFILTER.candidates(block, range(block.start, block.end), UNLIMITED)
    ends = candidates.get(Search(_ENDS_STEP), [])
    failures = candidates.get(Search(_FAILS_STEP), [])
    failure = _first(_FAILS_STEP, _logged_since(passing_until, failures) if passing_until else failures)
    passed_until = block.start if failed_before else failure.start if failure else block.end
    return Boundaries(
        opening=_first(_ENDS_STEP, (line for line in reversed(ends) if line[0] < passed_until)),
        failed=failed_before or bool(failure),
        closing=_first(_ENDS_STEP, (line for line in ends if line[0] >= passed_until)),
    )


def _logged_since(moment: datetime, lines: Iterable[RawLine]) -> Iterable[RawLine]:
    earliest = moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S").encode()
    return (line for line in lines if not (stamp := _TIME_STAMP.match(line[1])) or stamp[0] >= earliest)


def _first(patterns: Patterns, lines: Iterable[RawLine]) -> MatchedLine | None:
    """The first candidate nearly always matches, so they are tried one at a time."""
    return next((found for line in lines for found in matching_lines(patterns, [line], UNLIMITED)), None)
