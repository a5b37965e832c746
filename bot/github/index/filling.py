"""Filling a repository's index a few calls at a time. Each step starts from what is stored, so any can be repeated."""

from datetime import UTC, datetime
from urllib.parse import parse_qsl, urlsplit

from msgspec import Struct

from bot.github import api_fields
from bot.github.errors import NotFound
from bot.github.index.adding_issues import index_comments, index_listed
from bot.github.index.branch_files import list_files, read_files
from bot.github.repository import Repository
from bot.search.issues import MOST_ISSUES
from bot.settings.policy import Policy
from bot.store.tables import IndexState

_FILES_A_STEP = 10
_PAGE = 100


class FillingStep(Struct, frozen=True):
    calls: int
    is_last: bool = False


def is_as_wanted(state: IndexState, policy: Policy) -> bool:
    """Whether the background work has begun on all that the settings ask for, and nothing else is stored."""
    wanted = policy.features.docs, policy.features.earlier_issues
    return bool(state.installation) and wanted == (state.files_listed, state.issues_step != "unwanted")


def fill(repository: Repository, policy: Policy, *, files_changed: bool) -> FillingStep:
    index, features = repository.index, policy.features
    state = index.state()
    if not features.docs and state.files_listed:
        index.clear_files()
    if not features.earlier_issues and (state.issues_step != "unwanted" or index.issue_count()):
        index.clear_issues()
    if features.earlier_issues and state.issues_step == "unwanted":
        index.note(issues_step="issues")

    if features.docs and (files_changed or not state.files_listed):
        list_files(repository)
        return FillingStep(calls=1)
    if unread := [file for file in index.listed_files() if not file.is_read][:_FILES_A_STEP]:
        read_files(repository, unread)
        return FillingStep(calls=len(unread))
    state = index.state()
    if state.issues_step in ("issues", "comments"):
        try:
            (_next_issues if state.issues_step == "issues" else _next_comments)(repository, policy, state)
        except NotFound:  # issues are turned off, or this server has no list of all comments
            index.note(issues_step="done", cursor=None)
        return FillingStep(calls=1)
    index.drop_oldest_issues()
    return FillingStep(calls=0, is_last=True)


def _next_issues(repository: Repository, policy: Policy, state: IndexState) -> None:
    """Newest first. Far into a list, GitHub takes only the cursor of its own link."""
    query = state.cursor or {"state": "all", "sort": "created", "direction": "desc", "per_page": str(_PAGE)}
    response = repository.api.call("GET", f"{repository.path}/issues", None, headers=None, **query)
    issues = response.json(list[api_fields.Issue])
    index_listed(repository, policy, issues)
    oldest = min((issue.created_at for issue in issues), default=state.comments_since)
    if response.next_page and repository.index.issue_count() < MOST_ISSUES:
        repository.index.note(cursor=dict(parse_qsl(urlsplit(response.next_page).query)), comments_since=oldest)
    else:
        repository.index.note(issues_step="comments" if oldest else "done", cursor=None, comments_since=oldest)


def _next_comments(repository: Repository, policy: Policy, state: IndexState) -> None:
    """Oldest first. The list cannot be paged far, so each call starts it anew from the last time seen."""
    since = state.comments_since or datetime.fromtimestamp(0, UTC)
    page = int((state.cursor or {}).get("page", 1))
    query = {
        "sort": "updated",
        "direction": "asc",
        "since": api_fields.timestamp(since),
        "per_page": _PAGE,
        "page": page,
    }
    comments = repository.api.get(f"{repository.path}/issues/comments", list[api_fields.ListedComment], **query)
    index_comments(repository, policy, comments)
    if len(comments) < _PAGE:
        repository.index.note(issues_step="done", cursor=None)
    elif api_fields.timestamp(comments[-1].updated_at) > api_fields.timestamp(since):
        repository.index.note(comments_since=comments[-1].updated_at, cursor=None)
    else:  # a whole page from one second, as after an import
        repository.index.note(cursor={"page": str(page + 1)})
