"""Searching a repository for one post. What its index lacks, as all of it does in the Action, is fetched first."""

from bot.github.index.adding_issues import index_search_results
from bot.github.index.branch_files import list_files, read_files
from bot.github.repository import Repository
from bot.search.docs import Docs
from bot.search.files import Files
from bot.search.matches import Query, SearchResults, find_matches
from bot.settings.policy import Policy
from bot.store.search_index import ListedFile

DOCUMENTS_AT_ONCE = 12  # someone is waiting, and a workflow's token has 1,000 calls an hour


def search(repository: Repository, policy: Policy, query: Query, *, only_same_error: bool) -> SearchResults:
    """With `only_same_error` it may leave out the issues that are only alike, and not wait for the index to load."""
    docs, index = read_docs(repository, policy), repository.index
    if not policy.features.earlier_issues:
        return find_matches(query, docs, None)
    if index.state().issues_step in ("unwanted", "issues"):
        index_search_results(repository, policy, query)
    # Where an earlier issue has the error, the reply depends on likeness, which only the whole index can tell.
    if only_same_error and not (found := find_matches(query, docs, index.issues_reporting(query.digests))).same_error:
        return found
    with index.issues() as issues:
        return find_matches(query, docs, issues)


def read_docs(repository: Repository, policy: Policy, most: int = DOCUMENTS_AT_ONCE) -> Docs | None:
    """All that are stored, and at least the `most` most useful."""
    if not policy.features.docs:
        return None
    read_files(repository, [file for file in _listed(repository) if file.is_document][:most])
    return repository.index.docs()


def read_all_files(repository: Repository, policy: Policy) -> Files:
    if not policy.features.docs:
        return {}
    listed = _listed(repository)
    read_files(repository, [file for file in listed if file.is_document][:DOCUMENTS_AT_ONCE])
    read_files(repository, [file for file in listed if not file.is_document])
    return repository.index.files()


def _listed(repository: Repository) -> list[ListedFile]:
    if not repository.index.state().files_listed:
        list_files(repository)
    return repository.index.listed_files()
