"""Reading and writing the records of `tables.py`. Each call is one transaction."""

import weakref
from functools import cache
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy import exc
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from bot.store.tables import KEPT_SECONDS, Expiring, Record

R = TypeVar("R", bound=Record)
Condition = sa.ColumnElement[bool]
# InternalError is PostgreSQL's answer after a host has made it read-only, as some do when the disk is full.
OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine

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
        with self.engine.connect() as connection:
            row = connection.execute(_by_key(kind), {f"key{n}": value for n, value in enumerate(key)}).first()
        return kind(**row._asdict()) if row else None

    def find(self, kind: type[R], *conditions: Condition) -> list[R]:
        with Session(self.engine) as session:
            return list(session.scalars(sa.select(kind).where(*conditions)))

    def put(self, *records: Record, only_if: Condition | None = None) -> None:
        """Each replaces the stored record with its key, unless that one fails `only_if`."""
        if not records:
            return
        with self.engine.begin() as connection:
            for table in dict.fromkeys(record.__table__ for record in records):
                statement = insert(connection, table)
                upsert = statement.on_conflict_do_update(
                    index_elements=list(table.primary_key), set_=dict(statement.excluded), where=only_if
                )
                connection.execute(upsert, [_row(record) for record in records if record.__table__ is table])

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


@cache
def _by_key(kind: type[Record]) -> sa.Select[Any]:
    """A visit reads dozens of records, and `Session.get` takes two to four times as long for each."""
    columns = (column.label(name) for name, column in sa.inspect(kind).columns.items())
    keys = (column == sa.bindparam(f"key{n}") for n, column in enumerate(kind.__table__.primary_key))
    return sa.select(*columns).where(*keys)


def _row(record: Record) -> dict[str, object]:
    return {column.key: getattr(record, name) for name, column in sa.inspect(type(record)).columns.items()}
