"""Reading a thread afresh."""

from collections.abc import Iterable
from datetime import datetime
from heapq import merge

from bot.github import api_fields
from bot.github.api_fields import TimelineItem, person
from bot.github.errors import Gone, NotFound
from bot.github.repository import Repository
from bot.triage.marker import UnreadableMarker, read_marker
from bot.triage.thread import Comment, Event, Person, Pull, Thread

ACTIONS_BOT = Person("github-actions[bot]", is_bot=True)


def read_thread(repository: Repository, number: int, *, is_pull: bool = False) -> Thread:
    """Two calls for a thread of up to a hundred items."""
    issue = _read_issue(repository, number, is_pull)
    path = f"{repository.path}/issues/{number}"
    try:
        items = [item for item in repository.api.items(f"{path}/timeline", TimelineItem) if _time(item)]
    except NotFound:
        if not issue.head:
            raise
        items = []  # not every server keeps one for pull requests
    # GitHub's timeline holds the comments; where it lags or lacks them, they have a list of their own.
    if sum(item.event == "commented" for item in items) < issue.comments or (issue.head and not items):
        events = [item for item in items if item.event != "commented"]
        items = list(merge(repository.api.items(f"{path}/comments", TimelineItem), events, key=_time))  # type: ignore[arg-type]
    return thread_from(issue, items, repository.bot)


def _read_issue(repository: Repository, number: int, is_pull: bool) -> api_fields.Issue:
    kind = "pulls" if is_pull else "issues"
    issue = repository.api.get(f"{repository.path}/{kind}/{number}", api_fields.Issue)
    if issue.pull_request is not None and not is_pull:
        return _read_issue(repository, number, is_pull=True)

    def is_here() -> bool:
        return issue.url.lower().endswith(f"{repository.path}/{kind}/{number}".lower())

    # The read followed a redirect: either the repository was renamed, or the issue now belongs to another.
    if not is_here():
        repository.name = repository.api.get(f"/repositories/{repository.id}", api_fields.Repo).full_name
    if not is_here():
        raise Gone("the issue was transferred")
    return issue


def thread_from(issue: api_fields.Issue, items: Iterable[TimelineItem], bot: Person) -> Thread:
    comments: list[Comment] = []
    hidden: list[Comment] = []
    events = []
    has_unreadable_marker = False
    for order, item in enumerate(items):
        at, actor, body = _time(item) or issue.created_at, person(item.user or item.actor), item.body or ""
        if item.event != "commented":
            subject = item.label.name if item.label else item.assignee.login if item.assignee else ""
            events.append(Event(kind=item.event, order=order, at=at, actor=actor, subject=subject.lower()))
            continue
        try:
            marker = read_marker(body) if actor in (bot, ACTIONS_BOT) else None
        except UnreadableMarker:
            marker, has_unreadable_marker = None, True
        (comments if item.minimized is None else hidden).append(
            Comment(
                id=int(item.id or 0),
                order=order,
                at=at,
                updated_at=item.updated_at or at,
                author=actor,
                body=body,
                marker=marker,
                has_reactions=(item.reactions or {}).get("total_count") != 0,
                thumbs=item.thumbs,
            )
        )
    return Thread(
        number=issue.number,
        title=issue.title,
        body=issue.body or "",
        author=person(issue.user),
        created_at=issue.created_at,
        updated_at=issue.updated_at,
        is_open=issue.state == "open",
        state_reason=issue.state_reason,
        locked=issue.locked,
        labels=frozenset(label.name.lower() for label in issue.labels),
        assignees=frozenset(user.login.lower() for user in issue.assignees or ()),
        milestone=issue.milestone.title if issue.milestone else None,
        issue_type=issue.type.name if issue.type else None,
        votes=issue.reactions.get("+1", 0),
        pull=_pull(issue),
        comments=tuple(comments),
        hidden=tuple(hidden),
        events=tuple(events),
        has_unreadable_marker=has_unreadable_marker,
    )


def _pull(issue: api_fields.Issue) -> Pull | None:
    if not (issue.head and issue.base):
        # A list of issues tells little more of a pull request than that it is one.
        return (
            None if issue.pull_request is None else Pull(head_sha="", base="", from_fork=True, draft=bool(issue.draft))
        )
    from_fork = not (issue.head.repo and issue.base.repo and issue.head.repo.id == issue.base.repo.id)
    return Pull(head_sha=issue.head.sha, base=issue.base.ref, from_fork=from_fork, draft=bool(issue.draft))


def _time(item: TimelineItem) -> datetime | None:
    return item.created_at or item.submitted_at or (item.committer.date if item.committer else None)
