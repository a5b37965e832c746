"""Reading and writing the records of `tables.py`. Each call is one transaction."""

import weakref
from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy import exc
from sqlalchemy.dialects import postgresql, sqlite

from bot.store.tables import KEPT_SECONDS, Expiring, Record

R = TypeVar("R", bound=Record)
Condition = sa.ColumnElement[bool]
# InternalError is PostgreSQL's answer after a host has made it read-only, as some do when the disk is full.
OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        # A transaction around a read costs PostgreSQL two more round trips, and psycopg its prepared statements.
        is_remote = engine.dialect.name != "sqlite"
        self._reader = engine.execution_options(isolation_level="AUTOCOMMIT") if is_remote else engine

    @classmethod
    def in_memory(cls) -> "Store":
        """For a run that has no database, such as the Action's. Threads take turns with its one connection."""
        options = {"check_same_thread": False}
        engine = sa.create_engine(
            "sqlite://", poolclass=sa.QueuePool, pool_size=1, max_overflow=0, connect_args=options
        )
        Record.metadata.create_all(engine, checkfirst=False)
        store = cls(engine)
        weakref.finalize(store, engine.dispose)
        return store

    def get(self, kind: type[R], *key: object) -> R | None:
        """`key` holds the values of the key columns, in the order in which the table lists them."""
        rows = self.rows(_by_key(kind), **{f"key{n}": value for n, value in enumerate(key)})
        return kind(**rows[0]._asdict()) if rows else None

    def find(self, kind: type[R], *conditions: Condition) -> list[R]:
        return [kind(**row._asdict()) for row in self.rows(_every(kind).where(*conditions))]

    def rows(self, query: sa.Executable, **parameters: object) -> Sequence[Any]:
        with self._reader.connect() as connection:
            return connection.execute(query, parameters).all()

    def put(self, *records: Record, only_if: Condition | None = None) -> None:
        """Each replaces the stored record with its key, unless that one fails `only_if`."""
        if not records:
            return
        with self.engine.begin() as connection:
            for table in dict.fromkeys(record.__table__ for record in records):
                rows = [_row(record) for record in records if record.__table__ is table]
                connection.execute(upsert(connection, table, only_if), rows)

    def delete(self, kind: type[Record], *conditions: Condition) -> None:
        with self.engine.begin() as connection:
            connection.execute(kind.__table__.delete().where(*conditions))

    def prune(self, now: float) -> None:
        for mapper in Record.registry.mappers:
            if issubclass(kind := mapper.class_, Expiring):
                self.delete(kind, kind.written_at < now - KEPT_SECONDS)


def insert(connection: sa.Connection, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can say what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def upsert(connection: sa.Connection, table: sa.Table, only_if: Condition | None = None) -> sa.Insert:
    """An insert that replaces the row with the same key, unless that one fails `only_if`."""
    statement = insert(connection, table)
    return statement.on_conflict_do_update(
        index_elements=list(table.primary_key), set_=dict(statement.excluded), where=only_if
    )


@cache
def _every(kind: type[Record]) -> sa.Select[Any]:
    """A visit reads dozens of records, and a `Session` takes two to four times as long for each."""
    return sa.select(*(column.label(name) for name, column in sa.inspect(kind).columns.items()))


@cache
def _by_key(kind: type[Record]) -> sa.Select[Any]:
    keys = (column == sa.bindparam(f"key{n}") for n, column in enumerate(kind.__table__.primary_key))
    return _every(kind).where(*keys)


def _row(record: Record) -> dict[str, object]:
    return {column.key: getattr(record, name) for name, column in sa.inspect(type(record)).columns.items()}
