"""Commands that make the bot say something, or take it back."""

from collections.abc import Iterable
from difflib import get_close_matches

from bot.answers.diagnoser import diagnoser_for
from bot.settings.labels import DIAGNOSIS_LABELS
from bot.triage.actions import Action, CountWrong, EditComment
from bot.triage.case import Case
from bot.triage.commands.parser import Invocation
from bot.triage.commands.responses import Mistake, answer
from bot.triage.diagnosis_comment import comment_on_command, shows_as_deleted
from bot.triage.finding_candidates import details_request, with_source
from bot.triage.gate import is_guess, judge_on_merits, was_withdrawn, with_verdict
from bot.triage.label_owners import is_ours
from bot.triage.marker import Marker
from bot.triage.pulls.ci import explain_ci
from bot.triage.quoting import code, joined, without_mentions
from bot.triage.reply_text import compose, fix_paragraphs
from bot.triage.taken_back import repeats_a_name


def post_diagnosis(case: Case, invocation: Invocation) -> list[Action]:
    rulings = judge_on_merits(case)
    wanted = [candidate for candidate in with_verdict(rulings, "post", "draft") if not is_guess(candidate)]
    wanted = wanted or [c for c in with_verdict(rulings, "drop") if c.kind == "cause"]
    reply = compose(case, wanted)
    is_unwanted = was_withdrawn(case) or (reply and shows_as_deleted(case, reply))
    if is_unwanted and not case.is_maintainer(invocation.comment.author):
        raise Mistake("mistake_withdrawn")
    if case.thread.pull and (explain_ci(case) or case.thread.marked("ci")):
        return []  # the CI comment is brought up to date on every look
    if reply:
        return comment_on_command(case, reply, invocation.id)
    failure = case.diagnosis.failure
    fallback = case.policy.say("diagnosis_without_quote", type=failure) if failure else case.policy.say("no_diagnosis")
    return answer(case, invocation, fallback)


def needs_log(case: Case, invocation: Invocation) -> list[Action]:
    return _request(case, invocation, "needs-log", "needs_log", case.diagnosis.log_request)


def needs_info(case: Case, invocation: Invocation) -> list[Action]:
    usual = details_request(case) if case.diagnosis.missing_details else case.policy.say("default_details")
    return _request(case, invocation, "needs-info", "needs_info", usual)


def _request(case: Case, invocation: Invocation, label: str, message: str, usual: str) -> list[Action]:
    what = without_mentions(invocation.argument)
    request = case.policy.say("named_request", what=what) if what else usual
    text = case.policy.say(message, reporter=case.thread.author.login, request=request)
    return answer(case, invocation, text, asks=(label,)) + case.add(label, reason=f"/{invocation.name}")


def fix(case: Case, invocation: Invocation) -> list[Action]:
    diagnoser, name = diagnoser_for(case.policy), invocation.argument.strip("`")
    if not (known := diagnoser.fix(name, case.diagnosis)):
        if name in diagnoser.fix_ids():
            raise Mistake("mistake_fix_needs_error")
        raise _unknown(case, "mistake_unknown_fix", name, diagnoser.fix_ids())
    text, cause = joined(*fix_paragraphs(case.policy, [with_source(case.policy, known)])), case.diagnosis.cause
    # The quote shows when the reporter has taken back a name that the fix repeats.
    quoted = cause if cause and repeats_a_name(case, text, cause.text) else None
    return answer(case, invocation, text, quoted=quoted) + case.add("known-fix", reason="/fix")


def reply(case: Case, invocation: Invocation) -> list[Action]:
    name = invocation.argument.strip("`").lower()
    if name not in case.policy.replies:
        raise _unknown(case, "mistake_unknown_reply", name, case.policy.replies)
    return answer(case, invocation, case.policy.replies[name])


def _unknown(case: Case, message: str, name: str, names: Iterable[str]) -> Mistake:
    nearest = get_close_matches(name, list(names), n=1)
    hint = f"; {case.policy.say('nearest_name', name=nearest[0])}" if nearest else ""
    return Mistake(message, name=code(name), hint=hint)


def wrong(case: Case, invocation: Invocation) -> list[Action]:
    said = [(c, marker) for c, marker in case.thread.marked("diagnosis", "ci") if c.order < invocation.comment.order]
    removals = case.remove(*(label for label in DIAGNOSIS_LABELS if is_ours(case, label)), reason="/wrong")
    if not said and not removals:
        raise Mistake("mistake_nothing_to_withdraw")
    edits: list[Action] = []
    for comment, marker in said:
        blamed = marker.rule if comment is said[-1][0] and marker.kind == "diagnosis" else None
        withdrawn = Marker(kind="withdrawn", commands=(*marker.commands, invocation.id), rule=blamed)
        edits.append(EditComment(comment.id, withdrawn.stamp(case.policy.say("withdrawn")), reason="/wrong"))
    cause = case.diagnosis.cause
    rule = said[-1][1].rule if said else cause and cause.rule
    return [*edits, *removals, CountWrong(rule or "none", reason="/wrong")]
