"""Workflow runs, their jobs, and the pull requests that they were for."""

import io
from datetime import datetime, timedelta

from msgspec import Struct

from bot.answers.diagnoser import Diagnoser
from bot.github import api_fields
from bot.github.downloads import Interrupted, Unreadable, download
from bot.github.errors import Refused
from bot.github.repository import Repository
from bot.github.work import FinishedRun, VisitThread
from bot.logs.archives import LARGEST_UNPACKED
from bot.logs.hits import Scan
from bot.logs.secrets import masked
from bot.triage.pulls.ci_results import FAILED, CiJob, Run

EVENTS_OF_A_CHANGE = ("pull_request", "pull_request_target", "push")
# The runs of a fork's branch of the same name are listed under a branch too.
EVENTS_OF_A_BRANCH = ("push", "schedule", "workflow_dispatch")
DECIDED = ("success", *FAILED)
_SECOND = timedelta(seconds=1)


class _ListedRun(Struct):
    id: int
    workflow_id: int
    event: str
    updated_at: datetime
    conclusion: str | None = None


class _Runs(Struct):
    workflow_runs: list[_ListedRun]


class _ListedStep(Struct):
    name: str
    conclusion: str | None = None
    started_at: datetime | None = None
    completed_at: datetime | None = None


class _ListedJob(Struct):
    id: int
    name: str
    html_url: str | None = None
    conclusion: str | None = None
    steps: list[_ListedStep] = []


class _Jobs(Struct):
    jobs: list[_ListedJob]


def pulls_of(repository: Repository, run: FinishedRun) -> tuple[VisitThread, ...]:
    """A run's own list of pull requests is empty for forks. One that has moved on to a later commit is left out."""
    pulls = repository.api.items(f"{repository.path}/pulls", api_fields.Issue, head=run.head, state="open")
    return tuple(
        VisitThread(pull.number, is_pull=True) for pull in pulls if pull.head and pull.head.sha == run.head_sha
    )


def read_runs(repository: Repository, head_sha: str) -> list[Run]:
    try:
        pages = list(repository.api.pages(f"{repository.path}/actions/runs", _Runs, head_sha=head_sha))
    except Refused:
        return []  # Actions is off, or the App may not read it
    listed = sorted((run for page in pages for run in page.workflow_runs), key=lambda run: run.id)
    latest = {(run.workflow_id, run.event): run for run in listed if run.event in EVENTS_OF_A_CHANGE}
    return [
        Run(
            workflow=run.workflow_id,
            conclusion=run.conclusion,
            ended_at=run.updated_at,
            jobs=read_jobs(repository, run.id) if run.conclusion in FAILED else (),
        )
        for run in latest.values()
        if run.updated_at >= repository.installed_at
    ]


def failed_base_jobs(repository: Repository, run: Run, base: str) -> list[CiJob]:
    """Of the branch's newest run, and of the newest when `run` ended: a later repair does not make it the author's."""
    path = f"{repository.path}/actions/workflows/{run.workflow}/runs"
    try:
        listed = next(repository.api.pages(path, _Runs, branch=base, status="completed")).workflow_runs
        decided = [each for each in listed if each.event in EVENTS_OF_A_BRANCH and each.conclusion in DECIDED]
        decided.sort(key=lambda each: -each.id)
        earlier = [each for each in decided if each.updated_at <= run.ended_at]
        failed = {each.id for each in (*decided[:1], *earlier[:1]) if each.conclusion in FAILED}
        jobs = (job for base_run in sorted(failed) for job in read_jobs(repository, base_run))
        return [job for job in jobs if job.conclusion in FAILED]
    except Refused:
        return []


def read_jobs(repository: Repository, run: int) -> tuple[CiJob, ...]:
    pages = repository.api.pages(f"{repository.path}/actions/runs/{run}/jobs", _Jobs)
    return tuple(_ci_job(job) for page in pages for job in page.jobs)


def _ci_job(job: _ListedJob) -> CiJob:
    step = next((step for step in job.steps if step.conclusion == "failure"), None)
    return CiJob(
        id=job.id,
        name=masked(job.name),
        url=job.html_url or "",
        conclusion=job.conclusion,
        failed_step=step.name if step else None,
        passing_until=_passing_until(step) if step else None,
    )


def _passing_until(failed: _ListedStep) -> datetime | None:
    """Times are in whole seconds, and the step before mostly ends in the second in which this one starts."""
    if not (failed.started_at and failed.completed_at):
        return None
    return failed.started_at + _SECOND if failed.completed_at - failed.started_at > _SECOND else failed.started_at


def scan_linked_job(repository: Repository, diagnoser: Diagnoser, run: int, job: int | None) -> Scan | None:
    """Of the job that a link names, or else of the run's first failed one."""
    try:
        jobs = read_jobs(repository, run)
    except Refused:
        jobs = ()
    job = job or next((it.id for it in jobs if it.conclusion in FAILED), None)
    passing_until = next((it.passing_until for it in jobs if it.id == job), None)  # an earlier attempt is not listed
    return scan_job_log(repository, diagnoser, job, passing_until) if job else None


def scan_job_log(repository: Repository, diagnoser: Diagnoser, job: int, passing_until: datetime | None) -> Scan:
    try:
        response = repository.api.call("GET", f"{repository.path}/actions/jobs/{job}/logs")
    except Refused as error:
        # A log that is not uploaded yet gives 404, an expired one 410.
        raise (Interrupted if error.status == 404 else Unreadable)("GitHub does not give me that job's log") from error
    if "location" not in response.headers:
        return diagnoser.scan(io.BytesIO(response.text.encode()), passing_until)
    with download(repository.api.server, response.headers["location"], LARGEST_UNPACKED) as file:
        return diagnoser.scan(file, passing_until)
