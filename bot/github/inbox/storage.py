"""The inbox's entries in the store. Where the store is new, they come back from the copy in the inbox's issue."""

from datetime import datetime

import sqlalchemy as sa

from bot.github import api_fields
from bot.github.repository import Repository
from bot.github.timeline import ACTIONS_BOT
from bot.settings.labels import INBOX
from bot.settings.policy import Policy
from bot.store.tables import InboxEntry, InboxState
from bot.triage.inbox.entries import FAILURES_TO_DISTRUST, ThreadEntry, score_of
from bot.triage.inbox.overview import Overview, overview
from bot.triage.inbox.snapshot import entries_in
from bot.triage.inbox.ticks import is_inbox_text, is_paused_text


def note_entry(repository: Repository, entry: ThreadEntry, read_at: datetime) -> None:
    """A read that began earlier may end later, and must not replace this one."""
    is_older = InboxEntry.read_at.is_(None) | (InboxEntry.read_at <= read_at)
    repository.store.put(_record(repository, entry, read_at), only_if=is_older)


def stored_entries(repository: Repository, *conditions: sa.ColumnElement[bool]) -> list[ThreadEntry]:
    here = InboxEntry.repository_id == repository.id, InboxEntry.entry.is_not(None)
    return [record.entry for record in repository.store.find(InboxEntry, *here, *conditions) if record.entry]


def current_overview(repository: Repository, policy: Policy) -> Overview:
    return overview(stored_entries(repository), policy, repository.clock())


def is_distrusted(repository: Repository, policy: Policy, rule: str) -> bool:
    recall(repository, policy)
    # Failures are few, so most visits read no more than those.
    if score_of(rule, stored_entries(repository, InboxEntry.has_failure.is_(True))).failures < FAILURES_TO_DISTRUST:
        return False
    return score_of(rule, stored_entries(repository)).is_distrusted


def recall(repository: Repository, policy: Policy) -> InboxState:
    """Asks GitHub only the first time."""
    if state := repository.store.get(InboxState, repository.id):
        return state
    issues = inbox_issues(repository, policy) if _label(policy).lower() in repository.labels() else []
    state = InboxState(repository_id=repository.id)
    if issues:
        state.number, state.is_complete = issues[0].number, restore(repository, issues[0])
    repository.store.put(state, only_if=sa.false())
    return state


def inbox_issues(repository: Repository, policy: Policy) -> list[api_fields.Issue]:
    """The inbox first. There are more only where two of the Action's jobs opened one at the same moment."""
    query = {"labels": _label(policy), "state": "all"}
    listed = repository.api.items(f"{repository.path}/issues", api_fields.Issue, **query)
    return sorted((issue for issue in listed if _is_ours(repository, issue)), key=lambda issue: issue.number)


def restore(repository: Repository, inbox: api_fields.Issue) -> bool:
    """Whether it had a whole copy of the entries. What was read from a thread itself stays."""
    if (entries := entries_in(inbox.body or "")) is None:
        return False
    repository.store.delete(InboxEntry, InboxEntry.repository_id == repository.id, InboxEntry.read_at.is_(None))
    repository.store.put(*(_record(repository, entry, None) for entry in entries), only_if=sa.false())
    return not is_paused_text(inbox.body or "")


def _label(policy: Policy) -> str:
    """Also where the inbox has been turned off since it was opened."""
    return policy.label(INBOX) or INBOX


def _is_ours(repository: Repository, issue: api_fields.Issue) -> bool:
    """The label alone is not enough: the bot must never write over what a person wrote."""
    author = api_fields.person(issue.user)
    if issue.pull_request is not None or not author.is_bot:
        return False
    return is_inbox_text(issue.body or "") or author == repository.bot != ACTIONS_BOT


def _record(repository: Repository, entry: ThreadEntry, read_at: datetime | None) -> InboxEntry:
    return InboxEntry(
        repository_id=repository.id,
        number=entry.number,
        read_at=read_at,
        entry=None if entry.is_empty else entry,
        has_failure=entry.has_failure,
    )
