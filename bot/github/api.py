"""Calls to GitHub's REST API through PyGithub, with none of its retries or sleeps."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

import msgspec
import requests
from github import Github
from github.Requester import Requester
from msgspec import Struct
from requests.utils import parse_header_links

from bot.github.errors import GitHubError, Gone, NotFound, RateLimited, Refused, Unauthorized, Unavailable

T = TypeVar("T")
OnCall = Callable[[str, int], None]  # told the verb and status of each answer

PUBLIC_API = "https://api.github.com"
TIMEOUT_SECONDS = 15
_DEAD_ENDS = ("archived", "is locked", "suspended", "commenting is disabled")


class Response(Struct, frozen=True):
    status: int
    headers: dict[str, Any]  # names in lower case
    text: str

    def json(self, shape: type[T]) -> T:
        try:
            return msgspec.json.decode(self.text, type=shape)
        except msgspec.DecodeError as error:
            raise Unavailable(f"GitHub's answer could not be read: {error}") from error

    @property
    def next_page(self) -> str | None:
        links = parse_header_links(self.headers.get("link", ""))
        return next((link["url"] for link in links if link.get("rel") == "next"), None)


class Server:
    """One GitHub. A PyGithub client mixes up the requests of threads that share it, so each thread gets its own."""

    def __init__(
        self, url: str = PUBLIC_API, on_call: OnCall | None = None, download_hosts: frozenset[str] = frozenset()
    ) -> None:
        self.url = url.rstrip("/")
        self.is_public = self.url == PUBLIC_API
        self.web_url = self.url.removesuffix("/api/v3").replace("://api.", "://")
        self.download_hosts = download_hosts  # allowed besides its own
        self._on_call = on_call
        self._local = threading.local()

    def send(self, verb: str, path: str, query: dict[str, Any], headers: dict[str, str], body: object) -> Response:
        try:
            response = Response(*self._requester().requestJson(verb, path, query, headers, body))
        except requests.RequestException as error:
            raise Unavailable(f"{self.url} did not answer ({type(error).__name__})") from error
        if self._on_call:
            self._on_call(verb, response.status)
        return response

    def _requester(self) -> Requester:
        if not hasattr(self._local, "requester"):
            self._local.requester = Github(
                base_url=self.url,
                user_agent="buildmedic",
                api_version="2022-11-28",
                timeout=TIMEOUT_SECONDS,
                retry=None,  # PyGithub's would repeat a POST that had taken effect
                seconds_between_requests=None,
                seconds_between_writes=None,
            ).requester
        requester: Requester = self._local.requester
        return requester


class Api:
    """A server and a credential."""

    def __init__(self, server: Server, token: Callable[[], str | None]) -> None:
        self.server = server
        self._token = token

    def call(
        self, verb: str, path: str, body: object = None, *, headers: Mapping[str, str] | None = None, **query: object
    ) -> Response:
        token = self._token()
        sent = {"Accept": "application/vnd.github+json", **({"Authorization": f"Bearer {token}"} if token else {})}
        response = self.server.send(verb, path, query, sent | dict(headers or {}), body)
        if response.status >= 400 or response.status in (307, 308):
            raise _error(f"{verb} {path.partition('?')[0]}", response)
        return response

    def get(self, path: str, shape: type[T], **query: object) -> T:
        return self.call("GET", path, headers=None, **query).json(shape)

    def find(self, path: str, shape: type[T]) -> T | None:
        """None where there is no such thing, or no longer."""
        try:
            return self.get(path, shape)
        except NotFound:
            return None

    def pages(self, path: str, shape: type[T], **query: object) -> Iterator[T]:
        response = self.call("GET", path, headers=None, per_page=100, **query)
        yield response.json(shape)
        while response.next_page:
            response = self.call("GET", response.next_page)
            yield response.json(shape)

    def items(self, path: str, shape: type[T], **query: object) -> Iterator[T]:
        for page in self.pages(path, list[shape], **query):  # type: ignore[valid-type]
            yield from page


class _ErrorBody(Struct):
    message: str = ""


def _error(request: str, response: Response) -> GitHubError:
    status, headers = response.status, response.headers
    try:
        said = response.json(_ErrorBody).message
    except Unavailable:
        said = ""
    message = f"{request}: {status} {said}".strip()
    exhausted = headers.get("x-ratelimit-remaining") == "0"
    is_limit = status == 403 and ("retry-after" in headers or exhausted or "rate limit" in said.lower())
    if is_limit or status == 429 or (status == 422 and "submitted too quickly" in response.text):
        return RateLimited(message, _stated_wait(headers, exhausted=exhausted))
    if status >= 500 or status in (307, 308):  # a write is redirected when the repository was renamed just now
        return Unavailable(message, status)
    if status == 401:
        return Unauthorized(message, status)
    if status in (404, 410):
        return NotFound(message, status)
    if status == 451 or (status == 403 and any(sign in said.lower() for sign in _DEAD_ENDS)):
        return Gone(message, status)
    return Refused(message, status)


def _stated_wait(headers: Mapping[str, str], *, exhausted: bool) -> float | None:
    if "retry-after" in headers:
        return max(1, float(headers["retry-after"]))
    if exhausted and "x-ratelimit-reset" in headers:
        return max(1, float(headers["x-ratelimit-reset"]) - time.time() + 1)
    return None
