"""Maintainers' answers, frozen in a comment of ours beside the digests of the error that they answer."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from bot.answers.diagnosis import Diagnosis
from bot.logs.error_signature import signature
from bot.logs.lines import plain_quotes
from bot.search.error_wording import FEWEST_WORDS, wording
from bot.search.matches import ReportedError
from bot.settings.labels import REMEMBERED
from bot.settings.policy import Policy
from bot.triage.marker import Marker, digest
from bot.triage.project_answers.reported_errors import wording_digest
from bot.triage.thread import Comment, Thread

_ANSWER_FOLLOWS = "<!-- answer -->"


def digests_to_look_up(diagnosis: Diagnosis, errors: Sequence[ReportedError]) -> tuple[str, ...]:
    """Under which an answer to this report may have been remembered, best first."""
    return tuple(dict.fromkeys((*_signatures(diagnosis), *_wordings(errors))))


def _signatures(diagnosis: Diagnosis) -> Iterator[str]:
    """Release 0.1 took one quoted line for the signature, or that and a later one, so those are tried too."""
    if (cause := diagnosis.cause) and cause.specific:
        yield digest(cause.signature)
        lines = [plain_quotes(line.strip()) for line in cause.text.splitlines()]
        for text in (*map(" ".join, combinations(lines, 2)), *lines):
            yield digest(signature(text))


def _wordings(errors: Sequence[ReportedError]) -> Iterator[str]:
    """Each end of each line, since a launcher or a logger may put any words before a message."""
    for words in (wording(error.line) for error in errors):
        yield from (wording_digest(words[start:]) for start in range(len(words) - FEWEST_WORDS + 1))


def frozen_answer(policy: Policy, diagnosis: Diagnosis, error: ReportedError | None, answer: str, command: str) -> str:
    """Without an error, the answer is for posts that are like this thread's."""
    cause = diagnosis.cause
    marker = Marker(
        kind="remembered",
        key=command,
        commands=(command,),
        signature=digest(cause.signature) if cause and cause.specific else None,
        items=(wording_digest(wording(error.line)),) if error and error.line else (),
    )
    lead = "remembered" if error else "remembered_generic" if cause else "remembered_question"
    return marker.stamp(f"{policy.say(lead)}\n\n{_ANSWER_FOLLOWS}\n\n{answer}")


def frozen_in(comment: Comment) -> str:
    """Empty once it is forgotten."""
    return comment.text.partition(_ANSWER_FOLLOWS)[2].strip()


def answers_in(thread: Thread, policy: Policy) -> dict[str, str]:
    """By the digest of their error; the newest wins."""
    return {
        key: frozen_in(comment)
        for comment, marker in _kept(thread, policy)
        for key in (marker.signature, *marker.items)
        if key
    }


def newest_answer(thread: Thread, policy: Policy) -> Comment | None:
    return next((comment for comment, _ in reversed(_kept(thread, policy))), None)


def _kept(thread: Thread, policy: Policy) -> list[tuple[Comment, Marker]]:
    """Taking the label off forgets them."""
    frozen = thread.marked("remembered") if thread.has_label(policy.label(REMEMBERED)) else []
    return [(comment, marker) for comment, marker in frozen if frozen_in(comment)]
