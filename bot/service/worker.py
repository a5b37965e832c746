"""Running the queue's jobs in this process."""

import logging
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from dbos import DBOS, WorkflowSerializationFormat

from bot.service import metrics
from bot.service.attempts import attempt
from bot.service.jobs import Job, JobFailed
from bot.service.json_logging import logging_for
from bot.service.operator_settings import OperatorSettings
from bot.service.pacing import JobRun
from bot.service.queue import APPLICATION, QUEUE, VERSION, WORKFLOW, Queue
from bot.service.runner import Runner
from bot.service.stuck_jobs import Watch
from bot.service.upkeep import Upkeep
from bot.settings.policy import default_policy
from bot.store.database import cause, is_sqlite
from bot.store.records import OUTAGES, Store
from bot.triage.replay import rehearse_post

logger = logging.getLogger(__name__)

DRAIN_SECONDS = 20  # hosts allow thirty between SIGTERM and SIGKILL
_MOST_CRASHES = 25
_TYPICAL_REPORT = (
    "On Debian 12:\n```\nmain.c:1:10: fatal error: zlib.h: No such file or directory\nmake: *** Error 1\n```"
)


@contextmanager
def working(settings: OperatorSettings, queue: Queue) -> Iterator[None]:
    """Jobs run in the background for as long as this is open; leaving it waits for those under way."""
    engine = queue.engine
    runner = Runner(
        settings.app(metrics.count_call),
        Store(engine),
        settings.serves,
        is_paced=settings.writes_per_minute > 0,
        model=settings.model,
    )
    # DBOS resumes an executor's own jobs when it starts, so the sole user of a file keeps its name.
    name = "local" if is_sqlite(engine) else uuid.uuid4().hex
    watch = Watch()

    @DBOS.step(name="attempt")
    def run(stored: dict[str, Any]) -> None:
        job = _read(stored)
        with logging_for(job):
            _despite_outages(lambda: queue.add(*attempt(job, runner, JobRun(engine, job, settings.writes_per_minute))))

    @DBOS.workflow(
        name=WORKFLOW, serialization_type=WorkflowSerializationFormat.PORTABLE, max_recovery_attempts=_MOST_CRASHES
    )
    def workflow(stored: dict[str, Any]) -> None:
        with watch.running(DBOS.workflow_id or ""):
            _despite_outages(lambda: run(stored))  # DBOS itself reads and writes around a step
        DBOS.wake_queue(QUEUE)

    DBOS(
        config={
            "name": APPLICATION,
            "application_version": VERSION,
            "executor_id": name,
            "system_database_url": engine.url.render_as_string(hide_password=False),
            "system_database_engine": engine,
            "run_migrations": False,
            "log_level": "WARNING",
        }
    )
    rehearse_post("Build fails", _TYPICAL_REPORT, default_policy(None))  # loads what the first reporter would wait for
    upkeep = Upkeep(name, queue, watch)
    upkeep.beat()
    DBOS.launch()
    with upkeep:
        logger.info("working", extra={"worker": name})
        try:
            yield
        finally:
            logger.info("draining")
            DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=DRAIN_SECONDS)


def _despite_outages(work: Callable[[], None]) -> None:
    """With no database there is nowhere to put the job back, so it waits."""
    while True:
        try:
            return work()
        except OUTAGES as error:
            logger.warning("waiting for the database", extra={"reason": cause(error)})
            time.sleep(2)


def _read(stored: dict[str, Any]) -> Job:
    try:
        return msgspec.convert(stored, Job)
    except msgspec.ValidationError as error:
        logger.error("job failed", extra={"job": stored.get("key"), "reason": str(error)})
        raise JobFailed(f"stored by a newer release: {error}") from None
