"""The first real reply to each of many issues, in few calls."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from bot.github import api_fields
from bot.github.api_fields import ListedComment, person
from bot.github.errors import GitHubError, NotFound
from bot.github.repository import Repository
from bot.triage.replay import RealReply, is_real_reply


def _as_reply(comment: ListedComment, issue: api_fields.Issue) -> RealReply | None:
    writer = person(comment.user)
    is_real = is_real_reply(writer, person(issue.user))
    return RealReply(author=writer.login, body=comment.body or "", at=comment.created_at) if is_real else None


def first_replies(
    repository: Repository, issues: Sequence[api_fields.Issue], on_progress: Callable[[int], None]
) -> dict[int, RealReply]:
    """By issue number. `on_progress` is told how many issues are left.

    The repository's list of all comments answers for many issues a call. Where pull requests crowd it so that it
    answers for fewer than one, or where a server lacks it, the rest are asked for singly.
    """
    left = {issue.number: issue for issue in issues if issue.comments}
    if not left:
        return {}
    replies: dict[int, RealReply] = {}
    wanted, seen = len(left), Counter[int]()
    for calls, page in enumerate(_all_comments(repository, min(issue.created_at for issue in left.values()))):
        for comment in page:
            if issue := left.get(comment.number):
                seen[issue.number] += 1
                if reply := _as_reply(comment, issue):
                    replies[issue.number] = reply
                if reply or seen[issue.number] == issue.comments:
                    del left[issue.number]
        on_progress(len(left))
        if not left or calls > wanted - len(left):
            break
    for done, issue in enumerate(left.values()):
        on_progress(len(left) - done)
        comments = repository.api.items(f"{repository.path}/issues/{issue.number}/comments", ListedComment)
        with suppress(NotFound):  # deleted meanwhile
            if reply := next(filter(None, (_as_reply(comment, issue) for comment in comments)), None):
                replies[issue.number] = reply
    return replies


def _all_comments(repository: Repository, since: datetime) -> Iterator[list[ListedComment]]:
    query = {"sort": "created", "direction": "asc", "since": api_fields.timestamp(since - timedelta(seconds=1))}
    try:
        yield from repository.api.pages(f"{repository.path}/issues/comments", list[ListedComment], **query)
    except GitHubError as error:
        if error.status not in (404, 422):  # 422: the list is too long to page through
            raise
