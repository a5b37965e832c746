"""Finding what no event has told the inbox: threads that changed unseen, and reactions."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice

from bot.github import api_fields
from bot.github.config import read_policy
from bot.github.errors import Gone, NotFound
from bot.github.inbox.storage import current_overview, inbox_issues, restore, stored_entries
from bot.github.index.adding_issues import index_listed
from bot.github.repository import Repository
from bot.github.timeline import ACTIONS_BOT
from bot.github.visit import visit
from bot.github.work import VisitThread
from bot.settings.policy import Policy
from bot.store.tables import InboxEntry
from bot.triage.inbox.overview import RECENT, Overview
from bot.triage.inbox.ticks import is_inbox_text
from bot.triage.marker import UnreadableMarker, read_marker

MOST_THREADS = 100
MOST_COMMENTS = 300
MOST_REACTED_TO = 20
_EVENT_UNDER_WAY = timedelta(minutes=10)


def read_inbox(repository: Repository, policy: Policy) -> Overview:
    """As it stands now, whether its issue is open, closed or missing. Writes nothing to GitHub."""
    since = repository.clock() - RECENT
    for inbox in inbox_issues(repository, policy)[:1]:
        # A mere token cannot tell which App answers here, but that App opened the inbox.
        repository = (
            replace(repository, bot=api_fields.person(inbox.user)) if repository.bot == ACTIONS_BOT else repository
        )
        if restore(repository, inbox) and inbox.state == "open":
            since = max(since, inbox.updated_at)
    reread_threads(repository, since)
    return current_overview(repository, policy)


def reread_threads(repository: Repository, since: datetime) -> None:
    """Brings their entries up to date, the last changed first. Writes nothing to GitHub."""
    if repository.bot != ACTIONS_BOT:  # the Action has no day on which it was installed
        since = max(since, repository.installed_at)
    records = repository.store.find(InboxEntry, InboxEntry.repository_id == repository.id, InboxEntry.read_at >= since)
    read_at = {record.number: record.read_at for record in records}
    query = {"state": "all", "sort": "updated", "since": api_fields.timestamp(since)}
    issues = list(islice(repository.api.items(f"{repository.path}/issues", api_fields.Issue, **query), MOST_THREADS))
    # GitHub's search serves only the first few, so the others must at least find each other.
    if (policy := read_policy(repository)) and policy.features.earlier_issues:
        repository.index.state()
        index_listed(repository, policy, issues)
    for issue in issues:
        last_read = read_at.get(issue.number)
        if issue.updated_at >= since and not (last_read and last_read >= issue.updated_at):
            _reread(repository, issue)


def newly_reacted_to(repository: Repository, policy: Policy) -> list[VisitThread]:
    """A reaction sends no event and changes no time, but a list of comments counts them."""
    label = policy.label("known-fix")
    if label and label.lower() not in repository.labels():
        return []  # no fix was ever posted here
    query = {"sort": "created", "direction": "desc", "since": api_fields.timestamp(repository.clock() - RECENT)}
    listed = repository.api.items(f"{repository.path}/issues/comments", api_fields.ListedComment, **query)
    thumbs = Counter[int]()
    with suppress(NotFound):  # not every server has this list
        for comment in islice(listed, MOST_COMMENTS):
            if _is_our_reply(repository, comment):
                thumbs[comment.number] += comment.thumbs
    known = {entry.number: entry.thumbs for entry in stored_entries(repository)}
    return [VisitThread(number) for number, count in thumbs.items() if count > known.get(number, 0)][:MOST_REACTED_TO]


def _reread(repository: Repository, issue: api_fields.Issue) -> None:
    is_untouched = not issue.labels and not issue.comments
    if is_untouched and repository.clock() - issue.created_at < _EVENT_UNDER_WAY:
        return
    if issue.pull_request is None and not (api_fields.person(issue.user).is_bot and is_inbox_text(issue.body or "")):
        with suppress(Gone, NotFound):
            visit(repository, VisitThread(issue.number), dry_run=True)


def _is_our_reply(repository: Repository, comment: api_fields.ListedComment) -> bool:
    if api_fields.person(comment.user) not in (repository.bot, ACTIONS_BOT):
        return False
    with suppress(UnreadableMarker):
        return bool((marker := read_marker(comment.body or "")) and marker.kind == "diagnosis" and marker.rule)
    return False
