"""When a job may run and write. The state is in the database, so replicas share it."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import sqlalchemy as sa

from bot.github.errors import Unavailable
from bot.github.retries import SETTLE_SECONDS
from bot.service.jobs import Job
from bot.service.queue import LANES
from bot.store.records import insert
from bot.store.tables import holds, writes

SWEEP_WRITES_PER_HOUR = 250  # half of what GitHub allows
_MINUTE, _HOUR = 60, 3600
_SWEEP_WRITES_UNDER_WAY = 3 * LANES
_HOLDS = sa.select(holds).where(holds.c.key.in_([sa.bindparam("subject"), sa.bindparam("installation")]))


class NotYet(Exception):
    def __init__(self, reason: str, seconds: float) -> None:
        super().__init__(reason)
        self.seconds = seconds


class JobRun:
    """One run of a job.

    Before writing, a run claims its subject, which succeeds only if nobody has done so since the run began. A claim
    that is not released lapses once the write must have settled. So neither a write whose answer was lost, nor a
    killed worker's, nor a worker wrongly taken for dead can lead to the same comment twice.
    """

    def __init__(self, engine: sa.Engine, job: Job, writes_per_minute: int) -> None:
        self._engine = engine
        self._job = job
        self._per_minute = writes_per_minute
        self._installation = f"installation:{job.installation}"
        self._subject_held_until = 0.0
        self._claimed = False

    @contextmanager
    def taken(self) -> Iterator[None]:
        self.begin()
        settled = True
        try:
            yield
        except Unavailable:
            settled = False
            raise
        finally:
            self.end(settled=settled)

    def begin(self) -> None:
        now = time.time()
        with self._engine.connect() as connection:
            rows = connection.execute(_HOLDS, {"subject": self._job.subject, "installation": self._installation})
            held = {row.key: row.until for row in rows}
            self._subject_held_until = held.get(self._job.subject, 0.0)
            if (wait := held.get(self._installation, 0) - now) > 0:
                raise NotYet("the installation is rate limited", wait)
            if (wait := self._subject_held_until - now) > 0:
                raise NotYet("an earlier write may still land", wait)
            # A sweep starts only with room to spare: for first replies, and so that it does not read in vain.
            if self._job.sweeping and (wait := self._wait(connection, self._per_minute * 2 // 3, spare=True)):
                raise NotYet("sweeps are paced", wait)

    def reserve_writes(self, count: int) -> None:
        job = self._job
        with self._engine.begin() as connection:
            _extend(connection, self._installation, 0)  # locks its row, so that replicas count one after the other
            if not (wait := self._wait(connection, count)):
                self._claim(connection)
                if self._per_minute:
                    spent = {"at": time.time(), "amount": count, "sweeping": job.sweeping}
                    connection.execute(writes.insert(), {"installation": job.installation, **spent})
            elif not job.sweeping:
                _extend(connection, self._installation, time.time() + wait)
        if wait:
            raise NotYet("writes are paced", wait)

    def pause_installation(self, seconds: float) -> None:
        with self._engine.begin() as connection:
            _extend(connection, self._installation, time.time() + seconds)

    def end(self, *, settled: bool) -> None:
        if not self._claimed:
            return
        with self._engine.begin() as connection:
            if settled:
                _hold(connection, self._job.subject, time.time(), holds.c.until == self._subject_held_until)
            else:
                _extend(connection, self._job.subject, time.time() + SETTLE_SECONDS)

    def _claim(self, connection: sa.Connection) -> None:
        until = time.time() + SETTLE_SECONDS
        if not _hold(connection, self._job.subject, until, holds.c.until == self._subject_held_until):
            raise NotYet("another worker has written to the thread", 1)
        self._subject_held_until, self._claimed = until, True

    def _wait(self, connection: sa.Connection, count: int, *, spare: bool = False) -> float:
        if not self._per_minute:
            return 0
        recent = writes.c.installation == self._job.installation, writes.c.at > time.time() - _HOUR
        rows = connection.execute(sa.select(writes).where(*recent).order_by(writes.c.at.desc())).all()
        wait = wait_for_room([(row.at, row.amount) for row in rows], self._per_minute - count, _MINUTE)
        if not self._job.sweeping:
            return wait
        allowed = SWEEP_WRITES_PER_HOUR - (_SWEEP_WRITES_UNDER_WAY if spare else count)
        return max(wait, wait_for_room([(row.at, row.amount) for row in rows if row.sweeping], allowed, _HOUR))


def wait_for_room(newest_first: Sequence[tuple[float, int]], allowed: int, window: float) -> float:
    """Seconds until the window holds at most `allowed` writes, or none if that is negative."""
    total = 0
    for at, amount in newest_first:
        total += amount
        if total > max(allowed, 0):
            return max(0, at + window - time.time())
    return 0


def prune(engine: sa.Engine, now: float) -> None:
    with engine.begin() as connection:
        connection.execute(writes.delete().where(writes.c.at < now - _HOUR))
        connection.execute(holds.delete().where(holds.c.until < now - 24 * _HOUR))


def _extend(connection: sa.Connection, key: str, until: float) -> None:
    _hold(connection, key, until, holds.c.until < until)


def _hold(connection: sa.Connection, key: str, until: float, only_if: sa.ColumnElement[bool]) -> bool:
    statement = insert(connection, holds).values(key=key, until=until)
    statement = statement.on_conflict_do_update(index_elements=["key"], set_={"until": until}, where=only_if)
    return connection.execute(statement.returning(holds.c.key)).first() is not None
