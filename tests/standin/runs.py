"""Workflow runs and their jobs."""

from dataclasses import dataclass, field

from . import shapes
from .locking import atomic


@dataclass
class Job:
    run: "Run"
    id: int
    attempt: int
    name: str
    conclusion: str | None
    log: bytes | str | None  # None: not uploaded
    steps: dict  # name -> conclusion
    log_expired: bool = False
    step_times: dict = field(default_factory=dict)  # name -> started_at and completed_at

    @property
    def html_url(self):
        return f"{self.run.html_url}/job/{self.id}"


class Run:
    def __init__(self, repo, pull, name):
        self.github = repo.github
        self.repo = repo
        self.id = self.github.next_id()
        self.pull = pull
        self.name = name
        earlier = [run for run in repo.runs.values() if run.name == name]
        self.workflow_id = earlier[0].workflow_id if earlier else self.github.next_id()
        self.number = len(earlier) + 1
        self.actor = pull.author if pull else repo.owner
        self.branch = pull.branch if pull else repo.default_branch
        self.head_sha = pull.head_sha if pull else repo.head(self.branch)
        self.attempt = 1
        self.conclusion = None
        self.created_at = self.updated_at = self.github.now()
        self.jobs = []
        repo.runs[self.id] = self
        self._emit("requested")

    @property
    def html_url(self):
        return f"{self.repo.html_url}/actions/runs/{self.id}"

    @atomic
    def add_job(self, name, conclusion="failure", log=None, *, steps=None):
        """Add a job to the current attempt. The log is served exactly as given."""
        steps = {"Set up job": "success", "Build": conclusion} if steps is None else steps
        job = Job(self, self.github.next_id(), self.attempt, name, conclusion, log, steps)
        self.jobs.append(job)
        self.repo.jobs[job.id] = job
        return job

    @atomic
    def complete(self, conclusion=None):
        """End the attempt, by default with the worst of its jobs' conclusions."""
        seen = {job.conclusion for job in self.jobs if job.attempt == self.attempt}
        worst = next((each for each in ("failure", "timed_out", "cancelled") if each in seen), "success")
        self.conclusion = conclusion or worst
        self._emit("completed")

    @atomic
    def rerun(self):
        self.attempt += 1
        self.conclusion = None
        self._emit("in_progress")

    def _emit(self, action):
        self.updated_at = self.github.now()
        workflow = {"id": self.workflow_id, "name": self.name}
        self.repo.emit("workflow_run", action, self.actor, workflow_run=shapes.run(self), workflow=workflow)
