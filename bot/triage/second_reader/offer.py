"""What the second reader may choose from. It can overrule the bot's guesses, and never a person or a setting."""

from collections.abc import Iterator
from dataclasses import replace as replace_in_case
from itertools import islice
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from bot.answers.diagnosis import Diagnosis
from bot.logs.cause import Cause
from bot.logs.error_signature import signature
from bot.logs.secrets import masked
from bot.search.error_wording import error_lines
from bot.settings.knowledge import FailureType
from bot.triage.candidate import Candidate
from bot.triage.case import Case, Gather, diagnose
from bot.triage.commands.running import run_commands
from bot.triage.finding_candidates import candidates, fixes_and_requests
from bot.triage.gate import comment_barrier, diagnosis_barrier, firm_objection
from bot.triage.project_answers.as_candidates import best_passages
from bot.triage.second_reader.opinion import key_of
from bot.triage.thread import OPENING_POST

MOST_REPLIES = 12
MOST_LINES = 6
LONGEST_LINE = 400


class Offer(Struct, frozen=True, kw_only=True):
    lenient: Diagnosis  # with the reporter given the benefit of every doubt
    candidates: tuple[Candidate, ...]  # the gate's own, and with no chance those that only a pick can bring in
    replies: tuple[Candidate, ...]  # those of them that may be picked
    lines: tuple[Cause, ...]
    types: tuple[FailureType, ...]


def offer_for(case: Case, gather: Gather | None = None) -> Offer | None:
    """None where no pick could be posted."""
    thread = case.thread
    if case.policy.approve == "all" or diagnosis_barrier(case):
        return None
    if diagnosis_barrier(case.after(run_commands(case))):
        return None  # a `/mute` counts before its label is set
    lenient = diagnose(thread, case.policy, gather, case.facts, lenient=True)
    lenient = replace(lenient, needs_log=lenient.needs_log or _may_lack_output(case, lenient))
    every = _with_long_shots(case, lenient)
    replies = [candidate for candidate in every if not firm_objection(case, candidate)]
    if not replies or comment_barrier(case):
        return None
    may_have_failed = lenient.phase != "none"
    # Where the project's support tables have spoken, the type is theirs.
    may_pick_type = may_have_failed and not (lenient.notes and lenient.failure)
    return Offer(
        lenient=lenient,
        candidates=tuple(every),
        replies=tuple(replies[:MOST_REPLIES]),
        lines=tuple(islice(_lines(case, lenient), MOST_LINES)) if may_have_failed else (),
        types=get_args(FailureType) if may_pick_type else (),
    )


def _may_lack_output(case: Case, lenient: Diagnosis) -> bool:
    """A post can show some output, and still not the part that tells what failed."""
    cause = lenient.cause
    is_told = cause and (cause.specific or cause.attachment)
    return lenient.phase != "none" and not (is_told or case.unreadable or case.thread.marked("diagnosis"))


def _with_long_shots(case: Case, lenient: Diagnosis) -> list[Candidate]:
    by_key = {key_of(candidate): candidate for candidate in candidates(case)}
    for candidate in (*fixes_and_requests(replace_in_case(case, diagnosis=lenient)), *best_passages(case)):
        by_key.setdefault(key_of(candidate), replace(candidate, chance=0))
    return list(by_key.values())


def _lines(case: Case, lenient: Diagnosis) -> Iterator[Cause]:
    """The rules' own choice, and then the reporter's other lines that read like errors, newest post first."""
    thread, found = case.thread, case.diagnosis.cause or lenient.cause
    if found:
        yield found
    comments = [(str(it.id), it.body) for it in thread.human_comments if thread.is_reporter(it.author)]
    for post, text in reversed([(OPENING_POST, thread.body), *comments]):
        body = masked(text)
        for line in error_lines(body):
            if len(line) <= LONGEST_LINE and line in body and not (found and line in found.text):
                number = body.count("\n", 0, body.index(line)) + 1
                yield Cause(line=number, text=line, rule=None, signature=signature(line), specific=False, post=post)
