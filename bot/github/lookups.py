"""Answering a decision's questions from GitHub. Answers last for one visit, so lost rights count at once."""

from functools import cache, partial
from urllib.parse import quote

from bot.answers.diagnoser import diagnoser_for
from bot.github import api_fields, thread_records
from bot.github.config import problems_at
from bot.github.downloads import DownloadFailed, Unreadable
from bot.github.errors import Gone, NotFound
from bot.github.inbox.storage import is_distrusted
from bot.github.index.searching import read_all_files, search
from bot.github.linked_logs import read_once
from bot.github.repository import Repository
from bot.github.timeline import read_thread
from bot.github.workflow_runs import failed_base_jobs, read_runs, scan_job_log
from bot.search.files import Files
from bot.search.matches import Query, SearchResults
from bot.settings.policy import Policy
from bot.triage.pulls.ci_results import CiJob, JobLog, Run
from bot.triage.repository_facts import OtherIssue, RememberedAnswer, RepositoryFacts, Role, Thumb
from bot.triage.thread import GHOST, Comment, Person, Thread


class Lookups(RepositoryFacts):
    def __init__(self, repository: Repository, policy: Policy, number: int) -> None:
        self._repository = repository
        self._api = repository.api
        self._policy = policy
        self._number = number
        self.web_url = f"{repository.api.server.web_url}/{repository.name}"
        self._roles = {GHOST.login: Role.OUTSIDER}
        self._labels: dict[str, str] | None = None
        self._paths: tuple[str, ...] | None = None
        self.has_dropped_download = False
        self.only_same_error = False
        self.has_our_reaction = cache(self.has_our_reaction)  # type: ignore[method-assign]
        # The gate asks once to decide, and once more to give its reason.
        self.other_thread = cache(self.other_thread)  # type: ignore[method-assign]
        self.files = cache(self.files)  # type: ignore[method-assign]
        self._search = cache(partial(search, repository, policy))
        self.is_distrusted = cache(self.is_distrusted)  # type: ignore[method-assign]
        self._reactions = cache(self._reactions)  # type: ignore[method-assign]
        self.remembered_answer = cache(self.remembered_answer)  # type: ignore[method-assign]

    def role(self, person: Person) -> Role:
        login = person.login.lower()
        if login not in self._roles:
            self._roles[login] = role_of(self._repository, person)
        return self._roles[login]

    def has_our_reaction(self, comment: Comment) -> bool:
        if thread_records.once_posted(self._repository, self._number, "reaction", str(comment.id)):
            return True
        reactions = self._reactions(comment.id) if comment.has_reactions else []
        return any(api_fields.person(reaction.user) == self._repository.bot for reaction in reactions)

    def thumbs(self, comment: Comment) -> list[Thumb]:
        thumbs = (reaction for reaction in self._reactions(comment.id) if reaction.content in api_fields.THUMBS)
        return [Thumb(api_fields.person(it.user), it.content == "+1", it.created_at or comment.at) for it in thumbs]

    def is_distrusted(self, rule: str) -> bool:
        return is_distrusted(self._repository, self._policy, rule)

    def _reactions(self, comment_id: int) -> list[api_fields.Reaction]:
        path = f"{self._repository.path}/issues/comments/{comment_id}/reactions"
        try:
            return list(self._api.items(path, api_fields.Reaction))
        except NotFound:
            return []

    def existing_label(self, name: str) -> str | None:
        if self._labels is None:
            self._labels = self._repository.labels(fresh=True)
        return self._labels.get(name.lower())

    def other_issue(self, number: int) -> OtherIssue | None:
        path = f"{self._repository.path}/issues/{number}"
        issue = self._api.find(path, api_fields.Issue)
        if not issue or not issue.url.lower().endswith(path.lower()):
            return None
        return OtherIssue(id=issue.id, is_duplicate=issue.state == "closed" and issue.state_reason == "duplicate")

    def other_thread(self, number: int) -> Thread | None:
        try:
            thread = read_thread(self._repository, number)
        except Gone:
            self._repository.index.remove_issues(number)
            return None
        return None if thread.pull or thread.has_unreadable_marker else thread

    def files(self) -> Files:
        return read_all_files(self._repository, self._policy)

    def matches(self, query: Query) -> SearchResults:
        return self._search(query, only_same_error=self.only_same_error)

    def remembered_answer(self, digests: tuple[str, ...]) -> RememberedAnswer | None:
        return thread_records.remembered_answer(self._repository, self._policy, digests, asking=self._number)

    def once_posted(self, kind: str, key: str) -> bool:
        return thread_records.once_posted(self._repository, self._number, kind, key)

    def runs(self, head_sha: str) -> list[Run]:
        return read_runs(self._repository, head_sha)

    def failed_base_jobs(self, run: Run, base: str) -> list[CiJob]:
        return failed_base_jobs(self._repository, run, base)

    def job_log(self, job: CiJob) -> JobLog | None:
        repository, diagnoser = self._repository, diagnoser_for(self._policy)
        try:
            logs = read_once(
                repository,
                diagnoser,
                f"job {job.id}",
                lambda: {"": scan_job_log(repository, diagnoser, job.id, job.passing_until)},
            )
        except Unreadable as why:
            self.has_dropped_download |= isinstance(why, DownloadFailed)
            return None
        return JobLog(diagnoser.log(logs[""]), logs[""].sample)

    def changed_paths(self) -> tuple[str, ...]:
        if self._paths is None:
            files = self._api.items(f"{self._repository.path}/pulls/{self._number}/files", api_fields.ChangedFile)
            self._paths = tuple(path for file in files for path in (file.filename, file.previous_filename) if path)
        return self._paths

    def config_problems(self, commit: str) -> str | None:
        return problems_at(self._repository, commit)


def role_of(repository: Repository, person: Person) -> Role:
    """`permission` shows maintain as write and triage as read, and `role_name` may be a custom role's."""
    path = f"{repository.path}/collaborators/{quote(person.login, safe='')}/permission"
    granted = repository.api.find(path, api_fields.Permission)
    if not granted:
        return Role.OUTSIDER
    if granted.permission in ("admin", "maintain", "write"):
        return Role.WRITE
    may_triage = granted.user and granted.user.permissions.get("triage")
    return Role.TRIAGE if may_triage or "triage" in (granted.role_name, granted.permission) else Role.OUTSIDER
