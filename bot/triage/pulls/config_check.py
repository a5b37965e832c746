"""One comment on a pull request that would break the config file."""

from bot.settings.problem_messages import PATH
from bot.triage.actions import Action, EditComment
from bot.triage.case import Case
from bot.triage.deletions import may_have_been_deleted
from bot.triage.marker import Marker
from bot.triage.quoting import fenced, joined

_MARKER = Marker(kind="config")


def check_config(case: Case) -> list[Action]:
    thread, policy = case.thread, case.policy
    if not (thread.pull and thread.is_open and policy.features.config_check):
        return []
    is_changed = PATH in case.facts.changed_paths()
    broken = case.facts.config_problems(thread.pull.head_sha) if is_changed else None
    verdict = (policy.say("config_broken"), fenced(broken)) if broken else (policy.say("config_mended"),)
    text = joined(*verdict, policy.say("footer"))
    for comment, _ in thread.marked(_MARKER.kind):
        return [EditComment(comment.id, _MARKER.stamp(text), reason="config check")] if comment.text != text else []
    if not broken or may_have_been_deleted(case, _MARKER.kind):
        return []
    return case.post_once(_MARKER, text, reason="config check")
