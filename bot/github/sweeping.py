"""Collecting the threads that a sweep or a catch-up must reread, in few calls."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice, takewhile

from msgspec import Struct

from bot.github import api_fields
from bot.github.errors import NotFound
from bot.github.repository import Repository
from bot.github.thread_records import due_dates
from bot.github.timeline import thread_from
from bot.github.work import VisitThread
from bot.settings.labels import WAITING_LABELS
from bot.settings.policy import Policy
from bot.triage.stale.clock import INACTIVE, WAITING, rules_for, stale_label
from bot.triage.stale.exemptions import inactivity_for, is_waiting
from bot.triage.thread import Thread


class _Numbered(Struct):
    number: int


class _IssueEvent(api_fields.TimelineItem):
    issue: _Numbered | None = None


def due_threads(repository: Repository, policy: Policy) -> list[VisitThread]:
    """All are collected before any is changed, since closing one shifts the pages."""
    now = repository.clock()
    due: list[Thread] = []
    doubtful: dict[int, tuple[Thread, timedelta]] = {}
    noted = due_dates(repository, policy)
    for thread in _listed(repository, policy):
        if (period := _period(thread, policy)) is None:
            continue
        note = noted.get(thread.number)
        if note and (note.due_at or note.updated_at >= thread.updated_at):
            due += [thread] if note.due_at and note.due_at <= now else []
        elif thread.updated_at + period <= now:
            due.append(thread)
        elif thread.created_at + period <= now:
            doubtful[thread.number] = thread, period
    due += _not_lately_labelled(repository, policy, doubtful)
    due.sort(key=lambda thread: thread.updated_at)
    return [VisitThread(t.number, t.pull is not None, sweeping=True) for t in due[: policy.stale.most_per_sweep]]


def updated_threads(repository: Repository, since: datetime) -> list[VisitThread]:
    """Closed ones too, as a reply reopens what the bot closed."""
    # Newest first: a thread that changes meanwhile moves to a page already read, and makes no other be skipped.
    query = {"state": "all", "sort": "updated", "since": api_fields.timestamp(since)}
    issues = repository.api.items(f"{repository.path}/issues", api_fields.Issue, **query)
    return [VisitThread(issue.number, issue.pull_request is not None) for issue in issues if issue.updated_at >= since]


def _listed(repository: Repository, policy: Policy) -> Iterator[Thread]:
    stale = policy.stale
    if not policy.features.sweeps:
        return
    queries: list[dict[str, str]] = [{}]
    if not (stale.inactive_issues or stale.inactive_pull_requests):
        existing = repository.labels(fresh=True)
        names = {name for label in WAITING_LABELS if (name := existing.get((policy.label(label) or "").lower()))}
        # The filter splits a name at its commas.
        queries = [{}] if any("," in name for name in names) else [{"labels": name} for name in sorted(names)]
    path = f"{repository.path}/issues"
    issues = {
        issue.number: issue for query in queries for issue in repository.api.items(path, api_fields.Issue, **query)
    }
    yield from (thread_from(issue, (), repository.bot) for issue in issues.values())


def _period(thread: Thread, policy: Policy) -> timedelta | None:
    """The shortest quiet spell after which something can be due here."""
    kinds = [WAITING] * is_waiting(thread, policy) + [INACTIVE] * bool(inactivity_for(thread, policy))
    days = []
    for rules in (rules_for(kind, thread, policy) for kind in kinds):
        marked = thread.has_label(stale_label(rules, policy)) and rules.close_after_days is not None
        days += [rules.remind_after_days, *([rules.close_after_days or 0] if marked else [])]
    return timedelta(days=min(days)) if days else None


def _not_lately_labelled(
    repository: Repository, policy: Policy, doubtful: dict[int, tuple[Thread, timedelta]]
) -> list[Thread]:
    """These threads changed lately, but perhaps only by a bot, which must not put off a reminder.

    Most changed because their wait began or their reminder was posted. The repository's event list shows
    that for many at once; it is read no further than rereading the threads would cost.
    """
    if not doubtful:
        return []
    now = repository.clock()
    oldest = now - max(period for _, period in doubtful.values())
    clock_labels = {(policy.label(label) or "").lower() for label in (*WAITING_LABELS, "stale")}
    events = islice(repository.api.items(f"{repository.path}/issues/events", _IssueEvent), 100 * len(doubtful))
    left = dict(doubtful)
    try:
        for event in takewhile(lambda event: (event.created_at or now) > oldest, events):
            starts_clock = event.event == "labeled" and event.label and event.label.name.lower() in clock_labels
            number = event.issue.number if event.issue else 0
            if starts_clock and number in left and (event.created_at or now) + left[number][1] > now:
                del left[number]
            if not left:
                break
    except NotFound:
        pass
    return [thread for thread, _ in left.values()]
