"""Opening the service's database, on SQLite or PostgreSQL."""

import os
import sqlite3
import threading
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from dbos import DBOS
from dbos import error as dbos_error
from sqlalchemy.exc import ArgumentError, DBAPIError, DisconnectionError
from sqlalchemy.pool import ConnectionPoolEntry

from bot.settings.problem_messages import SetupError
from bot.store.migrations import NewerDatabase, upgrade
from bot.store.tables import holds

_MIGRATING = 0x6275696C64  # an advisory lock
_sqlite_turn = threading.Lock()
TRUSTED_SECONDS = 0.5  # for so long after its last use, a connection is not checked


def read_url(text: str) -> sa.URL:
    try:
        url = sa.make_url(text)
    except (ArgumentError, ValueError):
        url = sa.URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite")
    raise SetupError("DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE")


def is_sqlite(database: sa.Engine | sa.Connection | sa.URL) -> bool:
    return (database if isinstance(database, sa.URL) else database.engine.url).drivername == "sqlite"


def missing_file(url: sa.URL) -> Path | None:
    """The SQLite file that opening this database would have to create."""
    return Path(url.database) if is_sqlite(url) and url.database and not os.path.exists(url.database) else None


def open_database(text: str) -> sa.Engine:
    """Connects, and brings the tables up to date."""
    url = read_url(text)
    engine = connect(url)
    try:
        with engine.begin() as connection:
            # Replicas start together.
            lock = "BEGIN IMMEDIATE" if is_sqlite(url) else f"SELECT pg_advisory_xact_lock({_MIGRATING})"
            connection.exec_driver_sql(lock)
            upgrade(connection)
            connection.execute(holds.delete().where(sa.false()))  # fails where it is read-only, as another user's is
        DBOS.migrate(url.render_as_string(hide_password=False))
    except (DBAPIError, dbos_error.DBOSException, NewerDatabase) as error:
        engine.dispose()
        raise SetupError(f"DATABASE_URL: cannot use the database {url.database}: {cause(error)}") from error
    return engine


def connect(url: sa.URL, *, flushing: bool = False) -> sa.Engine:
    """An engine with connections of its own, so its users never queue behind all those of another.

    A power cut can undo SQLite's last commits, unless they were `flushing`. A job then runs again, which is harmless.
    """
    return _sqlite_engine(url, flushing) if is_sqlite(url) else _postgres_engine(url)


def cause(error: BaseException) -> str:
    """One line, without the statement or its values."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def _sqlite_engine(url: sa.URL, flushing: bool) -> sa.Engine:
    # SQLite has one writer, and the others poll for their turn. Waiting for a single connection is quicker.
    options = {"isolation_level": "IMMEDIATE", "timeout": 5}
    engine = sa.create_engine(url, pool_size=1, max_overflow=0, pool_timeout=8, connect_args=options)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: Any) -> None:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute(f"PRAGMA synchronous={'FULL' if flushing else 'NORMAL'}")
        connection.execute("PRAGMA foreign_keys=ON")  # DBOS deletes by cascade

    # Between this process's engines a lock does the same.
    turn = ExitStack()
    sa.event.listen(engine, "checkout", lambda *_: turn.enter_context(_sqlite_turn))
    sa.event.listen(engine, "checkin", lambda *_: turn.close())
    return engine


def _postgres_engine(url: sa.URL) -> sa.Engine:
    # GitHub waits ten seconds for an answer, so an outage must show sooner than that.
    options = {"connect_timeout": 4, "tcp_user_timeout": 8000, "application_name": "buildmedic"}
    engine = sa.create_engine(url, pool_size=8, max_overflow=0, pool_timeout=8, connect_args=options)

    # `pool_pre_ping` would double the round trips of a busy worker.
    @sa.event.listens_for(engine, "checkout")
    def ping_if_idle(connection: Any, record: ConnectionPoolEntry, _proxy: Any) -> None:
        if time.monotonic() - record.info.get("used_at", 0) > TRUSTED_SECONDS:
            try:
                engine.dialect.do_ping(connection)
            except engine.dialect.loaded_dbapi.Error as error:
                raise DisconnectionError from error
        record.info["used_at"] = time.monotonic()

    return engine
