"""A post's lines without their Markdown, each with its place in the source."""

import html
import re
from collections.abc import Callable, Iterator
from typing import Literal

import re2
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, backtick, html_inline
from markdown_it.token import Token
from msgspec import Struct

InlineRule = Callable[[StateInline, bool], bool]

_COMMENT = re2.compile(r"(?s)<!--.*?-->")
_OPEN_COMMENT = re2.compile(r"(?s)<!--.*?(?:-->|$)")
# Only tags that GitHub renders: `<stdin>`, `<module>` and `<vector>` are part of a log.
_TAG = re2.compile(
    r"(?i)</?(?:details|summary|pre|code|samp|tt|kbd|b|i|em|strong|p|br|div|span|font|blockquote|h[1-6]|ul|ol|li"
    r"|table|thead|tbody|tr|td|th|sub|sup)(?: +[a-z-]+(?:=[^<>\n]*)?)? */?>|<(?:img|a|video) [^<>]*>|</a>"
)
_IMAGE = re2.compile(r"!\[[^\[\]\n]*\]\([^()\n]*\)")
_LINK = re2.compile(r"\[([^\[\]\n]*)\]\((?:https?:|/|#)[^()\n]*\)")
_BOLD = re2.compile(r"(^|[^*\w])\*\*([^*\s](?:\s\*\*\*\s|[^*]|\*[^*])*)\*\*")
_ENTITY = re2.compile(r"&(?:lt|gt|amp|quot|nbsp|apos|#\d{2,4}|#x[0-9a-fA-F]{2,4});")
_LINE_END = re.compile(r"\r?\n|\r")
_MARKUP_SIGNS = frozenset("<[&")
_WHOLE_CODE_SPAN = re2.compile(r"^\s*`+([^`]*)`+[\s.]*$")


class PostLine(Struct, frozen=True):
    number: int  # from 1, within the body
    text: str
    kind: Literal["text", "heading", "code"]
    quoted: bool = False


def _recording_span(rule: InlineRule) -> InlineRule:
    """The parser keeps no positions for inline tokens, so note them while it reads."""

    def recording(state: StateInline, silent: bool) -> bool:
        start, tokens_before = state.pos, len(state.tokens)
        matched = rule(state, silent)
        if len(state.tokens) > tokens_before:
            state.tokens[-1].meta["span"] = (start, state.pos)
        return matched

    return recording


# Without `reference`, a log line such as `[ERROR]: failed` stays a line instead of defining a link.
_INLINE = MarkdownIt("commonmark").disable("reference")
_INLINE.inline.ruler.at("backticks", _recording_span(backtick))
_INLINE.inline.ruler.at("html_inline", _recording_span(html_inline))
_BLOCKS = MarkdownIt("commonmark").disable(["reference", "inline"])


def normalised(text: str) -> str:
    """Valid Unicode with plain spaces and `\\n` for every line end. GitHub also ends a line at a lone `\\r`."""
    text = text.encode(errors="replace").decode().lstrip("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def number_by_newlines(body: str, number: int) -> int:
    """A line's number when only `\\n` ends a line, which is how the bot's output counts."""
    return number - _LINE_END.findall(body)[: max(number - 1, 0)].count("\r") if "\r" in body else number


def without_comments(text: str) -> str:
    return _blank(_COMMENT, text)


def read_lines(body: str) -> list[PostLine]:
    return [line for token, quoted in _leaves(normalised(body)) for line in _lines_of(token, quoted)]


def own_lines(body: str) -> list[str]:
    """The source lines that start in the author's own prose: outside quotes, code, HTML blocks and comments."""
    body = normalised(body)
    source = body.split("\n")
    return [
        source[token.map[0] + offset]
        for token, quoted in _leaves(body)
        if token.type == "inline" and token.map and not quoted
        for offset in _lines_starting_in_prose(token.content)
    ]


def _leaves(body: str) -> Iterator[tuple[Token, bool]]:
    quote_depth = 0
    heading = ""
    for token in _BLOCKS.parse(body):
        if token.tag == "blockquote":
            quote_depth += token.nesting
        elif token.type in ("inline", "fence", "code_block", "html_block"):
            token.meta["heading"] = heading
            yield token, quote_depth > 0
        heading = token.markup if token.type == "heading_open" else ""


def _lines_starting_in_prose(paragraph: str) -> Iterator[int]:
    covered = bytearray(len(paragraph) + 1)
    if "`" in paragraph or "<" in paragraph:
        for child in _INLINE.parseInline(paragraph)[0].children or ():
            start, end = child.meta.get("span", (0, 0))
            covered[start:end] = b"\1" * (end - start)
    position = 0
    for offset, line in enumerate(paragraph.split("\n")):
        if not covered[position + len(line) - len(line.lstrip())]:
            yield offset
        position += len(line) + 1


def _lines_of(token: Token, quoted: bool) -> Iterator[PostLine]:
    first = token.map[0] + 1 if token.map else 1
    text = token.content.removesuffix("\n")
    kind: Literal["text", "heading", "code"] = "code"
    if token.type == "fence":
        # A log often starts on the line of its fence, where the name of a language belongs.
        text = f"{token.info if ' ' in token.info.strip() else ''}\n{text}"
    elif token.type == "html_block":
        kind = "code" if "<pre" in text or "<code" in text else "text"
        text = _without_markup(_blank(_OPEN_COMMENT, text))
    elif token.type == "inline" and "\n" in text and (span := _WHOLE_CODE_SPAN.match(text)):
        text = span[1]
    elif token.type == "inline":
        kind = "heading" if token.meta["heading"] and "\n" not in text else "text"
        # One `#` is as often a root prompt or a JVM's crash banner, and rules expect to see it.
        text = "# " * (token.meta["heading"] == "#") + _without_markup(without_comments(text))
    for number, line in enumerate(text.split("\n"), first):
        span = _WHOLE_CODE_SPAN.match(line) if "`" in line else None
        line = span[1] if span else line
        is_label = kind == "text" and line.startswith("**") and line.rstrip(": ").endswith("**")
        if "**" in line:
            line = _BOLD.sub(r"\1\2", line)
        if kind != "code" and line.startswith("|") and line.rstrip().endswith("|"):
            line = line.strip("| ")
        if line.strip():
            yield PostLine(number, line.rstrip(), "code" if span else "heading" if is_label else kind, quoted)


def _without_markup(text: str) -> str:
    text = text.replace("\\*", "*")  # editors escape the stars in make's errors
    if _MARKUP_SIGNS.isdisjoint(text):
        return text
    text = _LINK.sub(r"\1", _blank(_TAG, _IMAGE.sub("", text)))
    return str(_ENTITY.sub(lambda entity: html.unescape(entity[0]).replace("\n", " "), text))


def _blank(pattern: "re2._Regexp", text: str) -> str:
    """Removes the HTML that matches and keeps the line count."""
    return str(pattern.sub(lambda found: "\n" * found[0].count("\n"), text)) if "<" in text else text
