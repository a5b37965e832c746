"""The errors that a thread reports, in the forms by which they are looked up."""

from functools import lru_cache

from bot.answers.diagnosis import Diagnosis
from bot.logs.cause import Cause
from bot.logs.secrets import masked
from bot.search.error_wording import (
    Wording,
    comes_from_any_fault,
    error_lines,
    is_telling,
    message_line,
    reads_like_an_error,
    wording,
)
from bot.search.matches import Query, ReportedError
from bot.triage.marker import digest
from bot.triage.thread import Thread

_FEWEST_OWN_WORDS = 3  # for an error that neither a rule nor a maintainer has vouched for


def query_for(thread: Thread, diagnosis: Diagnosis) -> Query:
    title, body = _all_masked(thread.title, thread.body)
    return Query(number=thread.number, title=title, body=body, errors=reported_errors(thread, diagnosis))


def reported_errors(thread: Thread, diagnosis: Diagnosis) -> tuple[ReportedError, ...]:
    """The cause; or, where that says nothing particular, the lines of the reporter's output that read like errors."""
    return _errors_in(reporters_posts(thread), diagnosis.cause, has_failed=diagnosis.phase != "none")


@lru_cache(maxsize=16)  # the gate asks several times for each post
def _errors_in(posts: tuple[str, ...], cause: Cause | None, *, has_failed: bool) -> tuple[ReportedError, ...]:
    if cause and (error := _cause_as_error(cause)):
        return (error,)
    lines = next(filter(None, map(error_lines, reversed(posts))), ())
    is_cause = len(lines) == 1 and has_failed and not cause
    return tuple(
        ReportedError(line=line, is_cause=is_cause, digests=_by_wording(line) if is_cause else frozenset())
        for line in lines
    )


def _cause_as_error(cause: Cause) -> ReportedError | None:
    """None where it could be the error of any fault, or no error at all."""
    line = message_line(cause) or ""
    if not (cause.specific or (line and (cause.rule or reads_like_an_error(line)))):
        return None
    by_signature = {digest(cause.signature)} if cause.specific else set()
    is_generic = (cause.rule and not cause.specific) or comes_from_any_fault(cause.signature)
    return ReportedError(
        line=line, is_cause=True, digests=frozenset() if is_generic else _by_wording(line) | by_signature
    )


def wording_digest(words: Wording) -> str:
    return digest("wording", words)


def reporters_posts(thread: Thread) -> tuple[str, ...]:
    comments = (comment.body for comment in thread.human_comments if thread.is_reporter(comment.author))
    return _all_masked(f"{thread.title}\n\n{thread.body}", *comments)


@lru_cache(maxsize=16)
def _all_masked(*texts: str) -> tuple[str, ...]:
    return tuple(map(masked, texts))


def _by_wording(line: str) -> frozenset[str]:
    words = wording(line)
    return frozenset({wording_digest(words)} if is_telling(words, _FEWEST_OWN_WORDS) else ())
