"""A config file, and how its problems are put into words."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from click import ClickException
from msgspec import Struct

PATH = ".github/buildmedic.yml"
LARGEST_FILE = 256 * 1024
MOST_PROBLEMS = 50
_LONGEST_QUOTE = 60
_MOST_CHOICES = 8

Place = tuple[str | int, ...]
"""The keys and list indexes that lead to a value."""


class ConfigFile(Struct, frozen=True):
    name: str
    content: bytes | None  # None for what is too large to fetch, or no plain file


class Flaw(NamedTuple):
    place: Place
    cause: str


class TooMuch(Exception):
    """A limit is passed, so the check goes no further."""

    def __init__(self, place: Place, cause: str) -> None:
        self.flaw = Flaw(place, cause)


class Problem(NamedTuple):
    line: int
    cause: str


class SetupError(ClickException):
    """Something for the operator to mend. It ends a command with one line."""


class BrokenConfig(Exception):
    """Prints as one `FILE:LINE: cause` a line."""

    def __init__(self, file: ConfigFile, problems: Iterable[Problem]) -> None:
        self.file = file
        self.problems = sorted(set(problems))
        lines = [f"{file.name}:{line}: {cause}" for line, cause in self.problems[:MOST_PROBLEMS]]
        if len(self.problems) > MOST_PROBLEMS:
            lines.append(f"{file.name}: stopped after {MOST_PROBLEMS} problems")
        super().__init__("\n".join(lines))


def shown(text: str) -> str:
    """The file's own text: short, on one line, and with nothing that a terminal acts on."""
    visible = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:_LONGEST_QUOTE])
    return f'"{visible}{"..." * (len(text) > _LONGEST_QUOTE)}"'


def named(place: Place) -> str:
    keys = [step for step in place if isinstance(step, str)]
    name = shown(".".join(keys)) if keys else "the file"
    return f"this item of {name}" if place and isinstance(place[-1], int) else name


def nearest(word: str, known: Iterable[str]) -> str | None:
    choices = sorted(known)
    word = word[:_LONGEST_QUOTE].lower()
    close = get_close_matches(word, choices, n=1)
    return close[0] if close else next((choice for choice in choices if len(word) > 2 and word in choice), None)


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a sentence that refuses `word`."""
    choices = sorted(known)
    if choice := nearest(word, choices):
        return f'; did you mean "{choice}"?'
    return f"; expected {', '.join(choices)}" if 0 < len(choices) <= _MOST_CHOICES else ""
