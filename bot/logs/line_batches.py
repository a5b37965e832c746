"""Trying patterns on many lines. Most lines fail, and one call rules out a whole batch of them."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from bot.logs.blocks import MatchedLine, RawLine
from bot.logs.lines import as_matched
from bot.logs.time_limit import TimeLimit
from bot.settings.knowledge import Patterns, each
from bot.settings.patterns import Matcher, matcher, matching, occurs

BATCH_BYTES = 2500  # one call cannot be interrupted, so it must stay short
# These anchors would mean the ends of a whole batch.
_ENDS_OF_TEXT = re.compile(r"\\[Az]|\(\?\w*-\w*m")


def matching_lines(
    patterns: Patterns, lines: Iterable[RawLine], time_limit: TimeLimit, cleaned: Callable[[bytes], str] = as_matched
) -> Iterator[MatchedLine]:
    match = matcher(patterns)
    failing: set[bytes] = set()  # stack traces and retries repeat the same lines many times
    for batch in batches(lines, patterns):
        fresh = {raw for _, raw in batch} - failing
        if len(fresh) > 2 and not may_match(match, set(map(cleaned, fresh)), time_limit):
            failing |= fresh
            continue
        for start, raw in batch:
            if raw not in failing:
                time_limit.spend_on(text := cleaned(raw))
                if found := matching(match, text):
                    yield MatchedLine(start, start + len(raw), text, each(patterns)[min(found)])
                else:
                    failing.add(raw)


def any_matches(patterns: Patterns, texts: set[str], time_limit: TimeLimit) -> bool:
    if not _needs_own_line(patterns) and not may_match(matcher(patterns), texts, time_limit):
        return False
    return any(occurs(patterns, text) for text in texts)


def batches(lines: Iterable[RawLine], patterns: Patterns) -> Iterator[list[RawLine]]:
    most = 0 if _needs_own_line(patterns) else BATCH_BYTES
    batch, size = [], 0
    for line in lines:
        batch.append(line)
        size += len(line[1]) + 1
        if size >= most:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def may_match(match: Matcher, texts: set[str], time_limit: TimeLimit) -> list[int]:
    """The patterns that may match one of these cleaned lines. The answer for a single line is exact."""
    together = "\n".join(texts.union(map(str.lstrip, texts)))
    time_limit.spend_on(together)
    return matching(match, *texts) if len(texts) == 1 else match(together.encode()) or []


@lru_cache(maxsize=8192)
def _needs_own_line(patterns: Patterns) -> bool:
    return any(_ENDS_OF_TEXT.search(pattern) for pattern in each(patterns))
