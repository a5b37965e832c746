"""The stored jobs, as workflows of DBOS."""

import time
import uuid
import zlib
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import msgspec
import sqlalchemy as sa
from dbos import DBOSClient, EnqueueOptions, WorkflowSerializationFormat, WorkflowStatus
from msgspec import Struct
from msgspec.structs import replace

from bot.service.jobs import Batch, Job, UpdateIndex

# Stored with every job, so these never change. DBOS leaves the jobs of another version untouched.
APPLICATION, VERSION, QUEUE, WORKFLOW = "buildmedic", "1", "jobs", "job"
LANES = 8

SLOTS = 64  # jobs that one process runs at a time
_POLL_SECONDS = 0.1
DONE_KEPT_SECONDS = 4 * 86_400  # longer than GitHub can redeliver
FAILED_KEPT_SECONDS = 90 * 86_400
_FAILED = ["ERROR", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]
_UNFINISHED = {"ENQUEUED": "ready", "DELAYED": "delayed", "PENDING": "running"}
_DELETED_AT_ONCE = 500
_MOST_COUNTED = 10_000  # DBOS can count jobs only by listing them


class Failure(Struct, frozen=True):
    id: str
    at: datetime
    error: str
    job: dict[str, Any]  # as stored: it may have failed because this release cannot read it


class RunningJob(Struct, frozen=True):
    """A job that the database shows as running."""

    job_id: str
    worker: str
    at: float


class Queue:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self._client = DBOSClient(
            system_database_engine=engine, application_name=APPLICATION, retry_connection_errors=False
        )
        self._client.register_queue(
            QUEUE, partition_concurrency=1, worker_concurrency=SLOTS, polling_interval_sec=_POLL_SECONDS
        )

    def add(self, *jobs: Job) -> None:
        for start in range(0, len(jobs), 10):  # short transactions leave room for the webhook's
            with self.engine.begin() as connection:
                self._enqueue(connection, jobs[start : start + 10])

    def _enqueue(self, connection: sa.Connection, jobs: Iterable[Job]) -> None:
        for job in jobs:
            options = EnqueueOptions(
                workflow_name=WORKFLOW,
                queue_name=QUEUE,
                app_version=VERSION,
                workflow_id=job.id,
                queue_partition_key=lane(job),
                priority=1 if job.delivery else 2,  # someone is waiting
                serialization_type=WorkflowSerializationFormat.PORTABLE,
            )
            if (delay := job.not_before - time.time()) > 0:
                options["delay_seconds"] = delay
            self._client.enqueue_in_transaction(connection, options, msgspec.to_builtins(job))

    def depth(self) -> dict[str, int]:
        counts = Counter[str](row.status for row in self._list(list(_UNFINISHED), _MOST_COUNTED))
        failed = len(self._list(_FAILED, _MOST_COUNTED))
        return {state: counts[status] for status, state in _UNFINISHED.items()} | {"failed": failed}

    def claims(self) -> list[RunningJob]:
        return [
            RunningJob(row.workflow_id, row.executor_id or "", (row.dequeued_at or row.updated_at or 0) / 1000)
            for row in self._list(["PENDING"])
        ]

    def restart(self, job_ids: list[str]) -> None:
        """Puts running jobs back into their lanes. One that has ended meanwhile is left alone."""
        self._client.resume_workflows(job_ids)

    def failures(self) -> list[Failure]:
        return [
            Failure(
                id=row.workflow_id,
                at=datetime.fromtimestamp((row.updated_at or 0) // 1000, UTC),
                error=str(row.error or "its worker kept dying"),
                job=row.input["args"][0] if row.input else {},
            )
            for row in self._client.list_workflows(status=_FAILED)
        ]

    def retry(self, *failures: Failure) -> list[Failure]:
        """Returns those that it queued. One that a newer release stored stays as it is."""
        retried, jobs = [], []
        for failure in failures:
            with suppress(msgspec.ValidationError):
                jobs.append(replace(msgspec.convert(failure.job, Job).afresh(), key=uuid.uuid4().hex))
                retried.append(failure)
        self.add(*jobs)
        self.discard(*retried)
        return retried

    def discard(self, *failures: Failure) -> None:
        for start in range(0, len(failures), _DELETED_AT_ONCE):
            self._client.delete_workflows([each.id for each in failures[start : start + _DELETED_AT_ONCE]])

    def prune(self, now: float) -> None:
        for statuses, kept in ((["SUCCESS"], DONE_KEPT_SECONDS), (_FAILED, FAILED_KEPT_SECONDS)):
            while old := self._list(statuses, _DELETED_AT_ONCE, ended_before=datetime.fromtimestamp(now - kept, UTC)):
                self._client.delete_workflows([row.workflow_id for row in old])

    def _list(
        self, statuses: list[str], most: int | None = None, *, ended_before: datetime | None = None
    ) -> list[WorkflowStatus]:
        before = ended_before.isoformat() if ended_before else None
        return self._client.list_workflows(
            status=statuses, limit=most, completed_before=before, load_input=False, load_output=False
        )


def lane(job: Job) -> str:
    """A lane runs one job at a time. A subject keeps to one, and a busy installation can fill only its own few."""
    if isinstance(job.work, Batch):
        return "batches"
    if isinstance(job.work, UpdateIndex):
        return f"{job.installation}:index"
    return f"{job.installation}:{zlib.crc32(job.subject.encode()) % LANES}"
