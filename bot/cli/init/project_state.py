"""What a project's documents say of where patches go, and of whether anyone still maintains it."""

import re
from collections.abc import Iterator

import re2
from msgspec import Struct

from bot.search.files import Files
from bot.search.passages import passages
from bot.settings.layers import shipped
from bot.settings.patterns import occurs
from bot.settings.placeholders import fill, placeholders

_LONGEST_STATEMENT = 400
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_TELLS_THE_STATE = re.compile(r"(?i)(?:\.github/|docs?/)?(?:readme|contributing|hacking)(?:\.\w+)?")


class StateSentence(Struct, frozen=True):
    text: str  # one line of Markdown
    origin: str


def tells_the_state(path: str) -> bool:
    return bool(_TELLS_THE_STATE.fullmatch(path))


def where_patches_go(files: Files) -> StateSentence | None:
    known = shipped("starter/project-state.yml")
    is_welcome = _first(files, tuple(known["pull_requests_welcome"]))
    return None if is_welcome else _first(files, tuple(known["patches_go_elsewhere"]))


def unmaintained_notice(files: Files, project: str) -> StateSentence | None:
    patterns = shipped("starter/project-state.yml")["unmaintained"]
    name = re2.escape(project.lower()) if project.isprintable() else "-"
    return _first(files, tuple(fill(pattern, {"project": name}) for pattern in patterns))


def _first(files: Files, patterns: tuple[str, ...]) -> StateSentence | None:
    """The sentence comes with the next, which tends to say what to do instead."""
    for path, sentences in _paragraphs(files):
        for at, sentence in enumerate(sentences):
            if occurs(patterns, re.sub(r"[*`]", "", sentence.lower().replace("’", "'"))):
                texts = (" ".join(sentences[at : at + 2]), sentence)
                quotable = (it for it in texts if len(it) <= _LONGEST_STATEMENT and it.isprintable())
                if text := next((it for it in quotable if not placeholders(it)), None):
                    return StateSentence(text, path)
    return None


def _paragraphs(files: Files) -> Iterator[tuple[str, list[str]]]:
    for path, text in files.items():
        for passage in passages(path, text):
            for block in (passage.heading, *passage.blocks):
                if not block.startswith("```"):
                    yield path, _SENTENCE_END.split(" ".join(re.sub(r"(?m)^[>\s]+", "", block).split()))
