"""Which of a repository's files the bot reads: its documents, and the few that list what a build needs."""

from collections.abc import Mapping
from enum import IntEnum
from functools import cache

import webencodings

from bot.search.vocabulary import vocabulary
from bot.settings.layers import shipped
from bot.settings.patterns import occurs

MOST_DOCUMENTS = 2000
MOST_DOCUMENT_BYTES = 20 * 2**20  # of all together
LARGEST_FILE = 2**20
MOST_PREREQUISITE_FILES = 10

Files = Mapping[str, str]
"""The text of each chosen file, by its path from the repository's root."""


class DocumentRank(IntEnum):
    """How likely a document is to be written for a user with a problem."""

    GUIDE = 0
    MANUAL = 1
    OTHER = 2


def choose_files(sizes: Mapping[str, int]) -> list[str]:
    """Within the limits and most useful first, so that a reader who can afford only a few takes the first ones."""
    small = [path for path, size in sizes.items() if 0 < size <= LARGEST_FILE]
    documents: list[str] = []
    room = MOST_DOCUMENT_BYTES
    for path in sorted(filter(is_document, small), key=lambda path: (standing(path), path.count("/"), path)):
        if len(documents) < MOST_DOCUMENTS and sizes[path] <= room:
            documents.append(path)
            room -= sizes[path]
    others = (path for path in small if lists_prerequisites(path) and not is_document(path))
    builds = sorted(others, key=lambda path: (path.count("/"), path))
    return sorted([*documents, *builds[:MOST_PREREQUISITE_FILES]], key=standing)


def as_text(content: bytes) -> str:
    return webencodings.decode(content, webencodings.UTF8)[0]


def is_document(path: str) -> bool:
    known, lower = vocabulary().paths, path.lower()
    return occurs(known.documents, lower) and not occurs(known.not_documents, lower) and _is_ours(path)


def lists_prerequisites(path: str) -> bool:
    """Whether it may. Such a path is quoted in replies as it stands, so it must be plain."""
    return occurs(_prerequisite_paths(), path) and occurs(r"\A[\w./+-]{1,200}\z", path) and _is_ours(path)


def standing(path: str) -> DocumentRank:
    known, lower = vocabulary().paths, path.lower()
    if not is_document(path):
        return DocumentRank.OTHER
    if occurs(known.guides, lower):
        return DocumentRank.GUIDE
    return DocumentRank.MANUAL if occurs(known.manuals, lower) else DocumentRank.OTHER


def is_own_folder(name: str) -> bool:
    return not occurs(vocabulary().paths.not_ours, name.lower())


@cache
def _prerequisite_paths() -> tuple[str, ...]:
    sources = shipped("packages/prerequisite-files.yml")
    return tuple(f"^(?:{kind['paths']})$" for group in ("lists", "packaging", "build_files") for kind in sources[group])


def _is_ours(path: str) -> bool:
    return path.isprintable() and all(map(is_own_folder, path.split("/")[:-1]))
