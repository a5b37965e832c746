"""Everything that the bot could say on an issue. Whether it does is for the gate to decide."""

from collections.abc import Iterator
from itertools import islice

from bot.answers.diagnosis import Fix, Note
from bot.settings.policy import Policy
from bot.triage.candidate import Candidate
from bot.triage.case import Case
from bot.triage.marker import digest
from bot.triage.project_answers.as_candidates import answers_by_likeness, answers_to_the_error, stands_answered
from bot.triage.quoting import link

PASTE = "paste"  # asked for, but waited for with no label: the log is not missing
MOST_UNREADABLE_LOGS = 3
DOUBTFUL_CAUSE = 0.4  # enough for a draft


def candidates(case: Case) -> list[Candidate]:
    """Best first."""
    own = answers_to_the_error(case)
    return [*own, *fixes_and_requests(case), *_cause(case), *answers_by_likeness(case, own)]


def fixes_and_requests(case: Case) -> list[Candidate]:
    return [*_fixes(case), *_requests(case)]


def with_source(policy: Policy, item: Fix | Note) -> str:
    text = item.text.strip()
    if not item.source:
        return text
    return text + ("\n\n" if text.endswith(("```", "|")) else " ") + policy.say("source", url=item.source)


def details_request(case: Case) -> str:
    return case.policy.say("details_request") + "".join(f"\n- {detail}" for detail in case.diagnosis.missing_details)


def _fixes(case: Case) -> Iterator[Candidate]:
    for fix in case.diagnosis.fixes:
        yield Candidate(
            kind="fix",
            text=with_source(case.policy, fix),
            rule=fix.id,
            ground="known-fix",
            feature="fixes",
            chance=fix.chance,
            why_no_news="tried" if fix.tried else "answered-otherwise" if stands_answered(case) else None,
            answer=digest(fix.text),
        )


def _requests(case: Case) -> Iterator[Candidate]:
    policy, diagnosis = case.policy, case.diagnosis
    if diagnosis.needs_log:
        screenshot = f"\n\n{policy.say('screenshot')}" if diagnosis.screenshot else ""
        yield Candidate(
            kind="ask",
            text=policy.say("log_request", request=diagnosis.log_request) + screenshot,
            rule="log-request",
            ground="log-missing",
            feature="log_requests",
            chance=diagnosis.request_chance,
            ask="needs-log",
        )
    elif case.unreadable and diagnosis.phase != "none" and diagnosis.is_sure and not diagnosis.cause:
        problems = (policy.say("unreadable_log", log=link(url), why=why) for url, why in case.unreadable.items())
        text = "\n\n".join((*islice(problems, MOST_UNREADABLE_LOGS), policy.say("paste_request")))
        yield Candidate(
            kind="ask", text=text, rule="paste-request", ground="log-unreadable", feature="log_requests", ask=PASTE
        )
    if diagnosis.missing_details:
        text = details_request(case)
        yield Candidate(kind="ask", text=text, rule="details-request", ground="details-missing", ask="needs-info")


def _cause(case: Case) -> Iterator[Candidate]:
    """It has no text of its own: every reply starts with the quote."""
    if (cause := case.diagnosis.cause) and not case.diagnosis.needs_log:
        # A test runner ends with a list of what failed, however long its output is.
        is_unseen = cause.buried and case.diagnosis.failure != "test-failure"
        yield Candidate(
            kind="cause",
            text="",
            rule=cause.rule or "cause",
            ground="cause-buried",
            feature="causes",
            chance=1 if case.diagnosis.is_cause_clear else DOUBTFUL_CAUSE,
            why_no_news=None if is_unseen else "seen",
        )
