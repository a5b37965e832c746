"""Running each command once: who may, and when it is spent."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from itertools import groupby

from msgspec.structs import replace

from bot.triage.actions import Action, AddLabels, Assign, Close, EditComment, React, RemoveLabel, Reopen, Unassign
from bot.triage.case import Case
from bot.triage.commands.parser import Invocation
from bot.triage.commands.registry import COMMANDS, STATE, Command, Topic
from bot.triage.commands.responses import Mistake
from bot.triage.marker import Marker, digest
from bot.triage.thread import Comment, Person, Thread

MOST_A_DAY = 10  # comments with commands, from one outsider on one thread
_FRESH_FOR = timedelta(minutes=10)

_TOPIC_OF_EVENT = {
    "labeled": "label",
    "unlabeled": "label",
    "assigned": "assignee",
    "unassigned": "assignee",
    "closed": "state",
    "reopened": "state",
}


class Refusal(Mistake):
    """For lack of rights."""


def run_commands(case: Case) -> list[Action]:
    actions: list[Action] = []
    for comment, unspent, touched in list(_still_to_run(case)):
        steps = _run_comment(case, comment, unspent, touched)
        actions += steps
        case = case.after(steps)
    return actions


def has_commands_to_run(case: Case) -> bool:
    return any(_still_to_run(case))


def _still_to_run(case: Case) -> Iterator[tuple[Comment, list[Invocation], set[Topic]]]:
    """Each comment's unspent commands, and what has changed on the thread since it was written."""
    unedited = (i for i in case.invocations if not i.comment.edited)
    known = (i for i in unedited if i.name in COMMANDS and i.comment.at >= case.installed_at)
    by_author: defaultdict[Person, list[Comment]] = defaultdict(list)
    for comment, invocations in groupby(known, key=lambda invocation: invocation.comment):
        is_flood = _is_flood(case, comment, by_author[comment.author])
        by_author[comment.author].append(comment)
        if is_flood:
            continue
        touched = _touched_since(case.thread, comment)
        unspent = [invocation for invocation in invocations if not _is_spent(case, invocation, touched)]
        if unspent and not case.facts.has_our_reaction(comment):
            yield comment, unspent, touched


def _run_comment(case: Case, comment: Comment, unspent: list[Invocation], touched: set[Topic]) -> list[Action]:
    actions: list[Action] = []
    mistakes: dict[Invocation, Mistake] = {}
    fresh = False
    for invocation in unspent:
        begun = _is_answered(case, invocation) or bool(touched & _topics(case, invocation))
        try:
            steps = _run(case, COMMANDS[invocation.name], invocation)
        except Mistake as mistake:
            if not begun:
                mistakes[invocation] = mistake
            continue
        if begun:
            steps = [rest for step in steps for rest in _unfinished(step, touched)]
        fresh = fresh or not begun
        actions += steps
        case = case.after(steps)
    if mistakes:
        return [*actions, *_explain(case, comment, mistakes), React(comment.id, "confused", reason="mistake")]
    return [*actions, React(comment.id, "+1", reason="command done")] if actions or fresh else []


def _run(case: Case, command: Command, invocation: Invocation) -> list[Action]:
    author = invocation.comment.author
    if not (command.reporter and case.thread.is_reporter(author)) and case.facts.role(author) < command.role:
        raise Refusal("mistake_no_rights", who=command.who)
    if invocation.argument and not command.argument:
        raise Mistake("mistake_extra_words")
    if command.argument[:1] not in ("", "[") and not invocation.words:
        raise Mistake("mistake_missing_words", syntax=case.policy.slash + command.syntax)
    return command.run(case, invocation)


def _explain(case: Case, comment: Comment, mistakes: dict[Invocation, Mistake]) -> list[Action]:
    say, author = case.policy.say, comment.author
    lines = {
        say("mistake", command=f"`{case.policy.slash}{invocation.name}`", problem=say(why.message, **why.values))
        for invocation, why in mistakes.items()
    }
    text = "\n\n".join(sorted(lines))
    # Anyone can comment, so outsiders are not told twice; the reaction says it after that.
    if all(isinstance(mistake, Refusal) for mistake in mistakes.values()):
        key = _refusal_key(author)
    else:
        key = str(comment.id) if case.is_maintainer(author) else digest(author.login, text)
    marker = Marker(kind="mistake", key=key, commands=tuple(invocation.id for invocation in mistakes))
    return case.post_once(marker, text, reason="mistake in a command")


def _refusal_key(person: Person) -> str:
    return digest(person.login)


def _is_flood(case: Case, comment: Comment, earlier: list[Comment]) -> bool:
    """`earlier` are its author's comments with commands. Even a reaction is a write that other threads wait for."""
    if len(earlier) < MOST_A_DAY or comment.at - earlier[-MOST_A_DAY].at >= timedelta(days=1):
        return False
    if not case.is_maintainer(comment.author):
        return True
    # An ignored command is not marked as spent, and must not run when its author gets the rights later.
    was_refused = any(marker.key == _refusal_key(comment.author) for _, marker in case.thread.marked("mistake"))
    return was_refused and case.now - comment.at > _FRESH_FOR


def _is_spent(case: Case, invocation: Invocation, touched: set[Topic]) -> bool:
    """A command changes the thread last, so a reply alone does not show that such a command was finished."""
    if _is_answered(case, invocation, "mistake"):
        return True
    topics = _topics(case, invocation)
    return topics <= touched if topics else _is_answered(case, invocation)


def _is_answered(case: Case, invocation: Invocation, *kinds: str) -> bool:
    return any(invocation.id in marker.commands for _, marker in case.thread.marked(*kinds))


def _topics(case: Case, invocation: Invocation) -> set[Topic]:
    return set(COMMANDS[invocation.name].changes(case, invocation))


def _touched_since(thread: Thread, comment: Comment) -> set[Topic]:
    later = (event for event in thread.events if event.order > comment.order and event.kind in _TOPIC_OF_EVENT)
    return {(_TOPIC_OF_EVENT[event.kind], event.subject) for event in later}


def _unfinished(action: Action, touched: set[Topic]) -> list[Action]:
    """What is left of a command that a crash cut short: the changes that nobody has made or undone since."""
    match action:
        case AddLabels(names) if left := tuple(name for name in names if ("label", name.lower()) not in touched):
            return [replace(action, names=left)]
        case Assign(logins) | Unassign(logins) if left := tuple(n for n in logins if ("assignee", n) not in touched):
            return [replace(action, logins=left)]
        case RemoveLabel(name) if ("label", name.lower()) not in touched:
            return [action]
        case Close() | Reopen() if STATE not in touched:
            return [action]
        case EditComment():
            return [action]
    return []
