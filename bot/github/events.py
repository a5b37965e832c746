"""Which events call for work. An event says only where to look; what is there is always read afresh."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct

from bot.github.api_fields import User, person
from bot.github.work import ChangedConfig, FinishedRun, RefreshInbox, VisitThread, Work
from bot.github.workflow_runs import EVENTS_OF_A_CHANGE
from bot.settings.problem_messages import PATH
from bot.triage.inbox.ticks import is_inbox_text, ticks_in

_TAKING_ON = {"assigned", "milestoned"}  # these can only end a `stale`
_OF_ANY_THREAD = {"opened", "edited", "reopened", "labeled", "unlabeled", "unlocked", *_TAKING_ON}
_THREAD_ACTIONS = {
    "issues": _OF_ANY_THREAD | {"closed", "locked"},  # these take it out of the inbox
    "issue_comment": {"created", "edited", "deleted"},
    "pull_request": _OF_ANY_THREAD | {"synchronize", "ready_for_review"},
}
EVENTS = (*_THREAD_ACTIONS, "workflow_run", "push")
_MOST_COMMITS, _MOST_PATHS = 2048, 3000  # GitHub cuts a push's lists here


class _PayloadId(Struct):
    id: int


class _PayloadRepo(Struct):
    id: int
    full_name: str
    default_branch: str | None = None


class _PayloadThread(Struct):
    number: int
    body: str | None = None
    user: User | None = None
    updated_at: datetime | None = None
    pull_request: dict[str, Any] | None = None
    labels: list[msgspec.Raw] | None = None


class _FieldChange(Struct):
    before: str | None = msgspec.field(name="from", default=None)


class _PayloadRun(Struct):
    event: str
    head_sha: str
    conclusion: str | None = None
    head_branch: str | None = None
    head_repository: _PayloadRepo | None = None


class _Commit(Struct):
    added: list[str] = []
    modified: list[str] = []
    removed: list[str] = []


class Payload(Struct):
    action: str = ""
    sender: User | None = None
    installation: _PayloadId | None = None
    repository: _PayloadRepo | None = None
    issue: _PayloadThread | None = None
    pull_request: _PayloadThread | None = None
    comment: _PayloadId | None = None
    workflow_run: _PayloadRun | None = None
    ref: str | None = None
    forced: bool = False
    commits: list[_Commit] | None = None
    changes: dict[str, msgspec.Raw] | None = None


read_payload = msgspec.json.Decoder(Payload).decode


def work_for(event: str, payload: Payload) -> Work | None:
    if event == "push":
        return ChangedConfig() if may_change(payload, lambda path: path == PATH) else None
    if event == "workflow_run":
        return _finished_run(payload.workflow_run) if payload.workflow_run and payload.action == "completed" else None
    thread, sender = payload.issue or payload.pull_request, person(payload.sender)
    if not thread or payload.action not in _THREAD_ACTIONS.get(event, ()):
        return None
    if person(thread.user).is_bot and is_inbox_text(f"{thread.body} {_body_before(payload)}"):
        return _inbox_work(payload, thread) if event == "issues" and not sender.is_bot else None
    if payload.action in _TAKING_ON and not thread.labels:
        return None
    # What bots write, this one included, is never evidence or a command; but a bot may open an issue with a log.
    if sender.is_bot and payload.action != "opened":
        return None
    edited = event != "issue_comment" and "body" in (payload.changes or ()) and sender == person(thread.user)
    is_pull = event == "pull_request" or thread.pull_request is not None
    return VisitThread(thread.number, is_pull, thread.updated_at if edited else None)


def _body_before(payload: Payload) -> str:
    """Empty where the server only says that the body changed."""
    raw = (payload.changes or {}).get("body")
    change = msgspec.json.decode(raw, type=_FieldChange | bool | None) if raw else None
    return (change.before or "") if isinstance(change, _FieldChange) else ""


def _inbox_work(payload: Payload, inbox: _PayloadThread) -> RefreshInbox | None:
    """Ticks are taken from the event, since an edit of ours may overwrite them before we read the issue."""
    if payload.action == "edited":
        ticks = ticks_in(inbox.body or "") - ticks_in(_body_before(payload))
        return RefreshInbox("edited", inbox.number, tuple(sorted(ticks)), person(payload.sender).login)
    return RefreshInbox("reopened", inbox.number) if payload.action == "reopened" else None


def _finished_run(run: _PayloadRun) -> FinishedRun | None:
    if run.event not in EVENTS_OF_A_CHANGE or run.conclusion in ("cancelled", "skipped"):
        return None
    owner = run.head_repository.full_name.partition("/")[0] if run.head_repository else None
    return FinishedRun(run.head_sha, f"{owner}:{run.head_branch}") if owner and run.head_branch else None


def removed_issue(event: str, payload: Payload) -> int | None:
    is_removal = event == "issues" and payload.action in ("deleted", "transferred")
    return payload.issue.number if is_removal and payload.issue else None


def may_change(push: Payload, is_wanted: Callable[[str], bool]) -> bool:
    """Whether it may have changed such a path on the default branch."""
    if not push.repository or push.ref != f"refs/heads/{push.repository.default_branch}":
        return False
    changes = [[*commit.added, *commit.modified, *commit.removed] for commit in push.commits or ()]
    # The payload that an Action gets names no paths.
    is_listed = not push.forced and 0 < len(changes) < _MOST_COMMITS
    return not is_listed or any(not 0 < len(paths) < _MOST_PATHS or any(map(is_wanted, paths)) for paths in changes)
