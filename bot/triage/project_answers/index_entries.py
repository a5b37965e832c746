"""What the index keeps of a thread, so that a later post can find it."""

import re
from datetime import datetime

from bot.answers.diagnosis import Diagnosis
from bot.logs.secrets import masked
from bot.search.earlier_comments import Substance, substance
from bot.search.error_wording import error_lines
from bot.search.issues import IssueEntry, post_terms
from bot.settings.labels import REMEMBERED
from bot.settings.policy import Policy
from bot.triage.case import diagnose
from bot.triage.project_answers.reported_errors import reported_errors
from bot.triage.thread import GHOST, OPENING_POST, Comment, Thread

_MAY_HOLD_OUTPUT = re.compile(r"(?m)^(?: {4}|\t)|```|~~~|\w: +\S")


def is_indexed(thread: Thread) -> bool:
    """A bot's issues, such as the inbox, repeat other people's."""
    return not thread.pull and not thread.author.is_bot


def index_entry(thread: Thread, policy: Policy, diagnosis: Diagnosis) -> IssueEntry:
    errors = _digests(thread, diagnosis)
    if diagnosis.cause and diagnosis.cause.post != OPENING_POST:
        opening = thread.as_opened()
        errors |= _digests(opening, diagnose(opening, policy))
    # The reporter may be a maintainer too, but most of what reporters say is no answer.
    said = (it for it in thread.human_comments if not thread.is_reporter(it.author) or _gives_remedy(it))
    return IssueEntry(
        number=thread.number,
        terms=post_terms(masked(thread.title), masked(thread.body)),
        errors=errors,
        may_be_taught=thread.has_label(policy.label(REMEMBERED)) or any(map(_may_teach, thread.human_comments)),
        may_be_answered=bool(thread.marked("remembered")) or any(may_answer(comment.body) for comment in said),
    )


def errors_in_comment(body: str, at: datetime, policy: Policy) -> frozenset[str]:
    """Of a reporter's comment, read alone: that costs far less than diagnosing its whole thread again."""
    if not (_MAY_HOLD_OUTPUT.search(body) or error_lines(body)):
        return frozenset()
    post = Thread(number=0, title="", body=body, author=GHOST, created_at=at, updated_at=at)
    return _digests(post, diagnose(post, policy))


def _digests(thread: Thread, diagnosis: Diagnosis) -> frozenset[str]:
    return frozenset(key for error in reported_errors(thread, diagnosis) for key in error.digests)


def may_answer(body: str) -> bool:
    return substance(body) > Substance.NONE or any(word in body.lower() for word in ("duplicate", "dupe", "remember"))


def _gives_remedy(comment: Comment) -> bool:
    return substance(comment.body) == Substance.REMEDY or _may_teach(comment)


def _may_teach(comment: Comment) -> bool:
    return "remember" in comment.body
