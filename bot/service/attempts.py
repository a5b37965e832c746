"""One attempt at a job, and what follows from each way that it can end."""

import errno
import logging
import random
from contextlib import nullcontext

from msgspec.structs import replace

from bot.github.errors import GitHubError, Gone, NotFound, RateLimited, Unavailable
from bot.github.retries import LATE_RETRY_SECONDS
from bot.service import metrics
from bot.service.jobs import Batch, Job, JobFailed, Redeliver
from bot.service.pacing import JobRun, NotYet
from bot.service.runner import Runner
from bot.store.records import OUTAGES

logger = logging.getLogger(__name__)

RETRY_SECONDS = (1, 2, 4, 8, 15, 15, 30, 30, 60, 120, 300, 600, 1800, 3600, 3600, 7200, 14400)
_REDELIVERY_RETRIES = 6  # after which the next regular look is near
_WIDEST_SPREAD_SECONDS = 60


def attempt(job: Job, runner: Runner, job_run: JobRun) -> list[Job]:
    """Returns the jobs to add: those that follow from it, or the job itself for later."""
    try:
        next_jobs = _run_paced(job, runner, job_run)
    except NotYet as wait:
        return [_put_back(job, wait.seconds, wait)]
    except RateLimited as limit:
        seconds = limit.wait(job.rate_limits)
        job_run.pause_installation(seconds)
        return [_put_back(replace(job, rate_limits=job.rate_limits + 1), seconds, limit)]
    except Gone as error:
        return _after_gone(job, error)
    except OUTAGES:
        raise
    except Exception as error:
        return _after_failure(job, error)
    metrics.jobs.labels("done").inc()
    logger.log(logging.INFO if job.delivery else logging.DEBUG, "job done")
    return next_jobs


def _after_gone(job: Job, error: Gone) -> list[Job]:
    may_be_late = job.delivery and isinstance(error, NotFound) and error.may_be_late
    if may_be_late and job.not_found < len(LATE_RETRY_SECONDS):
        _report(logging.INFO, "retried", error)
        return [replace(job, not_found=job.not_found + 1).later(LATE_RETRY_SECONDS[job.not_found])]
    _report(logging.INFO, "gone", error)
    return []


def _after_failure(job: Job, error: Exception) -> list[Job]:
    recurs = isinstance(job.work, Redeliver)
    may_pass = isinstance(error, Unavailable) or _is_full_disk(error)
    if may_pass and job.failures < (_REDELIVERY_RETRIES if recurs else len(RETRY_SECONDS)):
        _report(logging.WARNING, "retried", error)
        return [replace(job, failures=job.failures + 1).later(RETRY_SECONDS[job.failures] * random.uniform(1, 1.25))]
    _report(logging.ERROR, "failed", error)
    if recurs:
        return []
    raise JobFailed(_reason(error)) from None


def _run_paced(job: Job, runner: Runner, job_run: JobRun) -> list[Job]:
    # A batch calls nobody, and holds every installation's jobs.
    with nullcontext() if isinstance(job.work, Batch) else job_run.taken():
        return runner.run(job, job_run.reserve_writes)


def _put_back(job: Job, seconds: float, why: Exception) -> Job:
    """Jobs that keep meeting a limit spread out, so that a long backlog does not come back all at once."""
    _report(logging.INFO, "postponed", why)
    return job.later(seconds + random.uniform(0, min(job.put_back, _WIDEST_SPREAD_SECONDS)))


def _report(level: int, result: str, error: Exception) -> None:
    metrics.jobs.labels(result).inc()
    logger.log(level, f"job {result}", extra={"reason": _reason(error)}, exc_info=not _is_foreseen(error))


def _is_foreseen(error: Exception) -> bool:
    return isinstance(error, GitHubError | NotYet) or _is_full_disk(error)


def _is_full_disk(error: Exception) -> bool:
    """A large download is kept in a temporary file."""
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)


def _reason(error: Exception) -> str:
    """The message of an unforeseen error may quote a reporter's log."""
    return str(error) if _is_foreseen(error) else f"a bug ({type(error).__name__}); the log has its traceback"
