"""Every command: its syntax, who may use it, and what it does. `/help` and the docs are made from this."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from bot.triage.actions import Action
from bot.triage.case import Case
from bot.triage.commands import housekeeping, remembering, replying
from bot.triage.commands.parser import Invocation
from bot.triage.label_owners import labels_commanded
from bot.triage.marker import Marker, digest
from bot.triage.quoting import joined
from bot.triage.repository_facts import Role

Topic = tuple[str, str]
STATE: Topic = ("state", "")


def _labels(case: Case, invocation: Invocation) -> Iterable[Topic]:
    return (("label", name) for name in labels_commanded(case, invocation))


def _assignees(case: Case, invocation: Invocation) -> Iterable[Topic]:
    return (("assignee", login) for login in housekeeping.named_people(invocation))


def _state(case: Case, invocation: Invocation) -> Iterable[Topic]:
    return [STATE]


class Command(Struct, frozen=True):
    syntax: str  # the argument is in brackets where it is optional
    help: str
    run: Callable[[Case, Invocation], list[Action]]
    changes: Callable[[Case, Invocation], Iterable[Topic]] = _labels
    role: Role = Role.TRIAGE
    reporter: bool = False  # whether the reporter may use it too

    @property
    def name(self) -> str:
        return self.syntax.partition(" ")[0]

    @property
    def argument(self) -> str:
        return self.syntax.partition(" ")[2]

    @property
    def who(self) -> str:
        return f"{self.role.name.lower()} access{', or the reporter' if self.reporter else ''}"


def help_table(slash: str = "/") -> str:
    rows = (f"| `{slash}{command.syntax}` | {command.help} | {command.who} |" for command in COMMANDS.values())
    return "\n".join(("| Command | What it does | Who |", "|---|---|---|", *rows))


def _help(case: Case, invocation: Invocation) -> list[Action]:
    """Once in a thread, unless the list changes."""
    names = ", ".join(f"`{name}`" for name in case.policy.replies)
    text = joined(help_table(case.policy.slash), case.policy.say("saved_replies", names=names) if names else "")
    return case.post_once(Marker(kind="reply", key=digest(text), commands=(invocation.id,)), text, reason="/help")


COMMANDS = {
    command.name: command
    for command in (
        Command("diagnose", "Post the diagnosis now.", replying.post_diagnosis, reporter=True),
        Command("needs-log [what]", "Ask for a log and wait for it.", replying.needs_log),
        Command("needs-info [what]", "Ask for details and wait for a reply.", replying.needs_info),
        Command("label NAME...", "Add existing labels. Put a name with spaces in quotes.", housekeeping.label),
        Command("unlabel NAME...", "Remove labels.", housekeeping.unlabel),
        Command("assign [@user...]", "Assign people, or yourself.", housekeeping.assign, _assignees),
        Command("unassign [@user...]", "Unassign people, or yourself.", housekeeping.unassign, _assignees),
        Command("fix ID", "Post a known fix.", replying.fix),
        Command("reply NAME", "Post a saved reply.", replying.reply),
        Command("duplicate #N", "Close as a duplicate of that issue.", housekeeping.duplicate, _state),
        Command("close [not-planned]", "Close the thread.", housekeeping.close, _state, reporter=True),
        Command(
            "reopen",
            "Reopen it. A reporter cannot reopen what a maintainer closed.",
            housekeeping.reopen,
            _state,
            reporter=True,
        ),
        Command("keep", "Never mark it as stale or close it as stale.", housekeeping.keep),
        Command("mute", "Stop diagnoses here. Policy notes and reminders continue.", housekeeping.mute, reporter=True),
        Command("unmute", "Allow them again.", housekeeping.unmute),
        Command("wrong", "Remove the diagnosis and its labels permanently.", replying.wrong),
        Command("similar", "List related issues and parts of the docs.", remembering.similar, reporter=True),
        Command(
            "remember ANSWER",
            "Save this answer for later reports of this error or question.",
            remembering.remember,
            role=Role.WRITE,
        ),
        Command("forget", "Stop giving the answer remembered here.", remembering.forget, role=Role.WRITE),
        Command("help", "List the commands.", _help, reporter=True),
    )
}
