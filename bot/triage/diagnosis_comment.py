"""Keeping one diagnosis comment true: when to post it, edit it, or post another."""

from msgspec.structs import replace

from bot.settings.labels import WAITING_LABELS
from bot.triage.actions import Action, EditComment, PostComment
from bot.triage.case import Case
from bot.triage.deletions import diagnosis_was_deleted, may_have_been_deleted
from bot.triage.diagnosis_labels import labels_for
from bot.triage.finding_candidates import PASTE
from bot.triage.gate import judge, with_verdict
from bot.triage.marker import Marker
from bot.triage.reply_text import Reply, compose
from bot.triage.taken_back import quote_is_lost
from bot.triage.thread import Comment

MOST_COMMENTS = 3


def keep_comment(case: Case) -> list[Action]:
    if case.opinion and case.opinion.is_posted:
        return []
    said = case.thread.marked("diagnosis")
    reply = compose(case, with_verdict(judge(case), "post"))
    if not said:
        return _post(case, reply, "first reply") if reply and not _was_deleted(case, reply) else []
    last, marker = said[-1]
    if reply and reply.marker.key != marker.key:
        if _earns_new_comment(case, reply):
            return [] if _was_deleted(case, reply) else _post(case, reply, "a later log brings a new fix")
        if not marker.approved and _outdates(case, reply, last, marker):
            return [_rewrite(last, marker, reply)]
    elif reply and reply.marker.evidence not in (None, marker.evidence):
        confirmed = replace(marker, evidence=reply.marker.evidence)
        return [EditComment(last.id, confirmed.stamp(last.text), reason="the second reader keeps this reply")]
    if marker.asks and not marker.items and not marker.signature and _nothing_is_missing(case, marker):
        met = Reply(Marker(kind="diagnosis", rule=marker.rule), case.policy.say("request_met"))
        return [_rewrite(last, marker, met)]
    return []


def comment_on_command(case: Case, reply: Reply, command: str) -> list[Action]:
    reply = replace(reply, marker=replace(reply.marker, commands=(command,)))
    said = case.thread.marked("diagnosis")
    if said and (said[-1][1].key == reply.marker.key or len(said) >= MOST_COMMENTS):
        return [_rewrite(*said[-1], reply)]
    return [PostComment(reply.marker.stamp(reply.text), reason="/diagnose")]


def _post(case: Case, reply: Reply, reason: str) -> list[Action]:
    return case.post_once(reply.marker, reply.text, reason=reason)


def _rewrite(comment: Comment, marker: Marker, reply: Reply) -> Action:
    new = replace(reply.marker, commands=marker.commands + reply.marker.commands)
    return EditComment(comment.id, new.stamp(reply.text), reason="the evidence changed")


def shows_as_deleted(case: Case, reply: Reply) -> bool:
    """For a reply that was never due unasked, so that its mere absence says nothing."""
    return may_have_been_deleted(case, "diagnosis") and _was_deleted(case, reply)


def _was_deleted(case: Case, reply: Reply) -> bool:
    return diagnosis_was_deleted(case, reply.marker, labels_for(case, reply.marker))


def _earns_new_comment(case: Case, reply: Reply) -> bool:
    said = case.thread.marked("diagnosis")
    last, marker = said[-1]
    with_verdict = {item for _, earlier in said for item in earlier.items}
    evidence = case.thread.comment(reply.marker.post)
    is_later_log = reply.marker.signature != marker.signature or bool(evidence and evidence.order > last.order)
    is_new_fix = not with_verdict.issuperset(reply.marker.items)
    return is_new_fix and (is_later_log or not marker.items) and len(said) < MOST_COMMENTS


def _outdates(case: Case, reply: Reply, comment: Comment, marker: Marker) -> bool:
    """A posted fix stays when the reporter tries it or moves on to the next error: others will look for it."""
    if not set(marker.items).issuperset(reply.marker.items):
        return True
    if marker.signature and not reply.marker.signature:
        return False
    return not marker.items or quote_is_lost(case, comment, marker)


def _nothing_is_missing(case: Case, marker: Marker) -> bool:
    diagnosis = case.diagnosis
    unread = case.unreadable and not diagnosis.cause
    missing = dict(zip((*WAITING_LABELS, PASTE), (diagnosis.needs_log, diagnosis.missing_details, unread), strict=True))
    return not any(missing.get(ask) for ask in marker.asks)
