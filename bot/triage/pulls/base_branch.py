"""Whether a pull request's CI fails as its base branch does, and so through no fault of its author."""

import re

from bot.answers.diagnosis import Diagnosis
from bot.triage.pulls.ci_results import CiJob, Run
from bot.triage.repository_facts import RepositoryFacts

MOST_LOGS_FOR_A_CAUSE = 4
# The same words may stand for a new fault here, in another file or test.
_IN_THE_SOURCE = ("compile-error", "test-failure", None)
# Times, line numbers and addresses differ from run to run.
_NUMBER = re.compile(r"0x[\da-f]+|\d+")


class BaseBranch:
    def __init__(self, facts: RepositoryFacts, name: str) -> None:
        self.name = name
        self._facts = facts
        self._failed_jobs: dict[int, list[CiJob]] = {}  # by workflow

    def job_that_fails_alike(self, run: Run, jobs: list[CiJob], diagnosis: Diagnosis) -> CiJob | None:
        """Jobs of the same names come first. Others count too, since a matrix may cancel all but its first failure."""
        if run.workflow not in self._failed_jobs:
            self._failed_jobs[run.workflow] = self._facts.failed_base_jobs(run, self.name)
        names = {job.name for job in jobs}
        likeliest = sorted(self._failed_jobs[run.workflow], key=lambda job: job.name not in names)
        for job in likeliest[:MOST_LOGS_FOR_A_CAUSE]:
            log = self._facts.job_log(job)
            if log and _are_alike(diagnosis, log.diagnosis):
                return job
        return None


def _are_alike(ours: Diagnosis, theirs: Diagnosis) -> bool:
    if not ours.cause or not theirs.cause:
        return False
    if ours.cause.specific and ours.failure not in _IN_THE_SOURCE:
        return ours.cause.signature == theirs.cause.signature
    return _NUMBER.sub("", ours.cause.text) == _NUMBER.sub("", theirs.cause.text)
