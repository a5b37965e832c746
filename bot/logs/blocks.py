"""A log of any size as a series of blocks, each with enough of its neighbours to show a line in context."""

import codecs
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import BinaryIO

import webencodings
from msgspec import Struct

from bot.logs.lines import with_plain_spaces, without_escapes

# Most CI logs fit into one block, which shows the step that failed before any other is searched.
BLOCK_BYTES = 1 << 21
MARGIN_BYTES = 1 << 14
# Of a longer line, rules see this much on either side of each place that may match.
REACH_BYTES = 1500


RawLine = tuple[int, bytes]  # where it starts in its block, and its text as logged


class MatchedLine(Struct, frozen=True, gc=False):
    start: int
    end: int
    text: str  # as rules see it
    pattern: str  # the first of those tried that matches


class Block(Struct, frozen=True):
    """`text[start:end]` is the block's own part. It is UTF-8 without colour, and need not end with a line."""

    text: bytes
    start: int
    end: int
    is_garbled: bool = False  # the log was not UTF-8 here, so only its ASCII letters are sure to be right

    def line_at(self, place: int) -> RawLine:
        """A carriage return ends a line too: what a progress bar wrote over is still evidence."""
        text, low, high = self.text, place - REACH_BYTES if place > REACH_BYTES else 0, place + REACH_BYTES
        start = text.rfind(b"\n", low, place) + 1 or low
        start = text.rfind(b"\r", start, place) + 1 or start
        end = text.find(b"\n", place, high)
        return start, text[start : end if end >= 0 else high].partition(b"\r")[0]

    def every_line(self, span: range) -> Iterator[RawLine]:
        """A long line comes as windows, which overlap so that none cuts the only copy of a message in two."""
        start, _ = self.line_at(span.start)
        for raw in self.text[start : span.stop + 2 * REACH_BYTES].splitlines(keepends=True):
            if len(raw) > REACH_BYTES:
                windows = map(self.line_at, range(start, start + len(raw), REACH_BYTES))
                yield from (window for window in windows if window[0] in span)
            elif start in span:
                yield start, raw.rstrip(b"\r\n")
            start += len(raw)

    def lines_before(self, start: int, count: int) -> list[bytes]:
        pieces = self.text[max(0, start - count * REACH_BYTES) : start].rsplit(b"\n", count + 1)
        return pieces[-count - 1 : -1]

    def lines_after(self, end: int, count: int) -> list[bytes]:
        return self.text[end : end + MARGIN_BYTES // 2].removesuffix(b"\n").split(b"\n", count + 1)[1 : count + 1]


def read_blocks(stream: BinaryIO) -> Iterator[Block]:
    chunks, decoder = _as_utf8(stream), codecs.getincrementaldecoder("utf-8")()
    behind, left_over, chunk = b"", b"", next(chunks, b"")
    for following in chain(chunks, [b""]):
        # UTF-16 without a mark, or appended to UTF-8, has a NUL beside each ASCII letter.
        plain = chunk.replace(b"\0", b"") if b"\0" in chunk else chunk
        text = behind + with_plain_spaces(without_escapes(left_over + plain))
        end = max(len(behind), len(text) - MARGIN_BYTES) if following else len(text)
        yield Block(text, len(behind), end, is_garbled=plain is not chunk or not _decodes(decoder, chunk))
        behind, left_over, chunk = text[max(0, end - MARGIN_BYTES) : end], text[end:], following


def _decodes(decoder: codecs.IncrementalDecoder, chunk: bytes) -> bool:
    try:
        for start in range(0, len(chunk), MARGIN_BYTES):
            piece = chunk[start : start + MARGIN_BYTES]
            # Where all is ASCII, only a character that the piece before left unfinished can be wrong.
            decoder.decode(piece[:1] if piece.isascii() else piece)
    except UnicodeDecodeError:
        return False
    return True


def _as_utf8(stream: BinaryIO) -> Iterator[bytes]:
    """UTF-8 passes as bytes, since only a few of its lines are ever looked at."""
    first = stream.read(BLOCK_BYTES)
    chunks = chain([first], iter(partial(stream.read, BLOCK_BYTES), b""))
    _, encoding = webencodings.decode(first[:4], webencodings.UTF8)
    if encoding.name == "utf-8":
        return chunks
    return codecs.iterencode(webencodings.iter_decode(chunks, encoding)[0], "utf-8")
