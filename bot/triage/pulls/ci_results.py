"""The state of CI on a pull request's newest commit, and on its base branch."""

from datetime import datetime

from msgspec import Struct

from bot.answers.diagnosis import Diagnosis


class CiJob(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    url: str
    conclusion: str | None
    failed_step: str | None
    passing_until: datetime | None  # errors before then came from steps that may fail


class Run(Struct, frozen=True, kw_only=True):
    """The latest run of a workflow."""

    workflow: int
    conclusion: str | None  # None while it is under way
    ended_at: datetime
    jobs: tuple[CiJob, ...] = ()  # read only where the run failed


class JobLog(Struct, frozen=True):
    diagnosis: Diagnosis
    sample: str


FAILED = ("failure", "timed_out")
