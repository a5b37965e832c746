"""What a maintainer can approve in a thread, and carrying that out once its box is ticked."""

from msgspec import Struct
from msgspec.structs import replace

from bot.triage.actions import Action, Close
from bot.triage.case import Case
from bot.triage.diagnosis_comment import MOST_COMMENTS, shows_as_deleted
from bot.triage.gate import Ruling, is_opted_in, judge
from bot.triage.marker import digest, error_digest
from bot.triage.reply_text import Reply, compose
from bot.triage.turns import maintainer_words, solving_reply

MOST_DRAFTS = 3  # for one thread


class HeldReply(Struct, frozen=True):
    reply: Reply
    reason: str

    @property
    def key(self) -> str:
        return digest(self.reply.text)


def held_replies(case: Case) -> list[HeldReply]:
    """What the bot would have posted is one draft. Each guess is a draft of its own, to pick from."""
    if len(case.thread.marked("diagnosis")) >= MOST_COMMENTS:
        return []
    drafted = [ruling for ruling in judge(case) if ruling.verdict == "draft" and _is_news(case, ruling)]
    sure = [ruling for ruling in drafted if ruling.reason != "unsure"]
    held = []
    for group in (sure, *([ruling] for ruling in drafted if ruling.reason == "unsure")):
        reply = compose(case, [ruling.candidate for ruling in group])
        if reply and not _was_posted(case, reply):
            held.append(HeldReply(reply, group[0].reason))
    return held[:MOST_DRAFTS]


def closing_key(case: Case) -> str | None:
    """Names the reply that calls an open thread solved, while no maintainer has seen it."""
    thread = case.thread
    if not thread.is_open or thread.locked or thread.pull or thread.has_unreadable_marker:
        return None
    if case.has("keep-open") or not is_opted_in(case):
        return None
    reply = solving_reply(case)
    if not reply or case.is_maintainer(thread.author) or any(maintainer_words(case, after=reply)):
        return None
    return digest("solved", reply.id)


def do_what_is_ticked(case: Case) -> list[Action]:
    """Nothing if the thread has changed since the box was shown."""
    if not case.ticked:
        return []
    if case.ticked == closing_key(case):
        return [Close("completed", reason="approved in the inbox")]
    for held in held_replies(case):
        if held.key == case.ticked:
            marker = replace(held.reply.marker, approved=True)
            return case.post_once(marker, held.reply.text, reason="approved in the inbox")
    return []


def _is_news(case: Case, ruling: Ruling) -> bool:
    """Once a maintainer has picked a draft, only a new error brings more."""
    candidate = ruling.candidate
    said = [marker for _, marker in case.thread.marked("diagnosis")]
    if any(candidate.answer in marker.items or candidate.ask in marker.asks for marker in said):
        return False
    on_this_error = [marker for marker in said if marker.signature == error_digest(case.diagnosis.cause)]
    if candidate.kind == "cause":
        return not on_this_error
    return not any(marker.approved or marker.rule == candidate.rule for marker in on_this_error)


def _was_posted(case: Case, reply: Reply) -> bool:
    return not case.post_once(reply.marker, reply.text, reason="draft") or shows_as_deleted(case, reply)
