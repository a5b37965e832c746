"""Whose turn it is in a thread, and what became of the bot's replies."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from bot.posts.follow_ups import News, read_follow_up
from bot.settings.labels import WAITING_LABELS
from bot.triage.case import Case
from bot.triage.inbox.entries import Fate, NeedReason
from bot.triage.label_owners import history
from bot.triage.marker import Marker, error_digest
from bot.triage.thread import OPENING_POST, Comment, Event

Moment = Event | Comment

_ANSWERING_COMMANDS = ("needs-log", "needs-info", "fix", "reply")


class Feedback(Struct, frozen=True):
    fate: Fate
    moment: Moment


class MaintainersTurn(Struct, frozen=True):
    """Why it is a maintainer's turn, and since when."""

    reason: NeedReason
    since: Moment


def news_in(comment: Comment) -> News:
    return read_follow_up(comment.body).news


def reporter_replies(case: Case) -> list[Comment]:
    return [comment for comment in case.follow_ups if case.thread.is_reporter(comment.author)]


def solving_reply(case: Case) -> Comment | None:
    """The reply in which the reporter calls it solved, unless they take that back or a person reopens the thread."""
    for comment in reversed(reporter_replies(case)):
        news = news_in(comment)
        cause = case.diagnosis.cause
        if news == "solved" and not (cause and cause.attachment and cause.post == str(comment.id)):
            later = (event for event in case.thread.events if event.order > comment.order)
            return None if any(event.kind == "reopened" and not event.actor.is_bot for event in later) else comment
        if news in ("failing", "moved-on") or str(comment.id) in case.diagnosis.posts_with_output:
            return None
    return None


def maintainer_words(case: Case, after: Moment | None = None) -> Iterator[Comment]:
    """Their replies, and their commands that answer the reporter, newest first."""
    commands = (each.comment for each in case.invocations if each.name in _ANSWERING_COMMANDS)
    comments = (comment for comment in (*case.follow_ups, *commands) if not after or comment.order > after.order)
    newest_first = sorted(comments, key=lambda comment: -comment.order)
    return (comment for comment in newest_first if case.is_maintainer(comment.author))


def maintainer_took_over(case: Case, request: Moment) -> bool:
    """Whether a maintainer has replied or triaged since the bot's request, without asking for output too."""
    if last_word := next(maintainer_words(case, after=request), None):
        return not read_follow_up(last_word.body).asks_for_output
    waiting = {(case.policy.label(label) or "").lower() for label in (*WAITING_LABELS, "stale", "keep-open")}
    later = (event for event in case.thread.events if event.order > request.order)
    triage = (e for e in later if e.kind in ("labeled", "assigned", "milestoned") and e.subject not in waiting)
    return any(case.is_maintainer(event.actor) for event in triage)


def feedback(case: Case, comment: Comment, marker: Marker) -> Feedback | None:
    """On a diagnosis comment of ours. Bad news outweighs good: a later success may have had another cause."""
    if marker.kind == "withdrawn":
        return Feedback("withdrawn", comment)
    signs = [*_thumbs(case, comment), *(_words if marker.items else _log)(case, comment, marker)]
    return min(signs, key=lambda sign: (sign.fate != "failed", sign.moment.order), default=None)


def setback(case: Case) -> MaintainersTurn | None:
    """Why the last answer that the bot gave no longer applies."""
    answers = [(comment, marker) for comment, marker in case.thread.marked("diagnosis") if marker.items]
    if not answers:
        return None
    comment, marker = answers[-1]
    if source := _new_error_in(case, comment, marker):
        return MaintainersTurn("new-error", source)
    if moved_on := next((reply for reply in _answers_to(case, comment) if news_in(reply) == "moved-on"), None):
        return MaintainersTurn("new-error", moved_on)
    signs = (*_thumbs(case, comment, "reporter"), *_words(case, comment, marker))
    failures = (MaintainersTurn("did-not-help", sign.moment) for sign in signs if sign.fate == "failed")
    return min(failures, key=lambda need: need.since.order, default=None)


def need_for_maintainer(case: Case) -> MaintainersTurn | None:
    """The bot has nothing more to offer, and no maintainer has looked since."""
    need = setback(case) or _unanswered_log(case)
    if not need or solving_reply(case):
        return None
    is_asked_back = any(marker.asks and c.order > need.since.order for c, marker in case.thread.marked("diagnosis"))
    removals = (e for e in history(case, "needs-maintainer") if e.kind == "unlabeled" and e.actor != case.bot)
    # A reaction shares its place with whatever happened in the same second.
    looks: list[Moment] = [*removals, *maintainer_words(case)]
    is_seen = any(look.order >= need.since.order for look in looks)
    return None if is_seen or (is_asked_back and any(map(case.has, WAITING_LABELS))) else need


def _thumbs(case: Case, comment: Comment, of: Literal["reporter", "both"] = "both") -> Iterator[Feedback]:
    """The reporter's and the maintainers'. Nobody else's counts."""
    thread = case.thread
    for thumb in case.facts.thumbs(comment) if comment.thumbs else ():
        if thread.is_reporter(thumb.person) or (of == "both" and case.is_maintainer(thumb.person)):
            before = (moment.order for moment in thread.comments + thread.events if moment.at <= thumb.at)
            reaction = Event(kind="reacted", order=max(before, default=0), at=thumb.at, actor=thumb.person)
            yield Feedback("helped" if thumb.is_up else "failed", reaction)


def _answers_to(case: Case, comment: Comment) -> list[Comment]:
    """The reporter's replies, until the bot or a maintainer says something else that they may be about."""
    replies = [reply for reply in reporter_replies(case) if reply.order > comment.order]
    if not replies:
        return []
    ours = (later for later, _ in case.thread.marked("diagnosis", "withdrawn") if later.order > comment.order)
    ends = [later.order for later in (*ours, *maintainer_words(case, after=comment))]
    return [reply for reply in replies if all(reply.order < end for end in ends)]


def _words(case: Case, comment: Comment, marker: Marker) -> Iterator[Feedback]:
    new_errors = {later.post for _, later in case.thread.marked("diagnosis") if later.signature != marker.signature}
    for reply in _answers_to(case, comment):
        news = news_in(reply)
        if news in ("solved", "moved-on"):
            yield Feedback("helped", reply)
        if news == "moved-on" or str(reply.id) in new_errors or reply == _new_error_in(case, comment, marker):
            return
        if news == "failing":
            yield Feedback("failed", reply)


def _log(case: Case, comment: Comment, marker: Marker) -> Iterator[Feedback]:
    """A request has helped when the output came."""
    if marker.asks or not marker.key:
        yield from (Feedback("helped", log) for log in _logs_after(case, comment))


def _logs_after(case: Case, moment: Moment) -> list[Comment]:
    with_output = case.diagnosis.posts_with_output
    return [c for c in case.thread.human_comments if str(c.id) in with_output and c.order > moment.order]


def _new_error_in(case: Case, comment: Comment, marker: Marker) -> Comment | None:
    """The later comment that shows another error than the one that we answered."""
    cause = case.diagnosis.cause
    source = case.thread.comment(cause.post) if cause and error_digest(cause) != marker.signature else None
    return source if source and source.order > comment.order else None


def _unanswered_log(case: Case) -> MaintainersTurn | None:
    changes = history(case, "needs-log")
    request = next((event for event in reversed(changes) if event.kind == "labeled"), None)
    if not request or case.has("needs-log"):
        return None
    if any(marker.items and comment.order > request.order for comment, marker in case.thread.marked("diagnosis")):
        return None
    if logs := _logs_after(case, request):
        return MaintainersTurn("log-came", logs[0])
    # The timeline has no edits, so the end of the wait stands for the one that brought the log.
    came_by_edit = OPENING_POST in case.diagnosis.posts_with_output and changes[-1].actor == case.bot
    if came_by_edit and not maintainer_took_over(case, request):
        return MaintainersTurn("log-came", changes[-1])
    return None
