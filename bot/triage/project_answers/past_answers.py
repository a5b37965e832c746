"""What the maintainers answered in an earlier thread, and how that thread ended."""

from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from msgspec import Struct

from bot.logs.secrets import masked
from bot.search.earlier_comments import (
    Substance,
    named_original,
    own_words,
    says_it_did_not_help,
    says_it_is_fixed,
    substance,
)
from bot.search.error_wording import error_lines, shows_another_code, shows_error
from bot.search.passages import opening_blocks
from bot.triage.case import Case
from bot.triage.commands.parser import invocations
from bot.triage.project_answers.remembered import frozen_in, newest_answer
from bot.triage.thread import Comment, Thread

STATE_UNKNOWN = "unknown"  # the `state_reason` of a saved post that does not say whether it is open
_MOST_HOPS = 3  # from a duplicate to its original
_MOST_COMMENTS_WEIGHED = 40
_LONGEST_EXCHANGE, _LONGEST_OPEN_EXCHANGE, _MOST_AFTER_THE_LAST_WORD = 6, 3, 2  # comments
_LONGEST_THREAD_ON_ONE_FAULT = 15
_LONGEST_ME_TOO, _LONGEST_PLAIN_ANSWER = 100, 600  # characters

Ending = Literal["open", "closed", "not_planned", "unknown"]


class PastAnswer(Struct, frozen=True, kw_only=True):
    number: int
    title: str
    comment_id: int
    text: str  # Markdown, short enough to quote
    at: datetime
    ending: Ending
    is_taught: bool  # with `/remember`
    is_clear: bool  # as opposed to a guess, a remedy that failed, or one from a long hunt
    is_last_word: bool  # a remedy, after which little more was said
    is_from_long_thread: bool  # which may have dealt with several faults


def past_answer(case: Case, number: int, error: str = "") -> PastAnswer | None:
    """The original's, if the issue is a duplicate. `error` is the line that the issue was found by."""
    threads = list(_way_to_original(case, number))
    answers = (_answer_in(case, thread, error if thread is threads[0] else "") for thread in reversed(threads))
    return next(filter(None, answers), None)


def _way_to_original(case: Case, number: int | None) -> Iterator[Thread]:
    seen = {case.thread.number}
    while number and number not in seen and len(seen) <= _MOST_HOPS + 1 and (thread := case.facts.other_thread(number)):
        seen.add(number)
        yield thread
        number = _original(case, thread)


def _original(case: Case, thread: Thread) -> int | None:
    reopened = thread.last_event("reopened", "unmarked_as_duplicate")
    for comment in reversed(thread.human_comments):
        if reopened and comment.order < reopened.order:
            break
        commands = (f"{it.name} {it.argument}" for it in invocations(comment, case.policy.slash))
        if (number := named_original("\n".join((comment.body, *commands)))) and case.is_maintainer(comment.author):
            return number
    return None


def _answer_in(case: Case, thread: Thread, error: str) -> PastAnswer | None:
    def answer(comment: Comment, text: str, weight: Substance, *, is_clear: bool, is_taught: bool) -> PastAnswer:
        return PastAnswer(
            number=thread.number,
            title=thread.title,
            comment_id=comment.id,
            text=opening_blocks(masked(text)),
            at=comment.at,
            ending=_ending(thread),
            is_taught=is_taught,
            is_clear=is_clear,
            is_last_word=_is_last_word(thread, comment, weight),
            is_from_long_thread=len(thread.human_comments) > _LONGEST_THREAD_ON_ONE_FAULT,
        )

    if case.policy.features.remembered_answers and (frozen := newest_answer(thread, case.policy)):
        is_clear = _is_about(thread, frozen, error)
        return answer(frozen, frozen_in(frozen), Substance.REMEDY, is_clear=is_clear, is_taught=True)
    said = [(comment, *_weighed(case, thread, comment)) for comment in thread.human_comments[-_MOST_COMMENTS_WEIGHED:]]
    # Rights cost a call for each person, so they are looked up last.
    for comment, text, weight in sorted(said, key=lambda it: (it[2], it[0].order), reverse=True):
        fits = weight > Substance.NONE and _is_about(thread, comment, error)
        if fits and case.is_maintainer(comment.author) and _is_for_the_reporter(case, thread, comment):
            is_taught = any(command.name == "remember" for command in invocations(comment, case.policy.slash))
            is_clear = is_taught or _settles(thread, comment, weight)
            return answer(comment, text, weight, is_clear=is_clear, is_taught=is_taught)
    return None


def _is_for_the_reporter(case: Case, thread: Thread, answer: Comment) -> bool:
    """Once others have told of their own trouble, an answer may be meant for them. News of a fix is for all."""
    long = (it for it in thread.human_comments if it.order < answer.order and len(own_words(it.body)) > _LONGEST_ME_TOO)
    writers = (it.author for it in long if not thread.is_reporter(it.author))
    return says_it_is_fixed(answer.body) or all(map(case.is_maintainer, writers))


def _weighed(case: Case, thread: Thread, comment: Comment) -> tuple[str, Substance]:
    """The words of a comment that could be quoted as an answer."""
    commands = invocations(comment, case.policy.slash)
    if taught := next((command.argument for command in commands if command.name == "remember"), None):
        # Where the bot has run the command, its own comment says whether the answer still stands.
        return taught, Substance.NONE if thread.marked("remembered", "mistake") else Substance.REMEDY
    starts = tuple(f"{case.policy.slash}{command.name}" for command in commands)
    text = "\n".join(
        line for line in own_words(comment.body).split("\n") if not line.strip().lower().startswith(starts)
    )
    return text, Substance.NONE if named_original(text) else substance(text)


def _settles(thread: Thread, answer: Comment, weight: Substance) -> bool:
    """A remedy from a long hunt is one attempt among many, and makes little sense without the rest."""
    comments = thread.human_comments
    if weight < Substance.REMEDY:
        return weight == Substance.STATEMENT and not thread.is_open and len(comments) == 1
    ends_it = says_it_is_fixed(answer.body) and _is_last_word(thread, answer, weight)
    is_brief = len(comments) <= (_LONGEST_OPEN_EXCHANGE if thread.is_open else _LONGEST_EXCHANGE)
    is_plain = len(own_words(answer.body)) <= _LONGEST_PLAIN_ANSWER or len(comments) == 1
    return (ends_it or (is_brief and is_plain)) and not _failed(thread, answer)


def _is_last_word(thread: Thread, answer: Comment, weight: Substance) -> bool:
    after = sum(comment.order > answer.order for comment in thread.human_comments)
    return weight == Substance.REMEDY and after <= _MOST_AFTER_THE_LAST_WORD


def _failed(thread: Thread, answer: Comment) -> bool:
    """Whether the reporter's next words, or a later reopening, say that the answer did not help."""
    later = (c for c in thread.human_comments if c.order > answer.order and thread.is_reporter(c.author))
    reopened = thread.last_event("reopened")
    if reopened and thread.is_open and reopened.order > answer.order:
        return True
    return any(says_it_did_not_help(comment.body) for comment in later)


def _is_about(thread: Thread, answer: Comment, error: str) -> bool:
    """A thread can move on to the reporter's next error, and then so do the answers."""
    if not error:
        return True
    said = [comment for comment in thread.human_comments if thread.is_reporter(comment.author)]
    before = [f"{thread.title}\n{thread.body}", *(it.body for it in said if it.order < answer.order)]
    if last_output := next((body for body in reversed(before[1:]) if error_lines(body)), None):
        return shows_error(last_output, error)
    if shows_another_code(before[0], error):
        return False
    # An error that no post shows came from an attachment.
    return any(shows_error(body, error) for body in before) or not any(shows_error(it.body, error) for it in said)


def _ending(thread: Thread) -> Ending:
    if thread.state_reason == STATE_UNKNOWN:
        return "unknown"
    if thread.is_open:
        return "open"
    return "not_planned" if thread.state_reason == "not_planned" else "closed"
