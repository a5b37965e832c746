"""A sweep in the foreground. It takes the same turns as the queue's jobs, but waits where they are put back."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from time import sleep
from typing import TypeVar

import sqlalchemy as sa

from bot.github.app.installations import find_repository
from bot.github.errors import NotFound
from bot.github.retries import OnWait, Retrier
from bot.github.visit import VisitOutcome, visit
from bot.github.work import RefreshInbox, VisitThread
from bot.service.jobs import Job, Round
from bot.service.pacing import JobRun, NotYet
from bot.service.runner import Runner
from bot.settings.problem_messages import SetupError

T = TypeVar("T")

_LONGEST_RATE_LIMIT = 3700
_SWEEP = Job(key="on-demand", work=Round("sweep"))


@dataclass
class Sweep:
    runner: Runner
    engine: sa.Engine
    writes_per_minute: int
    on_wait: OnWait

    def installations(self) -> list[Job]:
        return self.expand(_SWEEP)

    def expand(self, job: Job) -> list[Job]:
        """An installation into its repositories, or a repository into its due threads and its inbox."""
        return self._retry(partial(self.runner.run, job))

    def repository(self, name: str) -> Job:
        if not self.runner.serves(name.partition("/")[0]):
            raise SetupError(f"the owner of {name} is not among ALLOWED_OWNERS")
        try:
            installation, found = self._retry(partial(find_repository, self.runner.app, name))
        except NotFound as error:
            self.runner.app.check_identity()
            raise SetupError(f"the App is not installed on {name}, or there is no such repository") from error
        return _SWEEP.next_job(
            _SWEEP.work, installation=installation, repository_id=found.id, repository=found.full_name
        )

    def visit(self, job: Job, *, dry_run: bool) -> VisitOutcome | None:
        def look(job_run: JobRun) -> VisitOutcome | None:
            assert isinstance(job.work, VisitThread)
            with self.runner.repository(job) as repository:
                repository.reserve_writes = job_run.reserve_writes
                return visit(repository, job.work, dry_run=dry_run)

        return self._paced(job, look, 0 if dry_run else self.writes_per_minute)

    def refresh_inbox(self, job: Job) -> None:
        """With the threads that it names, and then once more to show what changed there."""
        next_jobs = self._run(job)
        for target in next_jobs:
            self._run(target)
        if next_jobs:
            self._run(job.next_job(RefreshInbox()))

    def _run(self, job: Job) -> list[Job]:
        return self._paced(job, lambda job_run: self.runner.run(job, job_run.reserve_writes), self.writes_per_minute)

    def _paced(self, job: Job, work: Callable[[JobRun], T], writes_per_minute: int) -> T:
        def once() -> T:
            job_run = JobRun(self.engine, job, writes_per_minute)
            with job_run.taken():
                return work(job_run)

        while True:
            try:
                return self._retry(once)
            except NotYet as wait:
                self.on_wait(wait.seconds, wait)
                sleep(wait.seconds)

    def _retry(self, work: Callable[[], T]) -> T:
        return Retrier(0, _LONGEST_RATE_LIMIT, self.on_wait).run(work)
