"""What every worker does by the clock: show that it lives, take over stuck jobs, and add the regular jobs."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

import sqlalchemy as sa
from dbos import DBOS

from bot.service import pacing
from bot.service.jobs import Job, Redeliver, Round
from bot.service.queue import Queue
from bot.service.stuck_jobs import Watch
from bot.store.database import cause, connect
from bot.store.records import OUTAGES, Store
from bot.store.tables import Checkpoint, Heartbeat

logger = logging.getLogger(__name__)

BEAT_SECONDS = 1
DEAD_AFTER_SECONDS = 5  # a mistake here costs little, since only one run of a job can write
UNHEALTHY_AFTER_SECONDS = 10
_REDELIVER_EVERY_SECONDS = 300
_HOUR, _DAY = 3600, 86_400


class Upkeep:
    def __init__(self, worker: str, queue: Queue, watch: Watch) -> None:
        self._worker = worker
        self._queue = queue
        self._watch = watch
        self._stuck: list[str] = []
        self._engine = queue.engine
        self._pulse = Store(connect(queue.engine.url))  # a beat must not wait behind the jobs
        self._store = Store(queue.engine)
        self._stopping = threading.Event()
        self._beating = threading.Thread(target=self._repeat, args=(self.beat, BEAT_SECONDS), daemon=True)

    def __enter__(self) -> None:
        self._catch_up()
        self._beating.start()
        for task, seconds in ((self.take_over, BEAT_SECONDS), (self.schedule, 60), (self.prune, _HOUR)):
            threading.Thread(target=self._repeat, args=(task, seconds), daemon=True).start()

    def __exit__(self, *exception: object) -> None:
        self._stopping.set()
        self._beating.join()
        with suppress(*OUTAGES):
            self._store.delete(Heartbeat, Heartbeat.worker == self._worker)

    def beat(self) -> None:
        self._pulse.put(Heartbeat(worker=self._worker, at=time.time(), stuck_jobs=len(self._stuck)))

    def take_over(self) -> None:
        claims = self._queue.claims()
        self._stuck = self._watch.stuck(claim for claim in claims if claim.worker == self._worker)
        if self._stuck:
            self._queue.restart(self._stuck)
            logger.warning("restarted stuck jobs", extra={"jobs": self._stuck})
        alive = {self._worker, *(beat.worker for beat in _beats(self._store, DEAD_AFTER_SECONDS))}
        if dead := sorted({claim.worker for claim in claims} - alive):
            jobs = DBOS.recover_workflows(dead)
            logger.warning("took over from dead workers", extra={"workers": dead, "jobs": len(jobs)})

    def schedule(self) -> None:
        """A key names the period, so the job runs once however many replicas add it, and however late they wake."""
        now = time.time()
        self._queue.add(
            Job(key=f"redeliver-{now // _REDELIVER_EVERY_SECONDS:.0f}", work=Redeliver(rechecks=0)),
            Job(key=f"sweep-{time.strftime('%Y-%m-%d', time.gmtime(now))}", work=Round("sweep")),
            Job(key=f"index-{now // _DAY:.0f}", work=Round("index")),
        )

    def prune(self) -> None:
        now = time.time()
        self._queue.prune(now)
        self._store.prune(now)
        pacing.prune(self._engine, now)
        self._store.delete(Heartbeat, Heartbeat.at < now - _DAY)

    def _catch_up(self) -> None:
        """A database without this note is new, so accepted jobs may have been lost with the last one."""
        if not self._store.get(Checkpoint, "catch-up"):
            self._queue.add(Job(key="catch-up", work=Round("catch-up")))
            self._store.put(Checkpoint(chore="catch-up", at=datetime.now(UTC)))

    def _repeat(self, task: Callable[[], None], seconds: float) -> None:
        while not self._stopping.is_set():
            try:
                task()
            except OUTAGES as error:
                logger.warning("the database is unavailable", extra={"reason": cause(error)})
            except Exception:
                logger.exception("upkeep failed")
            self._stopping.wait(seconds)


def _beats(store: Store, last_seconds: float) -> list[Heartbeat]:
    return store.find(Heartbeat, Heartbeat.at > time.time() - last_seconds)


def trouble(engine: sa.Engine) -> str | None:
    """Why the service is not healthy."""
    try:
        beats = _beats(Store(engine), UNHEALTHY_AFTER_SECONDS)
    except sa.exc.SQLAlchemyError:
        return "the database is unavailable"
    if not beats:
        return "no worker is running"
    return "a job is stuck" if any(beat.stuck_jobs for beat in beats) else None
