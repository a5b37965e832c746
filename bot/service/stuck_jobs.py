"""Finding the jobs that the database shows as running in this worker, but that will not end by themselves."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from bot.service.queue import RunningJob

LONGEST_RUN_SECONDS = 1800
GRACE_SECONDS = 3  # a job is claimed a moment before it starts, and its end is stored a moment after it


class Watch:
    def __init__(self) -> None:
        self._under_way: list[str] = []  # an id stands twice while a job that hangs runs again
        self._absent_since: dict[RunningJob, float] = {}

    @contextmanager
    def running(self, job_id: str) -> Iterator[None]:
        self._under_way.append(job_id)
        try:
            yield
        finally:
            self._under_way.remove(job_id)

    def stuck(self, claims: Iterable[RunningJob]) -> list[str]:
        """Those that hang, and those that no thread runs: DBOS gives up when it cannot store how a job ended."""
        now, own = time.time(), list(claims)
        absent = (claim for claim in own if claim.job_id not in self._under_way)
        self._absent_since = {claim: self._absent_since.get(claim, now) for claim in absent}
        return [
            claim.job_id
            for claim in own
            if now - self._absent_since.get(claim, now) >= GRACE_SECONDS or now - claim.at > LONGEST_RUN_SECONDS
        ]
