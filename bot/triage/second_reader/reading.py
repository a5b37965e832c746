"""A second reading of a thread: when to ask, what the choice changes, and what stays as it was posted."""

from collections.abc import Callable, Sequence
from dataclasses import replace as replace_in_case
from typing import get_args

from msgspec.structs import replace

from bot.answers.diagnosis import Diagnosis
from bot.answers.fixes import MOST_FIXES
from bot.settings.knowledge import FailureType
from bot.triage.candidate import Candidate
from bot.triage.case import Case, Gather
from bot.triage.label_owners import history, is_ours
from bot.triage.marker import Marker, digest, error_digest
from bot.triage.second_reader.offer import Offer, offer_for
from bot.triage.second_reader.opinion import Opinion, key_of, keys_in
from bot.triage.second_reader.prompt import Choice, Prompt, prompt_for
from bot.triage.thread import Event
from bot.triage.waiting import log_came_after

Ask = Callable[[Prompt], Choice | None]
"""Gives None where there is no usable answer."""


def read_again(case: Case, ask: Ask, gather: Gather | None = None) -> Case:
    """The case with the second reader's opinion, or as it is if there is none."""
    if case.policy.second_reader == "never":
        return case
    return _with_standing_type(_with_opinion(case, ask, gather))


def _with_opinion(case: Case, ask: Ask, gather: Gather | None) -> Case:
    for _, marker in case.thread.marked("diagnosis")[-1:]:
        if marker.evidence == _evidence(case.diagnosis):
            return _as_posted(case, marker)
        if not marker.evidence and _is_about(marker, case.diagnosis):
            return case  # it was posted without a second reader, and a late opinion must not change it
    if (offer := offer_for(case, gather)) and (choice := ask(prompt_for(case.thread, offer))):
        return _as_chosen(case, offer, choice)
    return case


def _evidence(diagnosis: Diagnosis) -> str:
    """Small talk leaves this as it is. A new error, a log, a detail or a change of stance changes it."""
    error = diagnosis.cause and diagnosis.cause.signature
    return digest(error, diagnosis.posts_with_output, diagnosis.missing_details, diagnosis.stance)


def _is_about(marker: Marker, diagnosis: Diagnosis) -> bool:
    return marker.signature == error_digest(diagnosis.cause) or ("needs-log" in marker.asks and diagnosis.needs_log)


def _as_posted(case: Case, marker: Marker) -> Case:
    opinion = Opinion(
        evidence=_evidence(case.diagnosis), picked=keys_in(marker), has_answer=bool(marker.items), is_posted=True
    )
    diagnosis = replace(case.diagnosis, needs_log=case.diagnosis.needs_log or "needs-log" in marker.asks)
    return replace_in_case(case, diagnosis=diagnosis, opinion=opinion)


def _as_chosen(case: Case, offer: Offer, choice: Choice) -> Case:
    picked = _one_comment([offer.replies[number - 1] for number in dict.fromkeys(choice.post)])
    opinion = Opinion(
        evidence=_evidence(case.diagnosis),
        picked=frozenset(map(key_of, picked)),
        has_answer=any(candidate.answer for candidate in picked),
        candidates=offer.candidates,
    )
    return replace_in_case(case, diagnosis=_corrected(case.diagnosis, offer, choice, picked), opinion=opinion)


def _one_comment(best_first: Sequence[Candidate]) -> list[Candidate]:
    """However much is picked, a comment gives two fixes or one answer of the project, and then asks for no log."""
    answers = [candidate for candidate in best_first if candidate.answer]
    if not answers:
        return list(best_first)
    fixes = [candidate for candidate in answers if candidate.kind == "fix"]
    details = [candidate for candidate in best_first if candidate.ask == "needs-info"]
    return [*(fixes[:MOST_FIXES] if answers[0].kind == "fix" else answers[:1]), *details]


def _corrected(diagnosis: Diagnosis, offer: Offer, choice: Choice, picked: list[Candidate]) -> Diagnosis:
    lenient = offer.lenient
    if not diagnosis.is_sure or diagnosis.phase == "none":
        if not (choice.failure or any(candidate.kind in ("fix", "ask") for candidate in picked)):
            return diagnosis
        diagnosis = replace(diagnosis, phase=lenient.phase, is_sure=True, failure=lenient.failure, cause=lenient.cause)
    if choice.failure:
        diagnosis = replace(diagnosis, failure=choice.failure)
    # An answer that says "the same error" stays under the error by which it was found.
    if choice.line and not any(candidate.kind in ("passage", "issue") for candidate in picked):
        diagnosis = replace(diagnosis, cause=offer.lines[choice.line - 1])
    names = [candidate.rule for candidate in picked if candidate.kind == "fix"]
    found = {fix.id: fix for fix in (*diagnosis.fixes, *lenient.fixes)}
    fixes = [found[name] for name in dict.fromkeys((*names, *(fix.id for fix in diagnosis.fixes)))]
    needs_log = diagnosis.needs_log or any(candidate.ask == "needs-log" for candidate in picked)
    return replace(diagnosis, fixes=tuple(fixes[:MOST_FIXES]), needs_log=needs_log)


def _with_standing_type(case: Case) -> Case:
    """Only new output changes our type label, since the opinion behind it may be gone or come out otherwise."""
    for failure in get_args(FailureType):
        label = f"failure:{failure}"
        if is_ours(case, label) and not _is_outdated(case, history(case, label)[-1]):
            return replace_in_case(case, diagnosis=replace(case.diagnosis, failure=failure))
    return case


def _is_outdated(case: Case, labelling: Event) -> bool:
    """A person's later label, such as `enhancement`, may be what makes the thread a proposal."""
    later = (event for event in case.thread.events if event.order > labelling.order)
    was_relabelled = any(event.kind == "labeled" and event.actor != case.bot for event in later)
    return log_came_after(case, labelling) or (was_relabelled and case.diagnosis.stance == "proposal")
