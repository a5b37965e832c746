"""The logs that a thread's posts link: uploads, screenshots, gists, and Actions jobs of the thread's own repository."""

import re
import threading
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import cached_property
from typing import NamedTuple

from cachetools import TTLCache

from bot.answers.attachments import attachments_at, scan_file
from bot.answers.diagnoser import Diagnoser, diagnoser_for
from bot.github.downloads import DownloadFailed, Interrupted, Unreadable, download, is_allowed
from bot.github.pictures import read_upload
from bot.github.repository import Repository
from bot.github.workflow_runs import scan_linked_job
from bot.logs.archives import BadFile, is_log, may_be_log
from bot.logs.hits import Scan
from bot.logs.pictures import MOST_PICTURES
from bot.posts.links import Link, is_upload, links, pictures
from bot.posts.post import Attachment
from bot.settings.policy import Policy
from bot.triage.thread import Thread

MOST_DOWNLOADS = 10
# After a dropped download, by the age of its post: the reply waits, and then goes out and is corrected later.
WAIT_FOR, RETRY_FOR = timedelta(minutes=1), timedelta(hours=6)

_GIST = re.compile(r"(?:/gist)?(?:/[\w-]+)?/(?:[0-9a-f]{20,32}|\d{5,9})(?P<raw>/raw(?:/.*)?)?/?")
_ACTIONS = re.compile(
    r"/(?P<repository>[^/]+/[^/]+)/actions/runs/(?P<run>\d{1,19})(?:/attempts/\d+)?(?:/job/(?P<job>\d{1,19}))?/?"
)

Logs = dict[str, Scan]

# Scans are small, so they are kept instead of the logs, which are fetched once and never stored.
_read: TTLCache[tuple[object, ...], Logs | str] = TTLCache(512, ttl=24 * 3600)
_read_guard = threading.Lock()


class _LinkSource(NamedTuple):
    path: str  # in the API, below the repository's
    body: str
    by_reporter: bool
    written_at: datetime


class LinkedLogs:
    """Gathers for one visit, and notes what it could not read."""

    def __init__(self, repository: Repository, policy: Policy, thread: Thread) -> None:
        self._repository = repository
        self._diagnoser = diagnoser_for(policy)
        self._posts = _most_wanted_first(thread) if policy.features.attachments else []
        self._dropped: list[_LinkSource] = []
        self.unreadable: dict[str, str] = {}  # only the reporter's, since only they are asked for a paste

    def attachments(self, body: str) -> tuple[Attachment, ...]:
        read = self._logs | self._pictures
        linked = (*links(body), *pictures(body)) if read and "://" in body else ()
        return tuple(each for link in linked for each in attachments_at(link.url, read.get(link.url, {})))

    def is_worth_waiting_for(self, now: datetime) -> bool:
        """Whether a download has dropped that the reply should not go without yet."""
        return any(post.by_reporter and now - post.written_at < WAIT_FOR for post in self._dropped)

    def is_worth_another_try(self, now: datetime) -> bool:
        return any(now - post.written_at < RETRY_FOR for post in self._dropped)

    @cached_property
    def _logs(self) -> dict[str, Logs]:
        """By link. A link to any other place is left alone and unremarked: the maintainers can follow it."""
        logs: dict[str, Logs] = {}
        for post in self._posts:
            for link in links(post.body) if "://" in post.body else ():
                if link.url not in logs and (fetch := self._fetcher(link)):
                    logs[link.url] = self._read(post, link, fetch, is_past_limit=len(logs) >= MOST_DOWNLOADS)
        return logs

    @cached_property
    def _pictures(self) -> dict[str, Logs]:
        """By link. They share the thread's downloads with the logs, which come first."""
        server, read = self._repository.api.server, dict[str, Logs]()
        most = min(MOST_PICTURES, MOST_DOWNLOADS - len(self._logs))
        for post in self._posts:
            for link in pictures(post.body) if "://" in post.body else ():
                if len(read) < most and link.url not in read and is_allowed(server, link.url):
                    read[link.url] = self._picture(post, link)
        return read

    def _picture(self, post: _LinkSource, link: Link) -> Logs:
        """One that cannot be read is left out, and the usual request then asks for its text."""
        repository, diagnoser = self._repository, self._diagnoser
        try:
            return read_once(
                repository, diagnoser, link.url, lambda: {"": read_upload(repository, diagnoser, link, post.path)}
            )
        except Unreadable as why:
            if isinstance(why, DownloadFailed):
                self._dropped.append(post)
            return {}

    def _read(self, post: _LinkSource, link: Link, fetch: Callable[[], Logs], *, is_past_limit: bool) -> Logs:
        try:
            if is_past_limit:
                raise Unreadable(f"I read at most {MOST_DOWNLOADS} files in a thread")
            return read_once(self._repository, self._diagnoser, link.url, fetch)
        except Unreadable as why:
            if isinstance(why, DownloadFailed):
                self._dropped.append(post)
            if post.by_reporter:
                self.unreadable[link.url] = str(why)
            return {}

    def _fetcher(self, link: Link) -> Callable[[], Logs] | None:
        repository, url = self._repository, re.split(r"[?#]", link.url)[0]
        if not is_allowed(repository.api.server, url):
            return None
        host, _, path = url.partition("://")[2].partition("/")
        if is_upload(url):
            return lambda: self._file(url, link.name)
        if (gist := _GIST.fullmatch(f"/{path}")) and host != "github.com":
            return lambda: self._file(url, link.name) if gist["raw"] else self._gist(url.rstrip("/"))
        # Our token may read the logs of private repositories that the poster cannot.
        if (ci := _ACTIONS.fullmatch(f"/{path}")) and ci["repository"].lower() == repository.name.lower():
            return lambda: self._actions_log(int(ci["run"]), int(ci["job"] or 0))
        return None

    def _file(self, url: str, name: str, is_wanted: Callable[[str], bool] = is_log) -> Logs:
        with download(self._repository.api.server, url) as file:
            try:
                return scan_file(name, file, self._diagnoser, is_wanted)
            except BadFile as why:
                raise Unreadable(str(why)) from why

    def _gist(self, url: str) -> Logs:
        """An App cannot list a gist's files. The archive holds them all, and `/raw` only the first."""
        try:
            logs = self._file(f"{url}/archive/HEAD.zip", "", may_be_log)
        except Interrupted:
            raise
        except Unreadable:
            return self._file(f"{url}/raw", "")
        return {path.rpartition("/")[2]: scan for path, scan in logs.items()}

    def _actions_log(self, run: int, job: int | None) -> Logs:
        scan = scan_linked_job(self._repository, self._diagnoser, run, job)
        return {"": scan} if scan else {}


def _most_wanted_first(thread: Thread) -> list[_LinkSource]:
    """The reporter's posts before anyone else's, and the newest first, so that other files hide no requested log."""
    posts = [
        _LinkSource(
            f"issues/comments/{comment.id}", comment.body, thread.is_reporter(comment.author), comment.updated_at
        )
        for comment in reversed(thread.human_comments)
    ]
    if not thread.pull:
        edit = thread.last_event("edited")
        posts.append(_LinkSource(f"issues/{thread.number}", thread.body, True, edit.at if edit else thread.created_at))
    return sorted(posts, key=lambda post: not post.by_reporter)


def read_once(repository: Repository, diagnoser: Diagnoser, name: str, fetch: Callable[[], Logs]) -> Logs:
    key = (repository.api.server, repository.id, diagnoser, name)
    with _read_guard:
        known = _read.get(key)
    if known is None:
        try:
            known = fetch()
        except Interrupted:
            raise
        except Unreadable as why:
            known = str(why)
        with _read_guard:
            _read[key] = known
    if isinstance(known, str):
        raise Unreadable(known)
    return known
