"""The one place where the bot makes up its mind."""

from collections.abc import Callable

from bot.triage.actions import Action
from bot.triage.case import Case
from bot.triage.commands.running import run_commands
from bot.triage.config_file.broken_notice import version_in
from bot.triage.diagnosis_comment import keep_comment
from bot.triage.diagnosis_labels import keep_labels, keep_needs_maintainer
from bot.triage.inbox.approval import do_what_is_ticked
from bot.triage.note_comments import close_unaccepted, post_notes, post_pull_notes
from bot.triage.pulls.ci import explain_ci, label_ci
from bot.triage.pulls.config_check import check_config
from bot.triage.stale.reminders import remind_or_close, reopen_on_reply, unstale
from bot.triage.taken_back import remove_lost_quotes
from bot.triage.waiting import end_waits

# Each step sees the thread as the steps before it will leave it. Comments come before labels:
# a label of ours without its comment then shows that someone deleted the comment.
STEPS: tuple[Callable[[Case], list[Action]], ...] = (
    run_commands,
    reopen_on_reply,
    keep_comment,
    do_what_is_ticked,
    remove_lost_quotes,
    post_notes,
    post_pull_notes,
    close_unaccepted,
    check_config,
    explain_ci,
    keep_labels,
    label_ci,
    end_waits,
    keep_needs_maintainer,
    unstale,
)
# A sweep is no occasion for a first reply, but it must not pass over a `/keep` whose event was lost.
SWEEP_STEPS = (run_commands, end_waits, unstale, remind_or_close)


def decide(case: Case) -> list[Action]:
    """The actions that are still missing, so a second run gives none."""
    if case.thread.has_unreadable_marker or case.thread.is_inbox:
        return []
    if case.thread.locked:
        return remove_lost_quotes(case)
    if case.thread.author.is_bot and version_in(case.thread.body) is not None:
        return []  # our own notice of a broken config is no report
    actions: list[Action] = []
    for step in SWEEP_STEPS if case.sweeping else STEPS:
        taken = step(case)
        actions += taken
        case = case.after(taken)
    return actions
