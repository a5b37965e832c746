"""Commands that teach the bot an answer, make it forget one, and show what the project has said before."""

from msgspec.structs import replace

from bot.logs.secrets import masked
from bot.settings.labels import REMEMBERED
from bot.triage.actions import Action, EditComment, PostComment
from bot.triage.case import Case
from bot.triage.commands.parser import Invocation
from bot.triage.commands.responses import Mistake, answer, label_of
from bot.triage.project_answers.as_candidates import ISSUE_FROM, PASSAGE_FROM, passage_link
from bot.triage.project_answers.remembered import frozen_answer, frozen_in
from bot.triage.project_answers.reported_errors import query_for, reported_errors
from bot.triage.quoting import code, joined, without_mentions

LONGEST_ANSWER = 20_000
_MOST_LISTED = 5
_LISTED_FROM = 0.6  # as a share of the likeness that earns a draft


def remember(case: Case, invocation: Invocation) -> list[Action]:
    if not case.policy.features.remembered_answers:
        raise Mistake("mistake_remembering_off")
    label_of(case, REMEMBERED)
    if len(invocation.argument) > LONGEST_ANSWER:
        raise Mistake("mistake_long_answer", limit=f"{LONGEST_ANSWER:,}")
    error = next((error for error in reported_errors(case.thread, case.diagnosis) if error.is_cause), None)
    text = without_mentions(masked(invocation.argument))
    body = frozen_answer(case.policy, case.diagnosis, error, text, invocation.id)
    return [PostComment(body, reason="/remember"), *case.add(REMEMBERED, reason="/remember")]


def forget(case: Case, invocation: Invocation) -> list[Action]:
    edits: list[Action] = []
    for comment, marker in case.thread.marked("remembered"):
        if frozen_in(comment):
            emptied = replace(marker, signature=None, items=(), commands=(*marker.commands, invocation.id))
            edits.append(EditComment(comment.id, emptied.stamp(case.policy.say("forgotten")), reason="/forget"))
    if not (actions := edits + case.remove(REMEMBERED, reason="/forget")):
        raise Mistake("mistake_nothing_remembered")
    return actions


def similar(case: Case, invocation: Invocation) -> list[Action]:
    policy = case.policy
    if not (policy.features.docs or policy.features.earlier_issues):
        raise Mistake("mistake_search_off")
    matches = case.facts.matches(replace(query_for(case.thread, case.diagnosis), later_too=True))
    alike = (issue.number for issue in matches.issues if issue.likeness >= _LISTED_FROM * ISSUE_FROM)
    numbers = list(dict.fromkeys((*matches.same_error, *alike)))[:_MOST_LISTED]
    passages = [matches.quote.passage] if matches.quote else []
    passages += (found.passage for found in matches.passages if found.likeness >= _LISTED_FROM * PASSAGE_FROM)
    sections = (f"{passage_link(case, it)} {code(it.heading) if it.heading else ''}".strip() for it in passages)
    lists = joined(
        _list(policy.say("similar_issues"), [f"#{number}" for number in numbers]),
        _list(policy.say("similar_passages"), list(dict.fromkeys(sections))),
    )
    return answer(case, invocation, lists or policy.say("nothing_similar"))


def _list(lead: str, items: list[str]) -> str:
    return "\n- ".join((lead, *items)) if items else ""
