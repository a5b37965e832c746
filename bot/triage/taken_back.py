"""People edit or delete a post to take back what they should not have pasted. Our copy must go too."""

import re
from io import BytesIO

from msgspec.structs import replace

from bot.answers.diagnoser import diagnoser_for
from bot.posts.links import links, pictures
from bot.triage.actions import Action, EditComment
from bot.triage.case import Case
from bot.triage.gate import judge_on_merits, with_verdict
from bot.triage.marker import Marker, digest
from bot.triage.quoting import first_quote, occurs_in
from bot.triage.reply_text import compose
from bot.triage.thread import OPENING_POST, Comment

_PATH_OR_IDENTIFIER = re.compile(r"\w++(?:(?:[./+-]|::)++\w++)++|\w*_\w++")


def remove_lost_quotes(case: Case) -> list[Action]:
    return [
        EditComment(comment.id, _without_lost_text(case, comment, marker), reason="the quoted text was taken back")
        for comment, marker in lost_quotes(case)
    ]


def lost_quotes(case: Case) -> list[tuple[Comment, Marker]]:
    """A hidden comment can still be opened and read."""
    comments = (*case.thread.comments, *case.thread.hidden)
    return [(c, c.marker) for c in comments if c.marker and quote_is_lost(case, c, c.marker)]


def quote_is_lost(case: Case, comment: Comment, marker: Marker) -> bool:
    if not marker.post or not (quote := first_quote(comment.text)):
        return False
    source = case.thread.comment(marker.post)
    text = f"{case.thread.title}\n{case.thread.body}" if marker.post == OPENING_POST else source.body if source else ""
    if marker.attachment:
        return all(digest(link.url) != marker.attachment for link in (*links(text), *pictures(text)))
    cause = case.diagnosis.cause
    return not occurs_in(quote[2], f"{text}\n{cause.text}" if cause and cause.post == marker.post else text)


def repeats_a_name(case: Case, text: str, quoted: str) -> bool:
    """Whether a text, such as a fix, holds a file, module or other name from the quoted error."""
    hits = diagnoser_for(case.policy).scan(BytesIO(quoted.encode())).hits
    names = {*_PATH_OR_IDENTIFIER.findall(quoted), *(name for hit in hits for name in hit.captures.values() if name)}
    return any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text) for name in names)


def _without_lost_text(case: Case, comment: Comment, marker: Marker) -> str:
    """The fix stays if the thread still gives it, or if it repeats nothing of the quote."""
    same = [each for each in with_verdict(judge_on_merits(case), "post", "draft") if each.answer in marker.items]
    if (reply := compose(case, same)) and reply.marker.items == marker.items:
        return replace(reply.marker, commands=marker.commands).stamp(reply.text)
    unquoted, note = replace(marker, post=None, attachment=None), case.policy.say("quote_removed")
    quote = first_quote(comment.text)
    if quote and not repeats_a_name(case, rest := quote.string[quote.end() :], quote[2]):
        return unquoted.stamp(note + rest)
    return unquoted.stamp(note)
