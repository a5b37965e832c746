"""The project's own answers as candidates: remembered ones, passages of its documents, and earlier issues.

The same error is hard evidence, and has a chance of 1. Likeness never has more than a draft's chance.
"""

import re
from collections.abc import Iterator, Sequence
from datetime import timedelta
from textwrap import indent
from urllib.parse import quote

from bot.answers.packages.systems import installs_only_elsewhere
from bot.search.docs import SimilarPassage
from bot.search.earlier_comments import (
    failed_attempts,
    fixed_in,
    may_run_release,
    says_docs_were_followed,
    says_it_is_fixed,
)
from bot.search.error_wording import is_self_check, quotes_error
from bot.search.matches import SearchResults
from bot.search.passages import Passage
from bot.search.terms import prose_and_code, terms
from bot.search.vocabulary import fits_the_setting
from bot.settings.versions import is_before
from bot.triage.candidate import Candidate
from bot.triage.case import Case
from bot.triage.marker import digest
from bot.triage.project_answers.past_answers import PastAnswer, past_answer
from bot.triage.project_answers.remembered import digests_to_look_up
from bot.triage.project_answers.reported_errors import query_for, reported_errors, reporters_posts
from bot.triage.quoting import code, without_mentions

# Of the matches that are drafted for their likeness, about half are right.
LIKELY = 0.4
# The least likeness at which a match is worth a maintainer's look.
PASSAGE_FROM, ISSUE_FROM = 0.55, 0.25
_ALIKE_FROM = 0.42  # an issue needs this much, unless its answer was taught with `/remember`
_SAME_FAULT_FROM = 0.45  # with the same error too, this much is enough to post
# By what factor a passage must also lead the third best, and how much of the title it must hold. Documents answer
# questions more often than failures, whose commands and output are like many a passage.
_BAR_FOR_A_QUESTION, _BAR_FOR_A_FAILURE = (1.35, 0.28), (1.7, 0.6)
_UNRIVALLED = 6  # with this lead, the title does not matter
_READ_FROM_EACH_END = 2  # of the issues with an error: the newest have the latest answer, the oldest the original
_MOST_SIMILAR_READ = 2
_NEWS_LASTS, _NEWS_LASTS_ISSUES = timedelta(days=365), 150
# An option, a setting or a command: what a reporter would have typed if they had followed an answer.
_TYPED = re.compile(r"`(-{1,2}[A-Za-z][^`\n]{1,80}|[^`\s=]{2,60}=[^`\n]{0,80}|[^`\s]{2,60} [^`\n]{2,120})`")
_SIZE = re.compile(r"(?<==)(?:\d+[kKmMgG]|\d{2,})\w*$")


def matches_for(case: Case) -> SearchResults:
    return case.facts.matches(query_for(case.thread, case.diagnosis))


def answers_to_the_error(case: Case) -> list[Candidate]:
    """The best that is sure and new to the reporter, or else all the others."""
    found: list[Candidate] = []
    for source in (_remembered, _quoting_passage, _issues_with_the_error):
        for candidate in source(case):
            if candidate.chance == 1 and not candidate.why_no_news:
                return [candidate]
            found.append(candidate)
    return found


def answers_by_likeness(case: Case, already: list[Candidate]) -> Iterator[Candidate]:
    """At most one passage and one issue, and none of a kind that the error has brought."""
    if any(candidate.chance == 1 for candidate in already):
        return
    kinds, matches = {candidate.kind for candidate in already}, matches_for(case)
    if "passage" not in kinds and matches.passages and _stands_out(matches.passages, case):
        yield _passage(case, matches.passages[0].passage, "similar_passage", LIKELY)
    answered = (issue for issue in matches.issues if issue.may_be_answered)
    alike = [issue for issue in answered if issue.likeness >= (ISSUE_FROM if issue.may_be_taught else _ALIKE_FROM)]
    for issue in alike[:_MOST_SIMILAR_READ] if "issue" not in kinds else ():
        answer = past_answer(case, issue.number)
        if answer and answer.is_clear and (answer.is_taught or issue.likeness >= _ALIKE_FROM):
            yield _issue(case, answer, "similar_issue", LIKELY)
            return


def best_passages(case: Case) -> list[Candidate]:
    """However weak their likeness, for a second reader to choose from."""
    return [_passage(case, passage, "similar_passage", LIKELY) for passage in matches_for(case).best_passages]


def stands_answered(case: Case) -> bool:
    """Whether our comment already gives the project's answer to this very error.

    It must not be edited into a general fix when someone names that issue, or when a search finds less than before.
    """
    if not (cause := case.diagnosis.cause):
        return False
    return any(
        marker.rule in ("quoting-passage", "earlier-issue")
        and marker.items
        and (marker.signature, marker.post) == (digest(cause.signature), cause.post)
        for _, marker in case.thread.marked("diagnosis")[-1:]
    )


def passage_link(case: Case, passage: Passage) -> str:
    anchor = f"#{quote(passage.anchor)}" if passage.anchor else ""
    return f"[{code(passage.path)}]({case.facts.web_url}/blob/HEAD/{quote(passage.path)}{anchor})"


def _stands_out(best: Sequence[SimilarPassage], case: Case) -> bool:
    """A report that asks nothing is mostly of a fault, which no document answers."""
    has_failed, thread = case.diagnosis.phase != "none", case.thread
    if has_failed and "?" not in thread.title + prose_and_code(thread.body)[0]:
        return False
    first, third = best[0], best[2].likeness if len(best) > 2 else 0
    lead, share_of_title = _BAR_FOR_A_FAILURE if has_failed else _BAR_FOR_A_QUESTION
    is_on_topic = first.share_of_title >= share_of_title or first.likeness >= _UNRIVALLED * third
    return is_on_topic and first.likeness >= max(PASSAGE_FROM, lead * third)


def _remembered(case: Case) -> Iterator[Candidate]:
    digests = digests_to_look_up(case.diagnosis, reported_errors(case.thread, case.diagnosis))
    if digests and case.policy.features.remembered_answers and (answer := case.facts.remembered_answer(digests)):
        yield Candidate(
            kind="issue",
            text=f"{case.policy.say('remembered_answer', number=answer.number)}\n\n{answer.text}",
            rule=f"remembered-{answer.number}",
            ground="remembered",
            chance=_lowered_if_tried(case, answer.text, 1),
            why_no_news=_why_no_news(case, answer.number, answer.text),
            answer=digest(answer.text),
            number=answer.number,
        )


def _quoting_passage(case: Case) -> Iterator[Candidate]:
    if found := matches_for(case).quote:
        is_sure = found.error.is_cause and not installs_only_elsewhere(found.passage.text, case.diagnosis.environment)
        yield _passage(case, found.passage, "quoting_passage", 1 if is_sure else LIKELY)


def _issues_with_the_error(case: Case) -> Iterator[Candidate]:
    errors = reported_errors(case.thread, case.diagnosis)
    doubtful: list[PastAnswer] = []
    numbers = matches_for(case).same_error
    for number in dict.fromkeys((*numbers[:_READ_FROM_EACH_END], *numbers[-_READ_FROM_EACH_END:])):
        answer = past_answer(case, number, errors[0].line)
        if answer and answer.is_clear and (answer.is_taught or _carries_over(case, answer, number)):
            yield _issue(case, answer, "earlier_issue", 1)
            return
        if answer and (answer.is_clear or answer.is_taught or _likeness(case, number) >= ISSUE_FROM):
            doubtful.append(answer)
    if doubtful:
        yield _issue(case, max(doubtful, key=lambda answer: answer.is_clear), "earlier_issue", LIKELY)


def _carries_over(case: Case, answer: PastAnswer, found_by: int) -> bool:
    """One error often has several causes, so the reports must be alike too. A release is worth trying even if not."""
    report = "\n".join(reporters_posts(case.thread))
    if not (answer.is_last_word and fits_the_setting(answer.text, report)):
        return False
    is_alike = _likeness(case, found_by) >= _SAME_FAULT_FROM
    if release := fixed_in(answer.text):
        may_be_back = not case.diagnosis.environment.tool_version and may_run_release(report, release)
        return not may_be_back and (is_alike or not answer.is_from_long_thread)
    is_same_fault = is_alike and fits_the_setting(answer.title, report) and not _failed_a_self_check(case)
    return is_same_fault and not _is_old_news(case, answer)


def _failed_a_self_check(case: Case) -> bool:
    """Its long message makes any two reports alike."""
    cause, errors = case.diagnosis.cause, reported_errors(case.thread, case.diagnosis)
    return is_self_check(errors[0].line or (cause.signature if cause else ""))


def _likeness(case: Case, number: int) -> float:
    return next((issue.likeness for issue in matches_for(case).issues if issue.number == number), 0)


def _is_old_news(case: Case, answer: PastAnswer) -> bool:
    """Long after a fix, the reporter most likely has it."""
    is_old = case.now - answer.at > _NEWS_LASTS or case.thread.number - answer.number > _NEWS_LASTS_ISSUES
    return is_old and says_it_is_fixed(answer.text)


def _passage(case: Case, passage: Passage, message: str, chance: float) -> Candidate:
    posts = reporters_posts(case.thread)
    links_it = bool(passage.anchor) and any(f"#{passage.anchor}" in post for post in posts)
    followed = links_it or any(map(says_docs_were_followed, posts))
    return Candidate(
        kind="passage",
        text=f"{case.policy.say(message, link=passage_link(case, passage))}\n\n{_block_quote(passage.text)}",
        rule=message.replace("_", "-"),
        ground="docs-quote-error",
        chance=_lowered_if_tried(case, passage.text, chance),
        why_no_news="followed" if followed else "tried" if chance == 1 and _has_tried(case, passage.text) else None,
        answer=digest(passage.path, passage.heading),
        passage=passage,
    )


def _issue(case: Case, answer: PastAnswer, message: str, chance: float) -> Candidate:
    say = case.policy.say
    comment = f"#issuecomment-{answer.comment_id}" if answer.comment_id else ""
    lead = (
        say(message, number=answer.number),
        say(f"issue_{answer.ending}") if answer.ending != "unknown" else "",
        say("maintainer_wrote", url=f"{case.facts.web_url}/issues/{answer.number}{comment}"),
    )
    return Candidate(
        kind="issue",
        text=f"{' '.join(filter(None, lead))}\n\n{_block_quote(answer.text)}",
        rule=message.replace("_", "-"),
        ground="same-error",
        chance=_lowered_if_tried(case, answer.text, chance),
        why_no_news=_why_no_news(case, answer.number, answer.text),
        answer=digest("issue", answer.number),
        number=answer.number,
    )


def _why_no_news(case: Case, number: int, answer: str) -> str | None:
    if _names_issue(case, number):
        return "named"
    return "tried" if _has_tried(case, answer) or _has_the_release(case, answer) else None


def _block_quote(markdown: str) -> str:
    return indent(without_mentions(markdown), "> ", lambda line: True)


def _names_issue(case: Case, number: int) -> bool:
    """In prose, since `#1` also starts a frame of a backtrace."""
    posts = (case.thread.title, case.thread.body, *(comment.body for comment in case.thread.human_comments))
    return any(re.search(rf"(?:#|/issues/){number}\b(?! +0x)", prose_and_code(post)[0]) for post in posts)


def _has_tried(case: Case, answer: str) -> bool:
    """Whether the reporter has typed all that the answer says to type, other than the command that failed."""
    errors = [error.line for error in reported_errors(case.thread, case.diagnosis) if error.line]
    prose, blocks = prose_and_code(answer)
    commands = (line.strip().removeprefix("$ ") for line in blocks.split("\n") if " " in line.strip())
    typed = {*_TYPED.findall(prose), *commands}
    remedies = [
        text for text in typed if not any(text in error or quotes_error(f"`{text}`", error) for error in errors)
    ]
    posts = "\n".join(reporters_posts(case.thread))
    # An option that ends in `=`, or takes a size, has been typed whatever value follows it.
    remedies = [_SIZE.sub("", text) for text in remedies]
    patterns = [rf"(?<![\w-]){re.escape(text)}(?:(?<==)|(?![\w-]))" for text in remedies]
    return bool(patterns) and all(re.search(pattern, posts) for pattern in patterns)


def _lowered_if_tried(case: Case, answer: str, chance: float) -> float:
    return LIKELY if chance > LIKELY and _may_have_tried(case, answer) else chance


def _may_have_tried(case: Case, answer: str) -> bool:
    """Whether a failed attempt, told in words, shares a word with the answer. The error's words prove nothing."""
    told = {term for post in reporters_posts(case.thread) for it in failed_attempts(post) for term in terms(it)}
    if not told:
        return False
    errors = (error.line for error in reported_errors(case.thread, case.diagnosis))
    told.difference_update(terms(" ".join((*errors, case.facts.project_name))))
    return not told.isdisjoint(terms(answer))


def _has_the_release(case: Case, answer: str) -> bool:
    """A fault that is back in the release that fixed it is news for the maintainers, not for the reporter."""
    if not (release := fixed_in(answer)):
        return False
    if running := case.diagnosis.environment.tool_version:
        return not is_before(running, release)
    return bool(re.search(rf"(?<![\d.]){re.escape(release)}(?!\d)", "\n".join(reporters_posts(case.thread))))
