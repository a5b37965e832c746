"""What the bot would do with a post, without GitHub, and what really followed."""

import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from bot.answers.diagnosis import Diagnosis
from bot.logs.secrets import masked
from bot.posts.post import Attachment
from bot.search.docs import Docs
from bot.search.files import Files
from bot.search.issues import IssueIndex
from bot.search.matches import Query, SearchResults, find_matches
from bot.settings.policy import Policy
from bot.triage.actions import AddLabels, PostComment
from bot.triage.candidate import Candidate, CandidateKind
from bot.triage.case import Case, Gather, diagnose
from bot.triage.decide import decide
from bot.triage.gate import Ruling, in_words, judge, main_reason, with_verdict
from bot.triage.project_answers.as_candidates import matches_for
from bot.triage.project_answers.index_entries import errors_in_comment, index_entry, is_indexed
from bot.triage.quoting import joined
from bot.triage.reply_text import quote
from bot.triage.repository_facts import RepositoryFacts, Role
from bot.triage.second_reader.reading import Ask, read_again
from bot.triage.thread import Comment, Person, Thread

REPORTER, MAINTAINER = Person("reporter"), Person("maintainer")
MAINTAINERS_BADGES = frozenset({"OWNER", "MEMBER", "COLLABORATOR"})  # values of `author_association`
_HIGHEST_NUMBER = 2**31

Outcome = Literal["answer", "fix", "request", "comment", "draft", "labels", "nothing"]
OUTCOMES: dict[Outcome, str] = {
    "answer": "Own answer",
    "fix": "Known fix",
    "request": "Asks for more",
    "comment": "Other comment",
    "draft": "Draft",
    "labels": "Labels only",
    "nothing": "Stays silent",
}


class ReplayedDraft(Struct, frozen=True):
    kind: CandidateKind
    text: str
    reason: str  # why it was held


class Rehearsal(Struct, frozen=True):
    diagnosis: Diagnosis
    labels: tuple[str, ...]
    comments: tuple[Comment, ...]
    drafts: tuple[ReplayedDraft, ...]
    reason: str  # why the bot posts, drafts or stays silent
    matches: SearchResults
    answers: tuple[Candidate, ...]  # the passages and earlier issues that the comment gives
    changes: tuple[str, ...] = ()  # what the second reader made of what the bot would do alone

    @property
    def outcome(self) -> Outcome:
        said = [comment.marker for comment in self.comments if comment.marker and comment.marker.kind == "diagnosis"]
        if self.answers:
            return "answer"
        if any(marker.items for marker in said):
            return "fix"
        if any(marker.asks for marker in said):
            return "request"
        if self.comments:
            return "comment"
        return "draft" if self.drafts else "labels" if self.labels else "nothing"


def rehearse(case: Case, ask: Ask | None = None, gather: Gather | None = None) -> Rehearsal:
    alone = _rehearse(case)
    if not ask or not (reread := read_again(case, ask, gather)).opinion:
        return alone
    together = _rehearse(reread)
    return replace(together, changes=tuple(_changes(alone, together)))


def _changes(alone: Rehearsal, together: Rehearsal) -> Iterator[str]:
    before, after = alone.diagnosis, together.diagnosis
    if alone.outcome != together.outcome:
        yield f"{OUTCOMES[together.outcome].lower()} in place of {OUTCOMES[alone.outcome].lower()}"
    elif [it.text for it in alone.comments] != [it.text for it in together.comments]:
        yield "another comment"
    if before.failure != after.failure:
        yield f"type {after.failure} in place of {before.failure or 'none'}"
    if before.cause != after.cause:
        yield "another line at fault"


def _rehearse(case: Case) -> Rehearsal:
    actions = decide(case)
    labels = tuple(name for action in actions if isinstance(action, AddLabels) for name in action.names)
    posted = case.after(action for action in actions if isinstance(action, PostComment)).thread.comments
    comments, rulings = posted[len(case.thread.comments) :], judge(case)
    drafts = tuple(_draft(case, ruling) for ruling in rulings if ruling.verdict == "draft")
    reason = "policy-note" if comments and not with_verdict(rulings, "post") else main_reason(case, rulings)
    answers = tuple(candidate for candidate in with_verdict(rulings, "post") if candidate.number or candidate.passage)
    return Rehearsal(case.diagnosis, labels, comments, drafts, in_words(reason), matches_for(case), answers)


def _draft(case: Case, ruling: Ruling) -> ReplayedDraft:
    candidate, cause = ruling.candidate, case.diagnosis.cause
    text = joined(*quote(case.policy, cause)) if cause and candidate.kind == "cause" else candidate.text
    return ReplayedDraft(candidate.kind, text, in_words(ruling.reason))


def rehearse_post(
    title: str, body: str, policy: Policy, attached: tuple[Attachment, ...] = (), *, ask: Ask | None = None
) -> Rehearsal:
    """As a new issue from an outsider. Nothing that it links is downloaded."""
    thread = new_thread(1, title, body)
    diagnosis = diagnose(thread, policy, lambda _: attached)
    return rehearse(
        Case(thread=thread, diagnosis=diagnosis, policy=policy, now=thread.created_at), ask, lambda _: attached
    )


def new_thread(number: int, title: str, body: str) -> Thread:
    now = datetime.now(UTC)
    return Thread(number=number, title=title, body=body, author=REPORTER, created_at=now, updated_at=now)


class RealReply(Struct, frozen=True, kw_only=True):
    author: str
    body: str
    at: datetime

    def __post_init__(self) -> None:
        force_setattr(self, "body", masked(self.body))


class Report(Struct, frozen=True, kw_only=True):
    """An opening post, with as much of its story as is known."""

    title: str
    body: str
    repo: str | None = None
    number: int | None = None
    url: str | None = None
    author: str | None = None
    labels: frozenset[str] = frozenset()  # in lower case
    issue_type: str | None = None
    by_outsider: bool = True
    opened_at: datetime | None = None  # set only where the replies are known too
    first_reply: RealReply | None = None
    later: Thread | None = None  # as it stands today, with REPORTER and MAINTAINER for those who are

    def __post_init__(self) -> None:
        """A replay's output gets passed around."""
        force_setattr(self, "title", masked(self.title))
        force_setattr(self, "body", masked(self.body))


class Replayed(Struct, frozen=True):
    report: Report
    policy: Policy
    rehearsal: Rehearsal


class EarlierPosts(RepositoryFacts):
    """A repository in which only the posts replayed so far have happened."""

    def __init__(self, policy: Policy, docs: Docs | None) -> None:
        self._policy = policy
        self._docs = docs if policy.features.docs else None
        self._issues = IssueIndex() if policy.features.earlier_issues else None
        self.matches = lru_cache(maxsize=1)(self.matches)  # type: ignore[method-assign]

    def matches(self, query: Query) -> SearchResults:
        return find_matches(query, self._docs, self._issues)

    def note(self, thread: Thread, diagnosis: Diagnosis, *, may_be_answered: bool = False) -> None:
        """`diagnosis` is that of the opening post."""
        if self._issues is None or not is_indexed(thread):
            return
        entry = index_entry(thread, self._policy, diagnosis)
        if may_be_answered or entry.may_be_answered:
            added = (it for it in thread.human_comments if thread.is_reporter(it.author))
            errors = entry.errors.union(*(errors_in_comment(it.body, it.at, self._policy) for it in added))
            entry = replace(entry, errors=errors, may_be_answered=True)
        self._issues.put(entry)


class _SavedPosts(EarlierPosts):
    def __init__(self, policy: Policy, docs: Docs, files: Files, name: str | None) -> None:
        super().__init__(policy, docs)
        self._files = files if policy.features.docs else {}
        self.threads: dict[int, Thread] = {}
        if name and re.fullmatch(r"[\w.-]+/[\w.-]+", name):
            self.web_url = f"https://github.com/{name}"

    def role(self, person: Person) -> Role:
        return Role.WRITE if person == MAINTAINER else Role.OUTSIDER

    def other_thread(self, number: int) -> Thread | None:
        return self.threads.get(number)

    def files(self) -> Files:
        return self._files


def is_real_reply(writer: Person, reporter: Person) -> bool:
    return not writer.is_bot and writer != reporter


def replay_reports(
    reports: list[Report], policies: Mapping[str | None, Policy], files: Files | None = None, ask: Ask | None = None
) -> list[Replayed]:
    """In the order given. A post's history is those of its repository that have a lower number."""
    files = files or {}
    docs = Docs.of(files)
    histories = {name: _SavedPosts(policy, docs, files, name) for name, policy in policies.items()}
    replayed = {}
    for index, report in sorted(enumerate(reports), key=lambda each: each[1].number or 0):
        policy, history = policies[report.repo], histories[report.repo]
        thread = new_thread(min(max(report.number or 0, 0), _HIGHEST_NUMBER), report.title, report.body)
        thread = replace(thread, labels=report.labels.difference(policy.own_labels), issue_type=report.issue_type)
        diagnosis = diagnose(thread, policy, facts=history)
        case = Case(thread=thread, diagnosis=diagnosis, policy=policy, now=thread.created_at, facts=history)
        replayed[index] = Replayed(report, policy, rehearse(case, ask))
        if thread.number:
            today = history.threads[thread.number] = replace(report.later or thread, number=thread.number)
            history.note(today, diagnosis)
    return [replayed[index] for index in range(len(reports))]
