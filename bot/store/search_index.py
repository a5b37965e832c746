"""One repository's stored index, and this process's searchable copy of it."""

import secrets
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import sqlalchemy as sa
from cachetools import LRUCache

from bot.search.docs import Docs
from bot.search.files import is_document
from bot.search.issues import MOST_ISSUES, IssueEntry, IssueIndex
from bot.search.passages import passages
from bot.store.records import Condition, Store, upsert
from bot.store.tables import ConfigCopy, InboxEntry, InboxState, IndexedFile, IndexedIssue, IndexState

_MOST_TEXTS_IN_MEMORY = 80_000  # issues and passages, of all repositories
_LEAST_SIZE = 200  # of a copy, which has its own database however few texts it holds
_ROWS_AT_A_TIME = 2000  # SQLite has one connection for the whole process, so no read may hold it for long
_NO_ROW = (0, 0)
_FAR_BEHIND = 1000  # rows


class ListedFile(NamedTuple):
    path: str
    blob: str
    is_document: bool
    is_read: bool


@dataclass
class _Copy:
    issues: IssueIndex = field(default_factory=IssueIndex)
    issues_read_to: tuple[int, int] = _NO_ROW  # the revision and the number of the last row
    docs: Docs | None = None
    files_revision: int = -1
    issues_turn: threading.Lock = field(default_factory=threading.Lock)
    docs_turn: threading.Lock = field(default_factory=threading.Lock)

    @property
    def size(self) -> int:
        return _LEAST_SIZE + len(self.issues) + len(self.docs or ())


_copies: LRUCache[str, _Copy] = LRUCache(_MOST_TEXTS_IN_MEMORY, lambda copy: min(copy.size, _MOST_TEXTS_IN_MEMORY))
_copies_guard = threading.Lock()


class StoredIndex:
    """For one job. The state and the list of files are read once, and again only after a change made through this."""

    def __init__(self, store: Store, repository_id: int) -> None:
        self._store = store
        self._id = repository_id
        self._state: IndexState | None = None
        self._listed: list[ListedFile] | None = None

    def state(self) -> IndexState:
        while not (state := self._state_if_any()):
            self._store.put(IndexState(repository_id=self._id, generation=secrets.token_hex(8)), only_if=sa.false())
        return state

    def _state_if_any(self) -> IndexState | None:
        self._state = self._state or self._store.get(IndexState, self._id)
        return self._state

    def note(self, **columns: Any) -> None:
        """Changes only these columns of the state, as other jobs may be changing the others."""
        self._state = self._listed = None
        with self._store.engine.begin() as connection:
            connection.execute(sa.update(IndexState).where(IndexState.repository_id == self._id).values(**columns))

    # Issues

    def entries(self, numbers: Iterable[int]) -> list[IndexedIssue]:
        return self._store.find(IndexedIssue, IndexedIssue.repository_id == self._id, IndexedIssue.number.in_(numbers))

    def put_issues(self, entries: Iterable[tuple[IssueEntry, str]], *, replacing: bool = True) -> None:
        """Each comes with its reporter."""
        rows = [{"number": entry.number, "entry": entry, "reporter": reporter} for entry, reporter in entries]
        self._write_issues(rows, replacing=replacing)

    def remove_issues(self, *numbers: int) -> None:
        """An empty row stays: it tells the copies, and keeps a listing that was already under way from undoing this."""
        self._write_issues([{"number": number, "entry": None, "reporter": ""} for number in numbers], replacing=True)

    def drop_oldest_issues(self) -> None:
        surplus = sa.select(IndexedIssue.number).where(*self._live()).order_by(IndexedIssue.number.desc())
        self.remove_issues(*(row.number for row in self._store.rows(surplus.offset(MOST_ISSUES))))

    def clear_issues(self) -> None:
        self._store.delete(IndexedIssue, IndexedIssue.repository_id == self._id)
        self.note(generation=secrets.token_hex(8), issues_step="unwanted", cursor=None, comments_since=None)

    def issue_count(self) -> int:
        return int(self._store.rows(sa.select(sa.func.count()).where(*self._live()))[0][0])

    @contextmanager
    def issues(self) -> Iterator[IssueIndex]:
        """Up to date with what any replica has written, and no other thread's until this is left."""
        with self._copy(self.state()) as copy, copy.issues_turn:
            while rows := self._store.rows(self._issues_after(copy.issues_read_to).limit(_ROWS_AT_A_TIME)):
                copy.issues.put(*(row.entry for row in rows if row.entry))
                for number in (row.number for row in rows if not row.entry):
                    copy.issues.remove(number)
                copy.issues_read_to = rows[-1].revision, rows[-1].number
            yield copy.issues

    def issues_reporting(self, errors: Iterable[str]) -> IssueIndex:
        """Just the issues with one of these errors, read without the copy."""
        stored = sa.type_coerce(IndexedIssue.entry, sa.Text)
        has_one = sa.or_(sa.false(), *(stored.contains(f'"{error}"') for error in errors))
        issues = IssueIndex()
        issues.put(
            *(row.entry for row in self._store.rows(sa.select(IndexedIssue.entry).where(*self._live(), has_one)))
        )
        return issues

    def copy_is_far_behind(self) -> bool:
        """Whether `issues` would take a while, as it does once in each process for a large repository."""
        if not (state := self._state_if_any()):
            return False
        with _copies_guard:
            copy = _copies.get(state.generation)
        if (read_to := copy.issues_read_to if copy else _NO_ROW)[0] >= state.issues_revision:
            return False
        unread = self._issues_after(read_to).with_only_columns(IndexedIssue.number)
        return bool(self._store.rows(unread.offset(_FAR_BEHIND).limit(1)))

    def _issues_after(self, row: tuple[int, int]) -> sa.Select[int, int, IssueEntry | None]:
        place = IndexedIssue.revision, IndexedIssue.number
        ours = sa.select(*place, IndexedIssue.entry).where(IndexedIssue.repository_id == self._id)
        return ours.where(sa.tuple_(*place) > row).order_by(*place)

    def _write_issues(self, rows: list[dict[str, Any]], *, replacing: bool) -> None:
        if not rows:
            return
        with self._store.engine.begin() as connection:
            # This locks the state's row, so revisions are committed in their order.
            counting = sa.update(IndexState).where(IndexState.repository_id == self._id)
            counting = counting.values(issues_revision=IndexState.issues_revision + 1)
            if (revision := connection.scalar(counting.returning(IndexState.issues_revision))) is None:
                return  # the repository has just been removed
            statement = upsert(connection, IndexedIssue.__table__, None if replacing else sa.false())
            connection.execute(statement, [{"repository_id": self._id, "revision": revision, **row} for row in rows])

    def _live(self) -> tuple[Condition, ...]:
        return IndexedIssue.repository_id == self._id, IndexedIssue.entry.is_not(None)

    # Files

    def list_files(self, blobs: Mapping[str, str]) -> None:
        """`blobs` has the id of each file's content by its path, most useful first. New content is left to be read."""
        ours = IndexedFile.repository_id == self._id
        known = {file.path: file.blob for file in self._list()}
        gone = known.keys() - blobs.keys()
        changed = [
            IndexedFile(repository_id=self._id, path=path, blob=blob, rank=rank, is_document=is_document(path))
            for rank, (path, blob) in enumerate(blobs.items())
            if known.get(path) != blob
        ]
        if gone:
            self._store.delete(IndexedFile, ours, IndexedFile.path.in_(gone))
        self._store.put(*changed)
        self.note(files_listed=True, files_revision=IndexState.files_revision + (1 if gone or changed else 0))

    def clear_files(self) -> None:
        self.list_files({})
        self.note(files_listed=False)

    def listed_files(self) -> list[ListedFile]:
        """Most useful first."""
        if self._listed is None:
            self._listed = self._list()
        return self._listed

    def _list(self) -> list[ListedFile]:
        listed = sa.select(IndexedFile.path, IndexedFile.blob, IndexedFile.is_document, IndexedFile.text.is_not(None))
        listed = listed.where(IndexedFile.repository_id == self._id).order_by(IndexedFile.rank, IndexedFile.path)
        return [ListedFile(*row) for row in self._store.rows(listed)]

    def put_text(self, path: str, blob: str, text: str) -> None:
        cut = passages(path, text) if is_document(path) else []
        same = IndexedFile.repository_id == self._id, IndexedFile.path == path, IndexedFile.blob == blob
        with self._store.engine.begin() as connection:
            connection.execute(sa.update(IndexedFile).where(*same).values(text=text, passages=cut))
        self.note(files_revision=IndexState.files_revision + 1)

    def files(self) -> dict[str, str]:
        return dict(self._read_files(IndexedFile.path, IndexedFile.text))

    def docs(self) -> Docs:
        state = self.state()
        with self._copy(state) as copy, copy.docs_turn:
            if copy.docs is None or copy.files_revision < state.files_revision:
                copy.docs = Docs(passage for (cut,) in self._read_files(IndexedFile.passages) for passage in cut)
                copy.files_revision = state.files_revision
            return copy.docs

    def _read_files(self, *columns: Any) -> Sequence[Any]:
        read = sa.select(*columns).where(IndexedFile.repository_id == self._id, IndexedFile.text.is_not(None))
        return self._store.rows(read.order_by(IndexedFile.rank, IndexedFile.path))

    @contextmanager
    def _copy(self, state: IndexState) -> Iterator[_Copy]:
        with _copies_guard:
            copy = _copies.setdefault(state.generation, _Copy())
        yield copy
        with _copies_guard:
            _copies[state.generation] = copy  # its size has changed


def forget_repositories(store: Store, *conditions: Condition) -> None:
    """Deletes all stored text of the repositories whose index meets the conditions: the inbox's and the config too."""
    for state in store.find(IndexState, *conditions):
        with store.engine.begin() as connection:
            for kind in (IndexState, IndexedIssue, IndexedFile, InboxEntry, InboxState, ConfigCopy):
                connection.execute(sa.delete(kind).where(kind.repository_id == state.repository_id))
        with _copies_guard:
            _copies.pop(state.generation, None)
