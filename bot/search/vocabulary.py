"""The shape of config/search.yml."""

from functools import cache

import msgspec

from bot.settings.knowledge import Patterns, Section
from bot.settings.layers import shipped
from bot.settings.patterns import erased, occurring, occurs


class Paths(Section, frozen=True, kw_only=True):
    documents: Patterns
    guides: Patterns
    manuals: Patterns
    not_documents: Patterns
    not_ours: Patterns


class Headings(Section, frozen=True, kw_only=True):
    problems: Patterns
    reporting: str
    off_topic: Patterns


class Errors(Section, frozen=True, kw_only=True):
    signs: Patterns
    no_error: str
    prefixes: tuple[str, ...]
    stock_phrases: Patterns
    any_fault: Patterns
    self_check: Patterns
    told_as_a_problem: str
    needed_file: str
    system_path: str
    own_file: Patterns


class CommentPatterns(Section, frozen=True, kw_only=True):
    fixed: Patterns
    remedy: Patterns
    doubt: Patterns
    request: str
    no_answer: Patterns
    did_not_help: Patterns
    failed_attempt: Patterns
    duplicate: str
    fixed_in: str
    release: str
    other_numbers: Patterns
    newer_than_any_release: str
    followed_docs: Patterns


class Vocabulary(Section, frozen=True, kw_only=True):
    paths: Paths
    headings: Headings
    errors: Errors
    comments: CommentPatterns
    settings: Patterns
    setting_denied: str
    gpu_makers: Patterns
    stop_words: str
    small_talk: str
    synonyms: tuple[str, ...]
    meanings: dict[str, str]


@cache
def vocabulary() -> Vocabulary:
    return msgspec.convert(shipped("search.yml"), Vocabulary)


def fits_the_setting(answer: str, report: str) -> bool:
    """One error can have one remedy in Docker and another on macOS."""
    named = occurring(vocabulary().settings, answer.lower())
    is_theirs = not named or occurs(tuple(sorted(named)), erased(vocabulary().setting_denied, report.lower()))
    return is_theirs and fits_the_gpu(answer, report)


def fits_the_gpu(answer: str, report: str) -> bool:
    """Many a reporter names no maker, since the tool supports only one."""
    meant, theirs = (occurring(vocabulary().gpu_makers, text.lower()) for text in (answer, report))
    return not (meant and theirs and meant.isdisjoint(theirs))
