"""Commands that change a thread's labels, assignees and state."""

import re

from bot.settings.labels import MUTED
from bot.triage.actions import Action, Assign, Close, Reopen, Unassign
from bot.triage.case import Case
from bot.triage.commands.parser import Invocation
from bot.triage.commands.responses import Mistake, answer, label_of
from bot.triage.label_owners import named_labels
from bot.triage.quoting import code
from bot.triage.thread import Person

_LOGIN = re.compile(r"[a-z0-9][\w-]{0,38}", re.ASCII)
_ISSUE = re.compile(r"(?:of )?#?([0-9]{1,9})")


def label(case: Case, invocation: Invocation) -> list[Action]:
    return case.add_named(_known_labels(case, invocation), "/label")


def unlabel(case: Case, invocation: Invocation) -> list[Action]:
    return case.remove_named(_known_labels(case, invocation), "/unlabel")


def _known_labels(case: Case, invocation: Invocation) -> list[str]:
    """GitHub would create an unknown label, so that every typo became one."""
    known = []
    for name in named_labels(case, invocation):
        if not (spelled := case.facts.existing_label(name) or case.policy.own_labels.get(name.lower())):
            raise Mistake("mistake_unknown_label", name=code(name))
        known.append(spelled)
    return known


def named_people(invocation: Invocation) -> list[str]:
    author = invocation.comment.author.login
    return [(author if word == "me" else word.lstrip("@")).lower() for word in invocation.words or [author]]


def assign(case: Case, invocation: Invocation) -> list[Action]:
    thread = case.thread
    present = {person.login.lower() for person in (thread.author, *(c.author for c in thread.human_comments))}
    logins = tuple(login for login in dict.fromkeys(named_people(invocation)) if login not in thread.assignees)
    for login in logins:
        # GitHub drops anyone else without a word.
        if not _LOGIN.fullmatch(login) or not (login in present or case.is_maintainer(Person(login))):
            raise Mistake("mistake_assignee", name=code(login))
    return [Assign(logins, reason="/assign")] if logins else []


def unassign(case: Case, invocation: Invocation) -> list[Action]:
    logins = tuple(sorted(case.thread.assignees.intersection(named_people(invocation))))
    return [Unassign(logins, reason="/unassign")] if logins else []


def close(case: Case, invocation: Invocation) -> list[Action]:
    how = re.sub(r"[ _]", "-", invocation.argument.lower())
    if how not in ("", "completed", "not-planned"):
        raise Mistake("mistake_close_reason")
    closing = Close("not_planned" if how == "not-planned" else "completed", reason="/close")
    return [closing] if case.thread.is_open else []


def reopen(case: Case, invocation: Invocation) -> list[Action]:
    if case.thread.is_open:
        return []
    if case.thread.last_event("merged"):
        raise Mistake("mistake_merged")
    if not case.is_maintainer(invocation.comment.author) and not _reporter_may_reopen(case):
        raise Mistake("mistake_closed_by_maintainer")
    return [Reopen(reason="/reopen")]


def _reporter_may_reopen(case: Case) -> bool:
    thread = case.thread
    if not (closed := thread.last_event("closed")):
        return False
    if closed.actor != case.bot:
        return thread.is_reporter(closed.actor) or closed.actor.is_bot
    # We closed it, on someone's word or in a sweep, at some point since it was last opened.
    opened = thread.last_event("reopened")
    span = range(opened.order if opened else 0, closed.order)
    if any(command.comment.order in span for command in case.by_maintainers("close", "duplicate")):
        return False
    closes = (i.comment for i in case.invocations if i.name == "close" and not i.comment.edited)
    own_word = (comment for comment in closes if thread.is_reporter(comment.author))
    return any(comment.order in span for comment in (*own_word, *(note for note, _ in thread.marked("closing"))))


def duplicate(case: Case, invocation: Invocation) -> list[Action]:
    address = rf"(?i){re.escape(case.facts.web_url)}/(?:issues|pull)/([0-9]+)/?(?:#[\w-]*)?$"
    if not (found := _ISSUE.fullmatch(re.sub(address, r"#\1", invocation.argument))):
        raise Mistake("mistake_issue_number")
    number = int(found[1])
    if number == case.thread.number:
        raise Mistake("mistake_same_issue")
    if not (original := case.facts.other_issue(number)):
        raise Mistake("mistake_unknown_issue", number=number)
    if original.is_duplicate:
        raise Mistake("mistake_also_duplicate", number=number)
    closing = [Close("duplicate", original.id, reason="/duplicate")] if case.thread.is_open else []
    return [*answer(case, invocation, case.policy.say("duplicate", number=number)), *closing]


def keep(case: Case, invocation: Invocation) -> list[Action]:
    label_of(case, "keep-open")
    return case.add("keep-open", reason="/keep") + case.remove("stale", reason="/keep")


def mute(case: Case, invocation: Invocation) -> list[Action]:
    label_of(case, MUTED)
    return case.add(MUTED, reason="/mute")


def unmute(case: Case, invocation: Invocation) -> list[Action]:
    return case.remove(MUTED, reason="/unmute")
