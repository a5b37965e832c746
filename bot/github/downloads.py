"""Fetching a file from GitHub's own hosts: with no credential, every hop checked, within limits."""

import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from typing import Any, BinaryIO, cast
from urllib.parse import urljoin

import requests
import urllib3
from urllib3.util import parse_url

from bot.github.api import Server
from bot.settings.layers import shipped

MIB = 1024 * 1024
LARGEST_DOWNLOAD = 25 * MIB
LONGEST_SECONDS = 30
MOST_REDIRECTS = 5
PAUSE_SECONDS = (0.2, 1)  # before each further try


class Unreadable(Exception):
    """The text ends the sentence "I could not read this log:", so it holds no URL and nothing of the reporter's."""


class Hidden(Unreadable):
    """GitHub does not give it to a caller with no credential."""


class Interrupted(Unreadable):
    """May work another time."""


class DownloadFailed(Interrupted):
    """The download itself failed, which is no fault of the file's, so the thread is owed another look."""


def is_allowed(server: Server, url: str) -> bool:
    # The parser that requests will use, so that both see the same host.
    try:
        target, home = parse_url(url), parse_url(server.web_url)
    except ValueError:
        return False
    if target.auth or (target.scheme, target.port) != (home.scheme, home.port):
        return False
    hosts = (
        shipped("download-hosts.yml")["hosts"] if server.is_public else [rf"([a-z]+\.)?{re.escape(home.host or '')}"]
    )
    return target.host in server.download_hosts or any(re.fullmatch(host, target.host or "") for host in hosts)


@contextmanager
def download(server: Server, url: str, limit: int = LARGEST_DOWNLOAD) -> Iterator[BinaryIO]:
    deadline = time.monotonic() + LONGEST_SECONDS
    with requests.Session() as session, SpooledTemporaryFile(8 * MIB) as file:
        session.auth = lambda request: request  # or requests would send what ~/.netrc holds
        for pause in (*PAUSE_SECONDS, None):
            try:
                _fetch(session, server, url, cast(BinaryIO, file), limit, deadline)
                break
            except DownloadFailed:
                if pause is None or time.monotonic() + pause >= deadline:
                    raise
                time.sleep(pause)
        file.seek(0)
        yield cast(BinaryIO, file)


def _fetch(session: requests.Session, server: Server, url: str, file: BinaryIO, limit: int, deadline: float) -> None:
    file.seek(0)
    file.truncate()
    try:
        with _follow(session, server, url, deadline) as response:
            _save(response, file, limit, deadline)
    except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
        raise DownloadFailed("the download stopped early") from error


def _follow(session: requests.Session, server: Server, url: str, deadline: float) -> requests.Response:
    for _ in range(MOST_REDIRECTS + 1):
        if not is_allowed(server, url):
            raise Unreadable("it is on a site that I do not download from")
        # The adapter itself, since the session would read a redirect's whole body, however long.
        request = session.prepare_request(requests.Request("GET", url))
        settings: Mapping[str, Any] = session.merge_environment_settings(url, {}, True, None, None)
        response = session.get_adapter(url).send(request, timeout=_seconds_left(deadline), **settings)
        if response.status_code == 200:
            return response
        response.close()
        if response.status_code >= 500 or response.status_code == 429:
            raise DownloadFailed("GitHub did not deliver it")
        if not response.is_redirect:
            raise Hidden("it is private or has been deleted")
        url = urljoin(url, response.headers["location"])
    raise Unreadable("its link redirects too many times")


def _save(response: requests.Response, file: BinaryIO, limit: int, deadline: float) -> None:
    too_large = Unreadable(f"it is larger than {limit // MIB} MiB")
    announced = response.headers.get("content-length", "")
    if announced.isdecimal() and int(announced) > limit:
        raise too_large
    # What stands behind a private server's sign-in answers 200, with the sign-in page.
    if response.headers.get("content-type", "").startswith("text/html"):
        raise Hidden("its link leads to a web page, not to a file")
    while chunk := response.raw.read1(MIB, decode_content=True):
        file.write(chunk)
        _seconds_left(deadline)
        if file.tell() > limit:
            raise too_large


def _seconds_left(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise DownloadFailed(f"it took over {LONGEST_SECONDS} seconds to download")
    return left
