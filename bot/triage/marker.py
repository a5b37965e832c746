"""The hidden first line by which the bot knows its own comments, and all that it must remember about them."""

import hashlib
import re
from typing import Literal, get_args

import msgspec
from msgspec import Struct

from bot.logs.cause import Cause

VERSION = 1
_OPENING = "<!-- buildmedic:"
_LINE = re.compile(rf"{_OPENING}{VERSION} (\{{.*\}}) -->")

MarkerKind = Literal[
    "diagnosis", "withdrawn", "note", "reply", "mistake", "remembered", "reminder", "closing", "ci", "config"
]


class Marker(Struct, frozen=True, kw_only=True, omit_defaults=True):
    kind: MarkerKind
    key: str = ""  # what the comment is about; no two comments of a kind share one
    commands: tuple[str, ...] = ()  # the commands that it answers
    items: tuple[str, ...] = ()  # its notes, its CI labels, its kind of clock, or digests of its fixes or errors
    asks: tuple[str, ...] = ()  # the waiting labels that it stands for
    rule: str | None = None
    signature: str | None = None  # a digest: a marker holds no reporter's text
    post: str | None = None  # where the quote is from
    attachment: str | None = None  # a digest of the link to it
    evidence: str | None = None  # a digest of what the thread showed, if a second reader chose this reply
    approved: bool = False  # a maintainer approved this very text
    workflows: tuple[int, ...] = ()  # those whose failure it explains

    def stamp(self, text: str) -> str:
        fields = msgspec.json.encode(self).decode().replace(">", r"\u003e")
        return f"{_OPENING}{VERSION} {fields} -->\n{text}"


class _Kind(Struct):
    kind: str


class UnreadableMarker(ValueError):
    """Damaged, or written by a later version."""


def read_marker(body: str) -> Marker | None:
    """None also for a kind that a later release added: such a comment says nothing about the others."""
    if not body.startswith(_OPENING):
        return None
    found = _LINE.fullmatch(body.partition("\n")[0].rstrip())
    fields = found[1] if found else ""
    try:
        is_known = msgspec.json.decode(fields, type=_Kind).kind in get_args(MarkerKind)
        return msgspec.json.decode(fields, type=Marker) if is_known else None
    except msgspec.DecodeError as error:
        raise UnreadableMarker from error


def error_digest(cause: Cause | None) -> str | None:
    """A marker's `signature`."""
    return digest(cause.signature) if cause else None


def digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(parts)).hexdigest()[:16]
