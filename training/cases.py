"""The labelled posts, and which of them are held out."""

import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

DATA = Path(__file__).parent / "data"
TUNED_POSTS = DATA.parent.parent / "tests" / "cases" / "issues.jsonl"
HELD_OUT_ONE_IN = 4

Origin = Literal["retold", "made-up", "native", "rocm", "nlbse"]


class Expected(Struct, kw_only=True):
    """training/README.md explains each label."""

    phase: str
    failure: list[str] = []
    needs_log: bool | None = None
    cause: str | None = None
    fix_any: list[str] | None = None
    reply: list[str] | None = None
    not_fix: list[str] = []
    wants: str | None = None
    statements: dict[str, list[str]] | None = None


class LabelledPost(Struct, kw_only=True):
    id: str
    title: str
    body: str
    expect: Expected
    repo: str | None = None
    kind: str | None = None  # bug, feature or question, where the project's maintainers said so
    origin: Origin = "retold"
    is_held_out: bool = False
    is_picked: bool = False  # labelled because the bot had something to say on it, so it is no fair sample


def read_posts(path: Path) -> list[LabelledPost]:
    return msgspec.json.Decoder(LabelledPost).decode_lines(path.read_bytes())


def retold_posts() -> Iterator[LabelledPost]:
    for path in (*sorted((DATA / "posts").glob("*.jsonl")), TUNED_POSTS):
        yield from read_posts(path)
    for path in sorted((DATA / "held-out").glob("*.jsonl")):
        yield from (msgspec.structs.replace(post, is_held_out=True) for post in read_posts(path))


def made_up_posts() -> Iterator[LabelledPost]:
    for post in read_posts(DATA / "written-posts.jsonl"):
        yield msgspec.structs.replace(post, origin="made-up")


def is_held_out(name: str) -> bool:
    return zlib.crc32(name.encode()) % HELD_OUT_ONE_IN == 0
