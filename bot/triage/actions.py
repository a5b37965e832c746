"""Everything that the bot can do to a thread, and the thread that results."""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal, assert_never

from msgspec import Struct
from msgspec.structs import replace

from bot.triage.marker import read_marker
from bot.triage.thread import Comment, Event, Person, Thread


class _ActionBase(Struct, frozen=True, kw_only=True):
    reason: str  # for the audit log, so never a reporter's text


class PostComment(_ActionBase, frozen=True):
    body: str


class EditComment(_ActionBase, frozen=True):
    comment_id: int  # -1 for the first comment posted by the same list of actions, and so on
    body: str


class AddLabels(_ActionBase, frozen=True):
    names: tuple[str, ...]


class RemoveLabel(_ActionBase, frozen=True):
    name: str


class Close(_ActionBase, frozen=True):
    state_reason: Literal["completed", "not_planned", "duplicate"]
    duplicate_id: int | None = None


class Reopen(_ActionBase, frozen=True):
    pass


class Assign(_ActionBase, frozen=True):
    logins: tuple[str, ...]


class Unassign(_ActionBase, frozen=True):
    logins: tuple[str, ...]


class React(_ActionBase, frozen=True):
    comment_id: int
    content: Literal["+1", "confused"]


class CountWrong(_ActionBase, frozen=True):
    """For the log and the metrics; nothing changes on GitHub."""

    rule: str


Action = PostComment | EditComment | AddLabels | RemoveLabel | Close | Reopen | Assign | Unassign | React | CountWrong


def after(thread: Thread, action: Action, bot: Person, now: datetime) -> Thread:
    """The thread as GitHub will show it once the bot has done this."""
    order = max((item.order for item in thread.comments + thread.events), default=0) + 1

    def with_events(kind: str, subjects: Iterable[str] = ("",)) -> Thread:
        events = (Event(kind=kind, order=order, at=now, actor=bot, subject=subject) for subject in subjects)
        return replace(thread, events=(*thread.events, *events))

    match action:
        case PostComment(body):
            id = -1 - sum(comment.id < 0 for comment in thread.comments)
            new = Comment(id=id, order=order, at=now, updated_at=now, author=bot, body=body, marker=read_marker(body))
            return replace(thread, comments=(*thread.comments, new))
        case EditComment(id, body):

            def edited(comments: Iterable[Comment]) -> tuple[Comment, ...]:
                return tuple(replace(c, body=body, marker=read_marker(body)) if c.id == id else c for c in comments)

            return replace(thread, comments=edited(thread.comments), hidden=edited(thread.hidden))
        case AddLabels(names):
            return replace(with_events("labeled", _lower(names)), labels=thread.labels | _lower(names))
        case RemoveLabel(name):
            return replace(with_events("unlabeled", _lower([name])), labels=thread.labels - _lower([name]))
        case Close():
            return replace(with_events("closed"), is_open=False)
        case Reopen():
            return replace(with_events("reopened"), is_open=True)
        case Assign(logins):
            return replace(with_events("assigned", _lower(logins)), assignees=thread.assignees | _lower(logins))
        case Unassign(logins):
            return replace(with_events("unassigned", _lower(logins)), assignees=thread.assignees - _lower(logins))
        case React() | CountWrong():
            return thread
        case _:
            assert_never(action)


def _lower(names: Iterable[str]) -> frozenset[str]:
    return frozenset(name.lower() for name in names)
