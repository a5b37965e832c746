"""What the queue stores. Jobs outlive upgrades, so a released field never changes its meaning."""

import hashlib
import time
import uuid
from datetime import datetime
from typing import Literal

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from bot.github.work import RefreshInbox, VisitThread, Work, WorkItem
from bot.triage.thread import Thread

INBOX_SECONDS = 10


class JobFailed(Exception):
    """The job is kept, for `buildmedic jobs`."""


class ChangedInstallation(WorkItem, frozen=True, tag="installation"):
    """Its permissions or repositories changed."""

    added: tuple[int, ...] = ()  # repository ids
    removed: tuple[int, ...] = ()
    uninstalled: bool = False


class Round(WorkItem, frozen=True, tag="round"):
    """Go through the App's installations, an installation's repositories, or a repository's threads."""

    purpose: Literal["sweep", "catch-up", "index"]


class UpdateIndex(WorkItem, frozen=True, tag="index"):
    """Take the next step in filling a repository's index."""

    files_changed: bool = False


class RemovedIssue(WorkItem, frozen=True, tag="removed-issue"):
    """It was deleted or transferred, so it leaves the index."""

    number: int

    @property
    def partition(self) -> str:
        return str(self.number)


class Redeliver(WorkItem, frozen=True, tag="redeliver"):
    """Ask GitHub for the deliveries that never arrived."""

    rechecks: int = 5  # how often to look again soon, while some are still missing


class Batch(WorkItem, frozen=True, tag="batch"):
    """Jobs that were stored as one, to be queued singly."""

    jobs: "tuple[Job, ...]"


Chore = ChangedInstallation | Round | UpdateIndex | RemovedIssue | Redeliver | Batch


class Announced(Struct, frozen=True, omit_defaults=True):
    """What a delivery said of its thread. A read that shows less came from a server that lags behind."""

    updated_at: datetime | None = None
    comment_id: int | None = None

    def shows_in(self, thread: Thread) -> bool:
        has_comment = self.comment_id is None or any(comment.id == self.comment_id for comment in thread.comments)
        return has_comment and (self.updated_at is None or thread.updated_at >= self.updated_at)


class Job(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="version", tag=1):
    key: str  # a job whose key is already known is dropped
    work: Work | Chore
    installation: int = 0
    repository_id: int = 0
    repository: str = ""
    delivery: str = ""
    announced: Announced | None = None
    received_at: float = field(default_factory=time.time)
    not_before: float = 0
    put_back: int = 0  # how often, for whatever reason
    failures: int = 0
    rate_limits: int = 0
    not_found: int = 0

    @property
    def id(self) -> str:
        return f"{self.key}.{self.put_back}" if self.put_back else self.key

    @property
    def subject(self) -> str:
        """Jobs with the same subject never run at the same time."""
        return f"{self.repository_id}:{self.work.partition}"

    @property
    def sweeping(self) -> bool:
        return isinstance(self.work, VisitThread) and self.work.sweeping

    def next_job(self, work: Work | Chore, **where: object) -> "Job":
        """Its key follows from this job's, so running this job again adds nothing."""
        job = replace(self.afresh(), work=work, announced=None, **where)
        if work == RefreshInbox():  # the changes of one period share a job at its end, and so an edit
            period = int(time.time() // INBOX_SECONDS)
            return replace(job, key=f"inbox-{job.repository_id}-{period}", not_before=(period + 1.05) * INBOX_SECONDS)
        return replace(job, key=job_key(msgspec.json.encode(job)))

    def afresh(self) -> "Job":
        return replace(self, not_before=0, put_back=0, failures=0, rate_limits=0, not_found=0)

    def later(self, seconds: float) -> "Job":
        return replace(self, not_before=time.time() + seconds, put_back=self.put_back + 1)


def look_for_missed_deliveries() -> Job:
    """After a moment, in which GitHub lists the last that failed."""
    return Job(key=uuid.uuid4().hex, work=Redeliver(), not_before=time.time() + 1)


def job_key(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=10).hexdigest()
