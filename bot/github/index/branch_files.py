"""Reading the default branch's files: one call lists them all, and one more reads each that has changed."""

import base64
from collections.abc import Iterable

from msgspec import Struct

from bot.github.errors import GitHubError, NotFound
from bot.github.repository import Repository
from bot.search.files import as_text, choose_files
from bot.store.search_index import ListedFile

_SYMBOLIC_LINK = "120000"


class _TreeItem(Struct):
    path: str
    mode: str
    type: str
    sha: str
    size: int = 1


class _Tree(Struct):
    tree: list[_TreeItem]
    truncated: bool = False


class _Blob(Struct):
    content: str


def list_files(repository: Repository) -> None:
    entries = {it.path: it for it in _entries(repository) if it.type == "blob" and it.mode != _SYMBOLIC_LINK}
    chosen = choose_files({path: entry.size for path, entry in entries.items()})
    repository.index.list_files({path: entries[path].sha for path in chosen})


def read_files(repository: Repository, listed: Iterable[ListedFile]) -> None:
    """Those among them that have not been read yet."""
    for path, sha, _, is_read in listed:
        if not is_read:
            blob = repository.api.find(f"{repository.path}/git/blobs/{sha}", _Blob)
            repository.index.put_text(path, sha, as_text(base64.b64decode(blob.content)) if blob else "")


def _entries(repository: Repository) -> list[_TreeItem]:
    path = f"{repository.path}/git/trees/HEAD"
    try:
        tree = repository.api.get(path, _Tree, recursive=1)
    except GitHubError as error:
        if isinstance(error, NotFound) or error.status == 409:  # 409: it has no commit yet
            return []
        raise
    # The list of a huge repository breaks off, perhaps before its README.
    return tree.tree + (repository.api.get(path, _Tree).tree if tree.truncated else [])
