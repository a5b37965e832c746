"""One look at a thread: read, gather evidence, diagnose, decide, apply. Every event and every sweep ends here."""

import logging
from dataclasses import replace

from msgspec import Struct

from bot.answers.diagnosis import Diagnosis
from bot.github.config import read_config
from bot.github.errors import Unavailable
from bot.github.inbox.storage import note_entry, recall, stored_entries
from bot.github.index.adding_issues import index_visited
from bot.github.linked_logs import LinkedLogs
from bot.github.lookups import Lookups
from bot.github.repository import Repository
from bot.github.second_reading import with_second_reading
from bot.github.thread_records import note_thread, with_last_edit
from bot.github.timeline import read_thread
from bot.github.work import VisitThread
from bot.github.writer import PostedComment, Writer, count_writes
from bot.settings.policy import default_policy
from bot.store.tables import InboxEntry
from bot.triage.actions import Action
from bot.triage.case import Case, Gather, diagnose
from bot.triage.decide import decide
from bot.triage.evidence_needed import EvidenceNeeded, evidence_needed
from bot.triage.gate import in_words, judge, main_reason
from bot.triage.inbox.entry_for_thread import summarise
from bot.triage.inbox.overview import DAILY_LOOK_BACK
from bot.triage.taken_back import lost_quotes, remove_lost_quotes
from bot.triage.thread import Thread

logger = logging.getLogger(__name__)


class VisitOutcome(Struct, frozen=True):
    case: Case  # as it was read
    actions: list[Action]
    applied: bool


def visit(repository: Repository, target: VisitThread, *, dry_run: bool = False) -> VisitOutcome | None:
    """None where the repository's settings are broken. Raises what bot.github.errors lists."""
    began = repository.clock()
    thread = read_thread(repository, target.number, is_pull=target.is_pull)
    config = read_config(repository)
    if not (policy := config.policy or (config.for_mending if thread.pull else None)):
        if not (dry_run or config.dry_run):
            _remove_lost_quotes(repository, thread)
        return None
    thread = with_last_edit(repository, thread, target.edited_at)
    linked = LinkedLogs(repository, policy, thread)
    lookups = Lookups(repository, policy, thread.number)
    # A similar issue can only become a draft, so a first reply seldom needs to wait for a large index to load.
    is_first_reply = not (thread.comments or thread.pull or target.ticked or repository.choices)
    lookups.only_same_error = is_first_reply and repository.index.copy_is_far_behind()
    case = Case(
        thread=thread,
        diagnosis=Diagnosis(),
        policy=policy,
        now=repository.clock(),
        bot=repository.bot,
        installed_at=repository.installed_at,
        facts=lookups,
        unreadable=linked.unreadable,
        sweeping=target.sweeping,
        ticked=target.ticked,
    )
    evidence = evidence_needed(case)
    case = _diagnosed(case, evidence, linked.attachments)
    if linked.is_worth_waiting_for(case.now):
        raise Unavailable("the download of a log dropped")
    case = with_second_reading(repository, case, linked.attachments)
    outcome = VisitOutcome(case, decide(case), applied=not (dry_run or policy.dry_run))
    if not (target.sweeping or thread.pull):
        reason = in_words(main_reason(case, judge(case)))
        logger.info("judged", extra={"repository": repository.name, "number": thread.number, "reason": reason})
    posted = _carry_out(repository, outcome)
    lookups.only_same_error = False
    applied = outcome.actions if outcome.applied else []
    note_thread(repository, case, applied)
    # GitHub's time for the comment, so that the next visit sums the thread up the same and the inbox stays as it is.
    left = (replace(case, now=posted[0].created_at) if posted else case).after(applied)
    index_visited(repository, left, evidence)
    if not (thread.pull or thread.is_inbox):
        entry = summarise(left, with_drafts=_may_have_drafts(repository, case))
        note_entry(repository, entry, repository.clock() if applied else began)
    if lookups.has_dropped_download or (linked.is_worth_another_try(case.now) and not target.sweeping):
        raise Unavailable("the download of a log dropped")
    return outcome


def _diagnosed(case: Case, needed: EvidenceNeeded, gather: Gather) -> Case:
    if needed == "nothing":
        return case
    diagnosis = diagnose(case.thread, case.policy, gather if needed == "posts and logs" else None, case.facts)
    return replace(case, diagnosis=diagnosis)


def _may_have_drafts(repository: Repository, case: Case) -> bool:
    """Finding drafts costs calls, and a sweep of a quiet thread is no occasion for a first one."""
    if not case.sweeping or case.now - case.thread.updated_at < DAILY_LOOK_BACK:
        return True
    recall(repository, case.policy)
    return any(entry.drafts for entry in stored_entries(repository, InboxEntry.number == case.thread.number))


def _remove_lost_quotes(repository: Repository, thread: Thread) -> None:
    """This cannot wait until the settings are fixed."""
    policy = default_policy(repository.name)
    case = Case(thread=thread, diagnosis=Diagnosis(), policy=policy, now=repository.clock(), bot=repository.bot)
    if lost_quotes(case) and not thread.has_unreadable_marker:
        case = replace(case, diagnosis=diagnose(thread, policy))
        _carry_out(repository, VisitOutcome(case, remove_lost_quotes(case), applied=True))


def _carry_out(repository: Repository, outcome: VisitOutcome) -> list[PostedComment]:
    thread = outcome.case.thread
    if outcome.applied and outcome.actions:
        repository.reserve_writes(count_writes(repository, outcome.actions))
    writer = Writer(repository, thread, outcome.case.policy)
    for action in outcome.actions:
        if outcome.applied:
            writer.apply(action)
        details = {"repository": repository.name, "number": thread.number, "reason": action.reason}
        logger.info(type(action).__name__, extra={**details, "dry_run": not outcome.applied})
    return writer.posted
