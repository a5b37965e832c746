"""An error without what differs from one machine or run to the next.

Threads on GitHub hold its digests beside remembered answers, so its results must never change.
"""

from functools import lru_cache

from bot.settings.patterns import compiled

_LONGEST = 200

_DELIMITERS = r"\s'\"`(<=:"
_CODE_FOLLOWS = r"(?:status|code|err(?:or|no)?|result|ret(?:urned)?|failed|model|type|event|msr|reg(?:ister)?)\W{1,4}"
_VARYING = (
    (r"\[[^\]]*\.\w+proj\]$", ""),  # MSBuild names the project after each message
    (r"^(\[[^\]]*\]:? +|= note: +|\d+(\.\d+|:) +)+", ""),  # a logger's, a runner's or rustc's prefix
    (r"^\S*:\d+(:\d+)?:\s|^(\w:)?[^:]*\(\d+(,\d+)?\) ?:\s", ""),  # the place in the source
    (r"[^\s(]*\(\.\w[^()\s]*\+0x[0-9a-f]+\):?", ""),  # the place in an object file
    # Folders, except a single one, which tells `llvm/config.h` from `papi/config.h`.
    (
        rf"(^|[{_DELIMITERS}])((\w:|[.~]+)?([/\\][^{_DELIMITERS}]*)?|[^{_DELIMITERS}]*[/\\][^{_DELIMITERS}]*)[/\\]",
        r"\1",
    ),
    # Addresses, but not status codes, which are called so or have the top one of 32 bits set.
    (rf"(?i)({_CODE_FOLLOWS}0x[0-9a-f]{{1,8}}\b|\b0x[89a-f][0-9a-f]{{7}}\b)|\+?\b0x[0-9a-f]+\b", r"\1"),
    (r"\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b[0-9a-f]{12,}\b", ""),
    (r"\b(cc\w{6}|[\w.]+-[0-9a-f]{6})\.o\b|\btmp\w{6,}", ""),  # temporary files
    (r"\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d([.,]\d+)?|(:\d+)+\b|\[\d+\]|==\d+==|\b\d+(\.\d+)? ?m?s\b", ""),
    (r"(?i)\bline \d+: +\d+ |\b(line|pid|tid|process|thread|rank)[ =:#]*\d+\b|\b\d{4,}\b", ""),
    (r"[`\"]", "'"),
)


@lru_cache(maxsize=256)
def signature(line: str) -> str:
    """Takes a cleaned line."""
    line = line.strip()
    for pattern, replacement in _VARYING:
        line = compiled(pattern).sub(replacement, line)
    return " ".join(line.split()).strip(": ")[:_LONGEST]
