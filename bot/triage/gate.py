"""The one place that decides whether the bot speaks unasked: post, draft or drop, and why.

A reason is a key of config/reasons.yml. A barrier is a reason that holds for a whole thread.
"""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from bot.posts.follow_ups import read_follow_up
from bot.settings.labels import MUTED, WAITING_LABELS
from bot.settings.layers import shipped
from bot.triage.candidate import Candidate
from bot.triage.case import Case
from bot.triage.finding_candidates import PASTE, candidates
from bot.triage.label_owners import history, is_ours, is_settled_by_person
from bot.triage.thread import OPENING_POST, Comment
from bot.triage.turns import maintainer_words, setback
from bot.triage.waiting import log_came_after

# The least chance of being useful at which a candidate is posted, and at which it is drafted.
POST_FROM, DRAFT_FROM = 0.6, 0.35
RUN_REQUEST_FROM = 0.7  # a failed build always leaves a log, but a program often has nothing more to show
_GUESSED = ("tried", "followed")  # of the ways in which a reporter knows an answer already
NOT_ACCEPTED = "pull-requests-not-accepted"

Verdict = Literal["post", "draft", "drop"]


class Ruling(Struct, frozen=True):
    candidate: Candidate
    verdict: Verdict
    reason: str


def in_words(reason: str) -> str:
    return str(shipped("reasons.yml")[reason])


def judge(case: Case) -> list[Ruling]:
    """What becomes of each candidate when nobody has asked for a reply."""
    if diagnosis_barrier(case):
        return []
    rulings = judge_on_merits(case)
    # Finding the maintainers costs calls, so it waits until there is something to say.
    if any(ruling.verdict != "drop" for ruling in rulings) and (barrier := comment_barrier(case)):
        return [Ruling(ruling.candidate, "drop", barrier) for ruling in rulings]
    if held := _reason_to_hold(case, with_verdict(rulings, "post")):
        return [Ruling(r.candidate, "draft", held) if r.verdict == "post" else r for r in rulings]
    return rulings


def _reason_to_hold(case: Case, sure: list[Candidate]) -> str | None:
    """A reply is held whole: without its distrusted part, it would lead with the second best."""
    if case.policy.approve == "all":
        return "approve-all"
    rules = (candidate.rule for candidate in sure if candidate.rule not in case.policy.trusted_rules)
    return "distrusted" if any(map(case.facts.is_distrusted, rules)) else None


def judge_on_merits(case: Case) -> list[Ruling]:
    """Whatever the state of the thread, as `/diagnose` needs it."""
    rulings: list[Ruling] = []
    opinion = case.opinion
    for candidate in (opinion and opinion.candidates) or candidates(case):
        if opinion and opinion.picks(candidate) and not firm_objection(case, candidate):
            rulings.append(Ruling(candidate, "post", "picked"))
        elif objection := _objection(case, candidate, rulings):
            rulings.append(Ruling(candidate, "drop", objection))
        elif opinion and opinion.has_answer:
            rulings.append(Ruling(candidate, "drop", "answered-otherwise"))
        elif case.diagnosis.stance == "explained":
            rulings.append(Ruling(candidate, "draft", "explained"))
        elif opinion and _is_sure(case, candidate):
            rulings.append(Ruling(candidate, "draft", "held-back"))
        elif _is_sure(case, candidate):
            rulings.append(Ruling(candidate, "post", candidate.ground))
        else:
            rulings.append(Ruling(candidate, "draft", "unsure"))
    return rulings


def _is_sure(case: Case, candidate: Candidate) -> bool:
    is_run_request = candidate.kind == "ask" and case.diagnosis.phase == "run"
    return candidate.chance >= (RUN_REQUEST_FROM if is_run_request else POST_FROM)


def with_verdict(rulings: Iterable[Ruling], *verdicts: Verdict) -> list[Candidate]:
    return [ruling.candidate for ruling in rulings if ruling.verdict in verdicts]


def main_reason(case: Case, rulings: list[Ruling]) -> str:
    """Why the bot posts, drafts or stays silent here."""
    for verdict in ("post", "draft", "drop"):
        for ruling in rulings:
            if ruling.verdict == verdict and ruling.reason != "seen":
                return ruling.reason
    if barrier := diagnosis_barrier(case):
        return barrier
    if case.diagnosis.phase == "none":
        return case.diagnosis.stance or "no-failure"
    return case.diagnosis.stance or "nothing-to-add"


def firm_objection(case: Case, candidate: Candidate) -> str | None:
    """One that rests on a setting, a person or a plain fact. A second reader may overrule the others."""
    if candidate.feature and not getattr(case.policy.features, candidate.feature):
        return "turned-off"
    if candidate.ask in WAITING_LABELS and is_settled_by_person(case, candidate.ask):
        return "request-settled"
    return None if candidate.why_no_news in _GUESSED else candidate.why_no_news


def _objection(case: Case, candidate: Candidate, earlier: list[Ruling]) -> str | None:
    if firm := firm_objection(case, candidate):
        return firm
    if known := candidate.why_no_news or _stance_against(case, candidate):
        return known
    if any(_replaces(better, candidate) for better in with_verdict(earlier, "post")):
        return "answered-otherwise"
    return "unlikely" if candidate.chance < DRAFT_FROM else None


def _stance_against(case: Case, candidate: Candidate) -> str | None:
    """What someone proposes may exist already, and whoever explains an error may not know the project's answer."""
    stance = case.diagnosis.stance
    is_own_answer = candidate.kind in ("passage", "issue") and not is_guess(candidate)
    is_worth_a_look = is_guess(candidate) if stance == "proposal" else stance == "explained" and is_own_answer
    return None if is_worth_a_look else stance


def is_guess(candidate: Candidate) -> bool:
    """A passage or an issue that is only like the post."""
    return candidate.kind in ("passage", "issue") and candidate.chance < POST_FROM


def _replaces(better: Candidate, candidate: Candidate) -> bool:
    """The project's own answer replaces a general fix, and any answer a guess and the request for a log."""
    if candidate.kind == "fix":
        return bool(better.answer) and better.kind != "fix"
    is_needless = is_guess(candidate) or candidate.ask in ("needs-log", PASTE)
    return candidate.kind == "cause" or (bool(better.answer) and is_needless)


def diagnosis_barrier(case: Case) -> str | None:
    """Why the thread gets no diagnosis at all, not even labels."""
    if case.thread.pull:
        return "pull-request"
    if case.thread.is_inbox:
        return "by-bot"
    return _silenced(case) or (None if is_opted_in(case) else "before-installation")


def note_barrier(case: Case) -> str | None:
    """Muting does not stop a policy note."""
    if not case.thread.is_open:
        return "closed"
    if not is_opted_in(case):
        return "before-installation"
    return _insider(case) or ("maintainer-replied" if case.maintainer_has_answered else None)


def ci_barrier(case: Case) -> str | None:
    if not case.policy.features.ci:
        return "turned-off"
    return _silenced(case) or ("turned-down" if was_turned_down(case) else None)


def _silenced(case: Case) -> str | None:
    if case.thread.has_unreadable_marker:
        return "unreadable-marker"
    if not case.thread.is_open:
        return "closed"
    if case.thread.locked:
        return "locked"
    if case.has(MUTED):
        return "muted"
    return "withdrawn" if was_withdrawn(case) else None


def _insider(case: Case) -> str | None:
    if case.thread.author.is_bot:
        return "by-bot"
    return "by-maintainer" if case.is_maintainer(case.thread.author) else None


def comment_barrier(case: Case) -> str | None:
    if insider := _insider(case):
        return insider
    if (need := setback(case)) and need.reason == "did-not-help":
        return need.reason
    last_word = next(maintainer_words(case), None)
    return "maintainer-replied" if last_word and not _finishes_request(case, last_word) else None


def _finishes_request(case: Case, last_word: Comment) -> bool:
    """Whether a maintainer's last word left a request for a log open, and the log has come."""
    cause, we_asked = case.diagnosis.cause, is_ours(case, "needs-log")
    if not cause or not ((case.has("needs-log") and not we_asked) or read_follow_up(last_word.body).asks_for_output):
        return False
    # Our own label shows that the opening post had no log, whatever is known of its edits.
    return log_came_after(case, last_word) or (we_asked and cause.post == OPENING_POST)


def is_opted_in(case: Case) -> bool:
    """Installing the App must not wake the backlog."""
    thread, installed_at = case.thread, case.installed_at
    spoken = {marker.kind for _, marker in thread.marked()}
    if thread.created_at >= installed_at or case.ticked or spoken - {"mistake", "reminder", "closing"}:
        return True
    waits = (event for label in WAITING_LABELS for event in history(case, label) if event.kind == "labeled")
    has_acted = "reminder" not in spoken and any(event.actor == case.bot for event in thread.events)
    return has_acted or any(event.at >= installed_at for event in waits)


def was_withdrawn(case: Case) -> bool:
    refused = {command for _, marker in case.thread.marked("mistake") for command in marker.commands}
    return bool(case.thread.marked("withdrawn")) or any(i.id not in refused for i in case.by_maintainers("wrong"))


def was_turned_down(case: Case) -> bool:
    told = any(NOT_ACCEPTED in marker.items for _, marker in case.thread.marked("note"))
    return told and not case.policy.pull_requests.accepted
