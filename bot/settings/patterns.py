"""RE2 patterns, each compiled when it is first needed."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

import re2

from bot.settings.knowledge import Patterns, each

_OPTIONS = re2.Options()
_OPTIONS.log_errors = False
# RE2 refuses to compile a set of many large patterns within its default of 8 MiB.
_OPTIONS.max_mem = 32 << 20

MOST_ITEMS = 40
_PATTERNS_A_PASS = 25  # with more, RE2 takes longer to build its states than it saves

Matcher = Callable[[str | bytes], list[int] | None]


@lru_cache(maxsize=4096)
def compiled(pattern: str) -> Any:
    return re2.compile(pattern, _OPTIONS)


def by_line(pattern: str) -> str:
    """In a text of many lines, `^` and `$` match at each one."""
    return f"(?m){pattern}"


@lru_cache(maxsize=8192)
def matcher(patterns: Patterns) -> Matcher:
    """Gives the indexes of those that match. One pass serves all, and takes less time than one search."""
    together = re2.Set.SearchSet(_OPTIONS)
    for pattern in each(patterns):
        together.Add(by_line(pattern))
    together.Compile()
    match: Matcher = together.Match
    return match


def matching(match: Matcher, line: str) -> list[int]:
    """`^` matches on either side of the indentation, since people indent whole logs."""
    found = match(line.encode()) or []
    return found + (match(line.lstrip().encode()) or []) if line[:1].isspace() else found


def occurs(patterns: Patterns, line: str) -> bool:
    """Like `matching`, but it stops at the first find."""
    if not patterns:
        return False
    match = matcher(patterns)
    return bool(match(line.encode()) or (line[:1].isspace() and match(line.lstrip().encode())))


def captures(pattern: str, line: str) -> dict[str, str]:
    found = "<" in pattern and (compiled(pattern).search(line.lstrip()) or compiled(pattern).search(line))
    return {name: text for name, text in found.groupdict().items() if text is not None} if found else {}


def listed_groups(items: str, groups: Mapping[str, str]) -> Iterator[dict[str, str]]:
    """The groups, once for each match of `items` in the one named `list`, together with that match's own."""
    for item in islice(compiled(by_line(items)).finditer(groups.get("list", "")), MOST_ITEMS):
        yield {**groups, **{name: text for name, text in item.groupdict().items() if text}}


def matches(patterns: Patterns, text: str) -> Iterator[Any]:
    """The first match of each pattern that has one."""
    return filter(None, (compiled(by_line(pattern)).search(text) for pattern in each(patterns)))


def occurring(patterns: Patterns, text: str) -> set[str]:
    every, data = each(patterns), text.encode()
    parts = (every[start : start + _PATTERNS_A_PASS] for start in range(0, len(every), _PATTERNS_A_PASS))
    return {part[index] for part in parts for index in matcher(part)(data) or ()}


def erased(patterns: Patterns, text: str) -> str:
    for pattern in each(patterns):
        if matcher(pattern)(text):  # many times faster than a substitution that finds nothing
            text = compiled(by_line(pattern)).sub(" ", text)
    return text
