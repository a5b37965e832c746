"""How much of a thread must be read before deciding. Downloading and diagnosing are the costly part of a visit."""

from typing import Literal

from bot.settings.labels import WAITING_LABELS
from bot.triage.case import Case
from bot.triage.commands.running import has_commands_to_run
from bot.triage.gate import diagnosis_barrier, is_opted_in, note_barrier
from bot.triage.inbox.overview import RECENT
from bot.triage.taken_back import lost_quotes

EvidenceNeeded = Literal["nothing", "posts", "posts and logs"]


def evidence_needed(case: Case) -> EvidenceNeeded:
    """`case` has no diagnosis yet."""
    thread = case.thread
    if thread.has_unreadable_marker or thread.is_inbox:
        return "nothing"
    if not thread.locked and (not diagnosis_barrier(case) or _is_waiting(case) or has_commands_to_run(case)):
        return "posts and logs"
    may_get_note = not (thread.locked or thread.pull) and case.policy.features.notes and not note_barrier(case)
    return "posts" if may_get_note or lost_quotes(case) or _counts_in_the_inbox(case) else "nothing"


def _is_waiting(case: Case) -> bool:
    """A log ends a request or a stale clock, even where the bot gives no diagnosis."""
    has_asked = any(marker.asks for _, marker in case.thread.marked("diagnosis")[-1:])
    return has_asked or any(map(case.has, WAITING_LABELS)) or bool(case.thread.marked("reminder"))


def _counts_in_the_inbox(case: Case) -> bool:
    """A recent error still recurs once it is closed. Whether a reply of ours helped shows in what came after it."""
    if not case.thread.pull and case.now - case.thread.created_at <= RECENT and is_opted_in(case):
        return True
    said = case.thread.marked("diagnosis")
    return bool(said) and any(reply.order > said[0][0].order for reply in case.follow_ups)
