"""The diagnosis comment that gives some candidates: the quoted error, the candidates, and its marker."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.answers.attachments import url_and_path
from bot.logs.cause import Cause
from bot.settings.policy import Policy
from bot.triage.candidate import Candidate
from bot.triage.case import Case
from bot.triage.marker import Marker, digest, error_digest
from bot.triage.quoting import code, fenced, joined, link


class Reply(Struct, frozen=True):
    marker: Marker
    text: str


def compose(case: Case, chosen: Sequence[Candidate]) -> Reply | None:
    if not chosen:
        return None
    policy = case.policy
    answers = tuple(candidate.answer for candidate in chosen if candidate.answer)
    requests = {candidate.ask: candidate.text for candidate in chosen if candidate.ask}
    cause = None if "needs-log" in requests and not answers else case.diagnosis.cause
    marker = Marker(
        kind="diagnosis",
        key=digest(cause and cause.text, answers, list(requests.values()), None),  # as release 0.1 made it
        items=answers,
        asks=tuple(requests),
        rule=chosen[0].rule,
        signature=error_digest(cause),
        evidence=case.opinion.evidence if case.opinion else None,
    )
    text = joined(
        *(quote(policy, cause) if cause else ()),
        *(candidate.text for candidate in chosen if candidate.kind not in ("fix", "ask")),
        *fix_paragraphs(policy, (candidate.text for candidate in chosen if candidate.kind == "fix")),
        *requests.values(),
        policy.say("footer_commands" if policy.features.commands else "footer", slash=policy.slash),
    )
    return Reply(quoting_from(marker, cause) if cause else marker, text)


def quoting_from(marker: Marker, cause: Cause) -> Marker:
    """Says where the comment's quote is from."""
    return replace(marker, post=cause.post, attachment=digest(url_and_path(cause)[0]) if cause.attachment else None)


def fix_paragraphs(policy: Policy, fixes: Iterable[str]) -> list[str]:
    return [policy.say("second_fix" if n else "fix", fix=text) for n, text in enumerate(fixes)]


def quote(policy: Policy, cause: Cause) -> list[str]:
    if cause.from_picture:
        return [policy.say("cause_in_picture"), fenced(cause.text)]
    url, member = url_and_path(cause)
    log = f"{code(member)} in {link(url)}" if member else link(url)
    lead = policy.say("cause_in_log", line=cause.line, log=log) if url else policy.say("cause")
    return [lead, fenced(cause.text)]
