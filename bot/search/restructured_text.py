"""reStructuredText and plain text as Markdown, as far as it takes to cut them into passages and quote one."""

import re
from itertools import pairwise
from textwrap import dedent

from bot.logs.lines import indent

_ADORNMENT = re.compile(r"([=\-~^\"'*+#_.:`])\1{2,}")
_TABLE_BORDER = re.compile(r" *=+(?: +=+){1,19}")
_DIRECTIVE = re.compile(r"\.\. +([\w:-]+)::(.*)")
_OPTION = re.compile(r"\s+:[\w-]+:(?: .*)?")
_LINK = re.compile(r"`([^`<]{1,200})<([^`>]{1,500})>`__?")
_ROLE = re.compile(r":[\w:-]{1,30}:`~?([^`<]{1,200})(?:<[^`>]{1,200}>)?`")
_CODE_DIRECTIVES = frozenset({"code", "code-block", "sourcecode", "parsed-literal"})
_SILENT_DIRECTIVES = frozenset({"image", "figure", "toctree", "contents", "include", "literalinclude", "meta", "index"})
_MOST_TABLE_LINES = 200


def as_markdown(text: str) -> str:
    lines = [line.rstrip() for line in text.expandtabs().split("\n")]
    written: list[str] = []
    heading_styles: list[str] = []  # a style's level is the order in which it first appears
    at = 0
    while at < len(lines):
        line, stripped = lines[at], lines[at].strip()
        at += 1
        if stripped.startswith(".. ") or stripped == "..":
            body = _indented_under(line, lines, at)
            at += len(body)
            written += _directive(stripped, body)
        elif _TABLE_BORDER.fullmatch(line) and (body := _table_under(line, lines, at)):
            at += len(body)
            written += _table(line, body)
        elif _ADORNMENT.fullmatch(line) and not line.startswith("```"):
            written.append("")
        elif stripped and at < len(lines) and _underlines(lines[at], stripped):
            if lines[at][0] not in heading_styles:
                heading_styles.append(lines[at][0])
            written += ["", f"{'#' * min(heading_styles.index(lines[at][0]) + 1, 6)} {_inline(stripped)}", ""]
            at += 1
        elif stripped.endswith("::"):
            body = _indented_under(line, lines, at)
            at += len(body)
            written += [_inline(line.removesuffix(":")) if stripped != "::" else "", *_fenced(body)]
        else:
            written.append(_inline(line))
    return "\n".join(written)


def _underlines(line: str, title: str) -> bool:
    return bool(_ADORNMENT.fullmatch(line)) and len(line) >= min(len(title), 4)


def _indented_under(first: str, lines: list[str], start: int) -> list[str]:
    end = start
    while end < len(lines) and (not lines[end] or indent(lines[end]) > indent(first)):
        end += 1
    return lines[start:end]


def _table_under(border: str, lines: list[str], start: int) -> list[str]:
    """Up to the border that has no row under it."""
    ends = (at + 1 for at in range(start, min(start + _MOST_TABLE_LINES, len(lines))) if lines[at] == border)
    return lines[start : next((end for end in ends if not any(lines[end : end + 1])), start)]


def _table(border: str, body: list[str]) -> list[str]:
    starts = [column.start() for column in re.finditer("=+", border)]
    columns = [slice(start, end) for start, end in pairwise((*starts, None))]
    cells = ([_inline(line[at].strip()) for at in columns] for line in body if line.strip("=- "))
    rows = [f"| {' | '.join(row)} |" for row in cells]
    return ["", *rows[:1], f"|{'---|' * len(columns)}", *rows[1:], ""]


def _directive(first: str, body: list[str]) -> list[str]:
    """Nothing for a comment, a link's target or a picture."""
    found = _DIRECTIVE.fullmatch(first)
    if not found or found[1] in _SILENT_DIRECTIVES:
        return [""]
    options = next((count for count, line in enumerate(body) if not _OPTION.fullmatch(line)), len(body))
    if found[1] in _CODE_DIRECTIVES:
        return _fenced(body[options:])
    argument = "" if found[1] == "raw" else found[2].strip()
    return ["", *map(_inline, (argument, *dedent("\n".join(body[options:])).split("\n"))), ""]


def _fenced(body: list[str]) -> list[str]:
    code = dedent("\n".join(body)).strip("\n")
    return ["", "```", code, "```", ""] if code else [""]


def _inline(line: str) -> str:
    if "`" not in line:
        return line
    return _ROLE.sub(lambda role: f"`{role[1].strip()}`", _LINK.sub(lambda it: f"[{it[1].strip()}]({it[2]})", line))
