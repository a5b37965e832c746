"""Cutting a document into passages, each short enough to quote and still valid Markdown when it stands alone."""

import re
from collections.abc import Iterator
from textwrap import wrap
from typing import NamedTuple

import re2
from markdown_it import MarkdownIt
from markdown_it.token import Token
from msgspec import Struct
from msgspec.structs import replace

from bot.search.restructured_text import as_markdown
from bot.search.terms import Terms, terms

LONGEST_PASSAGE = 1200
_LONGEST_HEADING = 200
_ROOM = LONGEST_PASSAGE - _LONGEST_HEADING  # for one block, so that it fits under any heading

_BLOCKS = MarkdownIt("commonmark").disable("inline")
_FRONT_MATTER = re2.compile(r"(?s)\A---\n\w+:.*?\n---\n")
_SUMMARY = re2.compile(r"(?is)<summary[^<>]*>(.*?)</summary>")
_HTML_HEADING = re2.compile(r"(?im)^ *<h([1-6])[^<>]*>(.*?)</h[1-6]>")
_DETAILS = re2.compile(r"(?im)^ *</?details[^<>]*>")
# Its group is a code span, which stays.
_UNQUOTABLE = re2.compile(
    r"(?is)(`[^`\n]+`)|<!--.*?-->|\[!\[[^\]]*\]\([^)]*\)\]\([^)]*\)|\[!\[[^\]]*\][(\[][^)\]]*[)\]]\]\[[^\]]*\]"
    r"|!\[[^\]]*\](?:\([^)]*\)|\[[^\]]*\])"
    r"|</?(?:a|b|i|p|br|hr|em|strong|div|span|img|picture|source|video|center|details|summary|sub|sup|h[1-6]"
    r"|table|thead|tbody|tr|td|th|ul|ol|li|blockquote)(?:\s[^<>]*)?/?>"
)
# It would lead nowhere from an issue.
_RELATIVE_LINK = re2.compile(r"\[([^\[\]]*)\]\([^():\s]*\)")
# A table of contents has the words of every heading, and no answer.
_CONTENTS_ITEM = re2.compile(r"(?:\s*(?:[-*+]|\d+\.) +\[[^\n]*\]\(#[^()\s]*\)(?: \([^()\n]*\))?)+")
_QUESTION = re2.compile(r"(?:\*\*([^*]{5,180}\?)\*\*|\**Q\**[:.]\**\s+([^\n]{5,180}))")
_LISTS = ("bullet_list_open", "ordered_list_open")
_BELOW_ANY_HEADING = 7


class Passage(Struct, frozen=True, kw_only=True, array_like=True):
    path: str
    anchor: str  # GitHub's name for the heading that it stands under
    heading: str
    blocks: tuple[str, ...]  # Markdown
    terms: Terms  # of its headings; and of its blocks, one a line

    @property
    def text(self) -> str:
        return "\n\n".join((f"**{self.heading}**", *self.blocks) if self.heading else self.blocks)

    def overlaps(self, other: "Passage") -> bool:
        return self.path == other.path and not set(self.blocks).isdisjoint(other.blocks)

    def for_json(self) -> dict[str, str]:
        return {"path": self.path, "text": self.text}


class _Heading(NamedTuple):
    level: int
    text: str


def passages(path: str, text: str) -> list[Passage]:
    found: list[Passage] = []
    for headings, blocks in _sections(_markdown(path, text)):
        nearest = headings[-1].text if headings else ""
        # The top heading names the whole document, and a question in a FAQ has no anchor of its own.
        topic = " ".join(heading.text for heading in headings[1:][-2:] or headings)
        anchor = next((_anchor(it.text) for it in reversed(headings) if it.level < _BELOW_ANY_HEADING), "")
        for group in _under(nearest, blocks):
            indexed = Terms(" ".join(terms(topic)), "\n".join(" ".join(terms(block)) for block in group))
            found.append(Passage(path=path, anchor=anchor, heading=nearest, blocks=tuple(group), terms=indexed))
    return found


def read_on(passage: Passage, start: int, following: list[Passage]) -> Passage:
    """The passage from one of its blocks on, filled up from those that follow in its section."""
    blocks = [*passage.blocks[start:], *(block for later in following for block in later.blocks)]
    return replace(passage, blocks=tuple(next(_under(passage.heading, blocks))))


def opening_blocks(markdown: str) -> str:
    """As much of a comment as a passage could hold."""
    parts = (part if isinstance(part, str) else f"**{part.text}**" for part in _parts(markdown))
    first, *rest = list(_packed(list(parts), LONGEST_PASSAGE)) or [[]]
    return "\n\n".join([*first, "…"] if rest else first)


def _under(heading: str, blocks: list[str]) -> Iterator[list[str]]:
    return _packed(blocks, LONGEST_PASSAGE - len(f"**{heading}**"))


def _markdown(path: str, text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    if not path.lower().endswith((".md", ".markdown", ".mdx")):
        text = as_markdown(text)
    text = _DETAILS.sub("\n", _FRONT_MATTER.sub("", text))
    text = _HTML_HEADING.sub(lambda found: f"\n{'#' * int(found[1])} {found[2]}\n", text)
    return str(_SUMMARY.sub(lambda found: f"\n\nQ: {' '.join(found[1].split())}\n\n", text))


def _sections(markdown: str) -> Iterator[tuple[list[_Heading], list[str]]]:
    """The blocks under each heading, with the headings above them."""
    headings: list[_Heading] = []
    blocks: list[str] = []
    for part in _parts(markdown):
        if isinstance(part, str):
            blocks.append(part)
            continue
        yield headings, blocks
        text = " ".join(_quotable(part.text).split()).strip("* ")[: _LONGEST_HEADING - len("****\n\n")]
        headings = [above for above in headings if above.level < part.level]
        headings, blocks = [*headings, _Heading(part.level, text)] if text else headings, []
    yield headings, blocks


def _parts(markdown: str) -> Iterator[_Heading | str]:
    lines, tokens = markdown.split("\n"), _BLOCKS.parse(markdown)
    for index, token in enumerate(tokens):
        is_item = token.type == "list_item_open" and token.level == 1
        if not token.map or token.type in (*_LISTS, "hr") or (token.level and not is_item):
            continue
        source = "\n".join(lines[token.map[0] : token.map[1]]).rstrip()
        if token.type == "heading_open":
            yield _Heading(int(token.tag[1]), tokens[index + 1].content)
        elif is_item and _CONTENTS_ITEM.fullmatch(source):
            continue
        elif token.type in ("fence", "code_block"):
            yield from _code_blocks(token)
        else:
            if token.type == "paragraph_open" and (question := _QUESTION.match(source)):
                yield _Heading(_BELOW_ANY_HEADING, question[1] or question[2])
                source = source[question.end() :]
            yield from _text_blocks(_quotable(source))


def _quotable(markdown: str) -> str:
    if "<" in markdown or "](" in markdown or "![" in markdown:
        markdown = _RELATIVE_LINK.sub(r"\1", _UNQUOTABLE.sub(lambda found: found[1] or "", markdown))
    return markdown.strip()


def _code_blocks(token: Token) -> Iterator[str]:
    fence = token.markup[:10] or "```"
    for piece in _pieces(token.content.strip("\n"), _ROOM - 2 * len(f"{fence}\n")):
        yield f"{fence}\n{piece}\n{fence}"


def _text_blocks(text: str) -> Iterator[str]:
    return (piece for piece in _pieces(text, _ROOM) if any(map(str.isalpha, piece)))


def _pieces(text: str, room: int) -> list[str]:
    """Cut between lines, and within a line only where that alone is too long."""
    if len(text) <= room:
        return [text] if text else []
    lines = [part for line in text.split("\n") for part in (wrap(line, room - 1) if len(line) >= room else [line])]
    return ["\n".join(group) for group in _packed(lines, room, gap=1)]


def _packed(blocks: list[str], room: int, gap: int = 2) -> Iterator[list[str]]:
    group: list[str] = []
    used = 0
    for block in blocks:
        if group and used + gap + len(block) > room:
            yield group
            group, used = [], 0
        group.append(block)
        used += gap + len(block)
    if group:
        yield group


def _anchor(heading: str) -> str:
    shown = re.sub(r"\]\([^()]*\)", "", heading)
    return re.sub(r"[^\w -]", "", shown.lower()).replace(" ", "-")
