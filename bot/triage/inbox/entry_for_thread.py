"""A thread's entry for the inbox."""

from bot.logs.secrets import masked
from bot.triage.case import Case
from bot.triage.gate import diagnosis_barrier
from bot.triage.inbox.approval import closing_key, held_replies
from bot.triage.inbox.entries import Draft, GivenReply, ThreadEntry, Wait
from bot.triage.recurring_errors import unfixed_error
from bot.triage.turns import feedback, need_for_maintainer


def summarise(case: Case, *, with_drafts: bool) -> ThreadEntry:
    thread = case.thread
    held = held_replies(case) if with_drafts else ()
    drafts = tuple(Draft(key=each.key, text=each.reply.text, reason=each.reason) for each in held)
    need = None if drafts or diagnosis_barrier(case) else need_for_maintainer(case)
    solved = closing_key(case)
    ours = [(comment, marker) for comment, marker in thread.marked("diagnosis", "withdrawn") if marker.rule]
    replies = []
    for comment, marker in ours:
        heard = feedback(case, comment, marker)
        replies.append(GivenReply(rule=marker.rule or "", at=comment.at, fate=heard.fate if heard else None))
    is_answered = any(marker.items for _, marker in ours) or thread.marked("remembered")
    error = None if is_answered else unfixed_error(case.diagnosis)
    return ThreadEntry(
        number=thread.number,
        opened_at=thread.created_at if replies or error else None,
        title=masked(thread.title) if drafts or need or solved else "",
        drafts=drafts,
        wait=Wait(reason=need.reason, since=need.since.at) if need else None,
        solved=solved,
        replies=tuple(replies),
        thumbs=sum(comment.thumbs for comment, _ in ours),
        error=error,
    )
