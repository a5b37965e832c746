"""A repository's past issues, each decided anew as on the day that it was opened."""

from collections.abc import Callable
from datetime import UTC, datetime

from bot.github import api_fields
from bot.github.api import Api
from bot.github.api_fields import person
from bot.github.errors import GitHubError
from bot.github.index.searching import read_docs
from bot.github.linked_logs import LinkedLogs
from bot.github.lookups import Lookups
from bot.github.past.first_replies import first_replies
from bot.github.repository import Repository
from bot.search.docs import Docs
from bot.search.files import Files
from bot.settings.policy import Policy
from bot.triage.case import Case, diagnose
from bot.triage.project_answers.index_entries import may_answer
from bot.triage.replay import MAINTAINERS_BADGES, EarlierPosts, RealReply, Replayed, Report, rehearse
from bot.triage.repository_facts import Role
from bot.triage.second_reader.reading import Ask
from bot.triage.thread import Person, Thread

OnProgress = Callable[[str, int, int], None]
"""Told the step, how many issues it has done, and of how many."""

_MOST_DOCUMENTS = 200  # a call each


class _PastIssue(api_fields.Issue, kw_only=True):
    html_url: str
    author_association: str = "NONE"


def open_repository(api: Api, name: str) -> Repository:
    found = api.get(f"/repos/{name}", api_fields.Repo)
    always = datetime.min.replace(tzinfo=UTC)
    return Repository(api=api, id=found.id, name=found.full_name, bot=Case.bot, installed_at=always)


class Past(EarlierPosts):
    """The repository as it stood when an issue was opened, except that its files and people's rights are today's."""

    def __init__(self, repository: Repository, policy: Policy, files: Files | None) -> None:
        super().__init__(policy, read_docs(repository, policy, _MOST_DOCUMENTS) if files is None else Docs.of(files))
        self._lookups = Lookups(repository, policy, number=0)
        self._files = files
        self.web_url = self._lookups.web_url
        self.now = repository.clock()
        self.known: dict[Person, Role] = {}
        self.badged: set[Person] = set()
        self.roles_are_guessed = False

    def role(self, person: Person) -> Role:
        if not self.roles_are_guessed:
            try:
                return self.known.setdefault(person, self._lookups.role(person))
            except GitHubError as error:
                if error.status != 403:  # the answer to a token without push access
                    raise
                self.roles_are_guessed = True
        return Role.TRIAGE if person in self.badged else Role.OUTSIDER

    def files(self) -> Files:
        return self._lookups.files() if self._files is None else self._files

    def other_thread(self, number: int) -> Thread | None:
        thread = self._lookups.other_thread(number)
        return thread.as_of(self.now) if thread and thread.created_at <= self.now else None


class History:
    def __init__(self, repository: Repository, policy: Policy, files: Files | None, on_progress: OnProgress) -> None:
        self._repository = repository
        self._policy = policy
        self._on_progress = on_progress
        self.past = Past(repository, policy, files)

    def replay(self, limit: int, ask: Ask | None = None) -> list[Replayed]:
        """The newest issues, newest first."""
        issues = self._newest_issues(limit)
        replies = first_replies(
            self._repository, issues, lambda left: self._on_progress("Reading replies", len(issues) - left, len(issues))
        )
        self.past.badged = {person(issue.user) for issue in issues if issue.author_association in MAINTAINERS_BADGES}
        replayed = []
        for done, issue in enumerate(reversed(issues)):
            self._on_progress("Replaying", done, len(issues))
            replayed.append(self._replay(issue, replies.get(issue.number), ask))
        return replayed[::-1]

    def _newest_issues(self, limit: int) -> list[_PastIssue]:
        issues: dict[int, _PastIssue] = {}  # an issue opened meanwhile shifts the pages, so one can come twice
        query = {"state": "all", "sort": "created", "direction": "desc"}
        for issue in self._repository.api.items(f"{self._repository.path}/issues", _PastIssue, **query):
            if issue.pull_request is None:
                issues[issue.number] = issue
                self._on_progress("Reading issues", len(issues), limit)
            if len(issues) == limit:
                break
        return sorted(issues.values(), key=lambda issue: (issue.created_at, issue.number), reverse=True)

    def _replay(self, issue: _PastIssue, first_reply: RealReply | None, ask: Ask | None) -> Replayed:
        policy, author, body, at = self._policy, person(issue.user), issue.body or "", issue.created_at
        thread = Thread(number=issue.number, title=issue.title, body=body, author=author, created_at=at, updated_at=at)
        linked = LinkedLogs(self._repository, policy, thread)
        diagnosis = diagnose(thread, policy, linked.attachments, self.past)
        # A job's log expires, but was there at the time.
        unreadable = {url: why for url, why in linked.unreadable.items() if "/actions/runs/" not in url}
        past = self.past
        past.now = at
        case = Case(thread=thread, diagnosis=diagnosis, policy=policy, now=at, facts=past, unreadable=unreadable)
        rehearsal = rehearse(case, ask, linked.attachments)
        # Its other comments cost two calls, and are read only when a later issue is like this one.
        is_promising = first_reply is not None and (issue.state == "closed" or may_answer(first_reply.body))
        past.note(thread, diagnosis, may_be_answered=is_promising)
        # Where the decision did not need the author's rights, only a badge makes them worth a call.
        by_maintainer = (author in past.badged or author in past.known) and case.is_maintainer(author)
        report = Report(
            title=issue.title,
            body=body,
            repo=self._repository.name,
            number=issue.number,
            url=issue.html_url,
            author=author.login,
            by_outsider=not (by_maintainer or author.is_bot),
            opened_at=at,
            first_reply=first_reply,
        )
        return Replayed(report, policy, rehearsal)
