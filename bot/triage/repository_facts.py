"""What a decision may ask about the world beyond its thread. Each answer can cost an API call, so ask late."""

from datetime import datetime
from enum import IntEnum

from msgspec import Struct

from bot.answers.prerequisites import Prerequisites
from bot.search.files import Files
from bot.search.matches import Query, SearchResults
from bot.triage.pulls.ci_results import CiJob, JobLog, Run
from bot.triage.thread import Comment, Person, Thread


class Role(IntEnum):
    OUTSIDER = 0
    TRIAGE = 1
    WRITE = 2


class OtherIssue(Struct, frozen=True, kw_only=True):
    id: int
    is_duplicate: bool


class RememberedAnswer(Struct, frozen=True):
    number: int
    text: str


class Thumb(Struct, frozen=True):
    person: Person
    is_up: bool
    at: datetime


class RepositoryFacts:
    """These answers describe a repository where nothing else has happened, which is what `replay` assumes."""

    web_url = ".."  # of the repository; this one leads there from any of its issues

    @property
    def project_name(self) -> str:
        return self.web_url.rpartition("/")[2]

    def role(self, person: Person) -> Role:
        return Role.OUTSIDER

    def has_our_reaction(self, comment: Comment) -> bool:
        return False

    def thumbs(self, comment: Comment) -> list[Thumb]:
        return []

    def is_distrusted(self, rule: str) -> bool:
        """Whether its replies here have failed too often."""
        return False

    def existing_label(self, name: str) -> str | None:
        """The label as the repository spells it."""
        return None

    def other_issue(self, number: int) -> OtherIssue | None:
        return None

    def other_thread(self, number: int) -> Thread | None:
        """None for a pull request, and for an issue that is gone."""
        return None

    def files(self) -> Files:
        """The documents, and the files that list what a build needs, from the default branch."""
        return {}

    def prerequisites(self) -> Prerequisites:
        return Prerequisites(self.files(), self.project_name)

    def matches(self, query: Query) -> SearchResults:
        return SearchResults()

    def remembered_answer(self, digests: tuple[str, ...]) -> RememberedAnswer | None:
        """For the first of these errors that has one."""
        return None

    def once_posted(self, kind: str, key: str) -> bool:
        """Whether the thread is known to have had this comment of ours."""
        return False

    def runs(self, head_sha: str) -> list[Run]:
        return []

    def failed_base_jobs(self, run: Run, base: str) -> list[CiJob]:
        """The jobs of this run's workflow that fail on the base branch, or did when the run ended."""
        return []

    def job_log(self, job: CiJob) -> JobLog | None:
        return None

    def changed_paths(self) -> tuple[str, ...]:
        """The files that this pull request adds, changes or removes; a renamed one under both names."""
        return ()

    def config_problems(self, commit: str) -> str | None:
        """What `buildmedic check` says against the config file as of that commit."""
        return None
