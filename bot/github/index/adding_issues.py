"""Putting issues into the index: one that was just visited, a page of a listing, or what GitHub's search finds."""

import logging
from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from bot.github import api_fields
from bot.github.api_fields import person
from bot.github.errors import GitHubError, Unauthorized
from bot.github.repository import Repository
from bot.github.timeline import thread_from
from bot.search.error_wording import plain_run
from bot.search.issues import IssueEntry
from bot.search.matches import Query
from bot.search.terms import key_words
from bot.settings.policy import Policy
from bot.triage.case import Case, diagnose
from bot.triage.evidence_needed import EvidenceNeeded
from bot.triage.marker import digest
from bot.triage.project_answers.index_entries import errors_in_comment, index_entry, is_indexed
from bot.triage.thread import Person, Thread

logger = logging.getLogger(__name__)

_MOST_FOUND = 20
# GitHub's search takes 256 characters and five operators.
_LONGEST_SEARCH, _MOST_ALTERNATIVES = 200, 6


class _SearchResponse(Struct):
    items: list[api_fields.Issue]


def index_visited(repository: Repository, case: Case, evidence: EvidenceNeeded) -> None:
    """`evidence` is what the case's diagnosis rests on."""
    thread, index = case.thread, repository.index
    if case.sweeping or not (case.policy.features.earlier_issues and is_indexed(thread)):
        return
    stored = next((row.entry for row in index.entries([thread.number])), None)
    diagnosis = diagnose(thread, case.policy) if evidence == "nothing" and not stored else case.diagnosis
    entry = index_entry(thread, case.policy, diagnosis)
    if stored and evidence != "posts and logs":  # some may be from logs that were not read this time
        entry = replace(entry, errors=entry.errors | stored.errors)
    if entry != stored:
        index.state()
        index.put_issues([(entry, _reporter(thread.author))])


def index_listed(repository: Repository, policy: Policy, issues: Iterable[api_fields.Issue]) -> None:
    """A listing has no comments, so it never replaces what a visit has written."""
    by_number = {issue.number: issue for issue in issues}
    for row in repository.index.entries(by_number):
        del by_number[row.number]
    threads = (thread_from(issue, (), repository.bot) for issue in by_number.values())
    entries = [
        (
            replace(_entry(thread, policy), may_be_answered=by_number[thread.number].comments > 0),
            _reporter(thread.author),
        )
        for thread in threads
        if is_indexed(thread)
    ]
    repository.index.put_issues(entries, replacing=False)


def index_comments(repository: Repository, policy: Policy, comments: list[api_fields.ListedComment]) -> None:
    """Adds the errors that reporters posted later, as when they were asked for a log."""
    rows = {row.number: row for row in repository.index.entries({comment.number for comment in comments})}
    changed: dict[int, IssueEntry] = {}
    for comment in comments:
        row = rows.get(comment.number)
        if not (row and row.entry and row.reporter == _reporter(person(comment.user))):
            continue
        entry = changed.get(row.number, row.entry)
        if errors := errors_in_comment(comment.body or "", comment.updated_at, policy) - entry.errors:
            changed[row.number] = replace(entry, errors=entry.errors | errors)
    repository.index.put_issues((entry, rows[number].reporter) for number, entry in changed.items())


def index_search_results(repository: Repository, policy: Policy, query: Query) -> None:
    """For want of a filled index. The search has a small limit of its own, and a reply is still good without it."""
    for words in islice(_searches(query), repository.searches_left):
        repository.searches_left -= 1
        try:
            q = f"repo:{repository.name} is:issue {words}"
            found = repository.api.get("/search/issues", _SearchResponse, q=q, per_page=_MOST_FOUND).items
        except Unauthorized:
            raise
        except GitHubError as error:
            logger.info("search failed", extra={"repository": repository.name, "reason": str(error)})
            return
        ours = f"{repository.path}/issues/".lower()
        index_listed(repository, policy, (issue for issue in found if ours in issue.url.lower()))


def _searches(query: Query) -> Iterator[str]:
    """Only letters and digits, in lower case, so that a reporter's text cannot be a qualifier or an operator."""
    for error in query.errors[:1]:
        if words := plain_run(error.line).lower():
            yield words[:_LONGEST_SEARCH]
    if words := " OR ".join(key_words(query.title)[:_MOST_ALTERNATIVES]):
        yield words


def _entry(thread: Thread, policy: Policy) -> IssueEntry:
    """Attachments are left unread: years of them would be gigabytes."""
    return index_entry(thread, policy, diagnose(thread, policy))


def _reporter(author: Person) -> str:
    return digest(author.login)
