"""Reminding, closing, and taking both back when the answer comes."""

from bot.triage.actions import Action, Close, Reopen
from bot.triage.case import Case
from bot.triage.marker import Marker
from bot.triage.stale.clock import (
    WAITING,
    Clock,
    due_at,
    reminder_for,
    rules_for,
    running_clock,
    stale_label,
    was_answered,
    was_commanded,
)
from bot.triage.thread import Comment
from bot.triage.turns import news_in, solving_reply
from bot.triage.waiting import promise_after


def remind_or_close(case: Case) -> list[Action]:
    if not (clock := running_clock(case)):
        return []
    due = due_at(case)
    is_due = due is not None and due <= case.now
    if not (reminder := reminder_for(case, clock)):
        posted = _remind(case, clock) if is_due else []
        return [*posted, *_mark(case, clock)] if posted else []
    label = stale_label(clock.rules, case.policy)
    was_marked = not label or any(event.order > reminder.order for event in case.thread.label_events(label))
    return ([] if was_marked else _mark(case, clock)) + (_close(case, clock) if is_due else [])


def reopen_on_reply(case: Case) -> list[Action]:
    """Whoever can only read a repository cannot reopen what someone else closed."""
    thread, last = case.thread, _last_reminder(case)
    closed = thread.last_event("closed")
    if thread.is_open or not last or not closed or closed.actor != case.bot:
        return []
    reminder, kind = last
    noted = any(reminder.order < note.order < closed.order for note, _ in thread.marked("closing"))
    reopened = any(event.kind == "reopened" and event.order > reminder.order for event in thread.events)
    commanded = any(i.comment.order > reminder.order for i in case.by_maintainers("close", "duplicate"))
    if not noted or reopened or commanded or not _is_wanted_open(case, kind, reminder):
        return []
    return [Reopen(reason="a reply came after the close")]


def unstale(case: Case) -> list[Action]:
    if not case.thread.is_open or not (last := _last_reminder(case)):
        return []
    rules, clock = rules_for(last[1], case.thread, case.policy), running_clock(case)
    label = stale_label(rules, case.policy)
    if (clock and reminder_for(case, clock)) or not rules.unstale_on_activity or not _set_by_us(case, label):
        return []
    close_label = rules.close_label if _set_by_us(case, rules.close_label) else None
    reason = "the clock stopped"
    outdated = (*rules.remove_when_unstale, close_label, label)
    return case.add_named(rules.add_when_unstale, reason) + case.remove_named(outdated, reason)


def _is_wanted_open(case: Case, kind: str, reminder: Comment) -> bool:
    """Whoever replies that it is solved does not want that."""
    if not solving_reply(case) and (was_answered(case, WAITING, reminder) or promise_after(case, reminder)):
        return True
    later = (reply for reply in case.follow_ups if reply.order > reminder.order and news_in(reply) != "solved")
    others = (reply for reply in later if not case.thread.is_reporter(reply.author))
    return kind != WAITING and any(not case.is_maintainer(reply.author) for reply in others)


def _remind(case: Case, clock: Clock) -> list[Action]:
    policy, rules = case.policy, clock.rules
    if clock.kind == WAITING:
        text = policy.say("reminder", reporter=case.thread.author.login, what=_awaited(case))
    else:
        text = rules.message or policy.say("inactive", days=f"{rules.remind_after_days:g}")
    if rules.close_after_days is not None and not rules.message:
        text += " " + policy.say("will_close", days=f"{rules.close_after_days:g}")
    marker = Marker(kind="reminder", key=clock.key, items=(clock.kind,))
    return case.post_once(marker, text, reason=f"{clock.kind} for {(case.now - clock.started).days} days")


def _mark(case: Case, clock: Clock) -> list[Action]:
    label = stale_label(clock.rules, case.policy)
    added = case.add_named([label], "reminded")
    return case.remove_named(clock.rules.remove_when_stale, "reminded") + added if added or not label else []


def _close(case: Case, clock: Clock) -> list[Action]:
    policy, rules, reason = case.policy, clock.rules, "no answer to the reminder"
    usual = policy.say("closing", what=_awaited(case)) if clock.kind == WAITING else policy.say("inactive_closing")
    note = case.post_once(Marker(kind="closing", key=clock.key), rules.close_message or usual, reason=reason)
    return [*note, *case.add_named([rules.close_label], reason), Close(rules.close_reason, reason=reason)]


def _awaited(case: Case) -> str:
    return case.policy.say("awaited_log" if case.has("needs-log") else "awaited_details")


def _last_reminder(case: Case) -> tuple[Comment, str] | None:
    reminders = case.thread.marked("reminder")
    return next(((comment, kind) for comment, marker in reversed(reminders) for kind in marker.items), None)


def _set_by_us(case: Case, name: str | None) -> bool:
    if not name or not case.thread.has_label(name) or was_commanded(case, "label", name):
        return False
    return any(event.actor == case.bot for event in case.thread.label_events(name)[-1:])
