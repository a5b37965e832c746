"""The logs and images that a post points to."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from urllib.parse import unquote

import re2
from msgspec import Struct

from bot.posts.markdown import normalised, without_comments

_URL = re2.compile(r"(!?)(?:\[([^\[\]\n]*)\]\(<?)?(https?://[^\s<>()\[\]\"'`]+)")
_UPLOAD = re2.compile(r"^https?://[^/]+/(?:user-attachments|[^/]+/[^/]+)/files/\d+/[^/]+$")
_LOG_NAME = re2.compile(r"(?i)(?:\.(?:log|txt|out|err|gz|tgz|zip|tar|xz|bz2|7z|zst)|log|log\.ya?ml|^[^.]+)$")
_SOURCE_NAME = re2.compile(
    r"(?i)^(?:CMakeLists|requirements[\w-]*|Makefile|Dockerfile)(?:\.txt)?$|\.(?:c|cc|cpp|cu|h|py|patch|diff)\.txt$"
)
_LOG_PAGE = re2.compile(
    r"(?i)^https?://(?:"
    r"gist\.github(?:usercontent)?\.com/."
    r"|(?:gist\.[^/]+|[^/]+/gist)/[\w-]+/[0-9a-f]{20,32}"  # on Enterprise Server
    r"|[^/]+/[^/]+/[^/]+/(?:actions/runs|runs)/\d"
    r"|(?:[\w-]+\.)*(?:[\w-]*paste[\w-]*|hastebin|termbin|ghostbin|privatebin|0x0|ix|sprunge|bpa|controlc)\.[a-z.]+/."
    r"|(?:haste|paste|pb|bin)\.[\w.-]+/."
    r"|(?:[\w-]+\.)*(?:travis-ci\.(?:org|com)|ci\.appveyor\.com|circleci\.com|cirrus-ci\.com|buildkite\.com)/.*\d"
    r"|[^?#]*(?:/-/jobs/\d|/_build/results|/console(?:Full|Text)|/builders/.*/builds/\d)"
    r"|(?:buildd\.debian\.org|koji\.fedoraproject\.org|hydra\.nixos\.org|launchpadlibrarian\.net)/."
    r"|[^?#]*(?:\.log|[/_.-](?:build)?log\.txt)(?:\.gz)?(?:[?#]|$)"
    r")"
)
_PICTURE_UPLOAD = re2.compile(
    r"^https?://(?:[^/]+/(?:user-attachments/assets|[^/]+/[^/]+/assets/\d+)/[0-9a-f-]{36}"
    r"|(?:(?:private-)?user-images\.githubusercontent\.com|[^/]+(?:/storage)?/user/\d+/files)/[^?#]+)(?:[?#]|$)"
)
_IMAGE = re2.compile(
    r"(?i)!\[[^\[\]\n]*\]\(|<img\s|https?://(?:\S+\.(?:png|jpe?g|gif|webp)\b|(?:i\.)?imgur\.com/|\S+/user-attachments/assets/)"
)


class Link(Struct, frozen=True):
    url: str
    name: str


def links(body: str) -> list[Link]:
    """What may be a log: an uploaded text file or archive, a gist, a paste, a CI job."""
    found: dict[str, Link] = {}
    for image, link in _every_link(body):
        url, name = link.url, link.name
        is_log = _LOG_NAME.search(name) and not _SOURCE_NAME.search(name) if is_upload(url) else _LOG_PAGE.match(url)
        if is_log and not image:
            found.setdefault(url, link)
    return list(found.values())


def pictures(body: str) -> list[Link]:
    """What was uploaded as a picture. Its link does not tell it from a video."""
    return list(dict.fromkeys(link for _, link in _every_link(body) if is_picture_upload(link.url)))


def is_picture_upload(url: str) -> bool:
    return bool(_PICTURE_UPLOAD.match(url))


def is_upload(url: str) -> bool:
    return bool(_UPLOAD.match(url))


def shows_image(body: str) -> bool:
    return bool(_IMAGE.search(without_comments(normalised(body))))


def _every_link(body: str) -> Iterator[tuple[bool, Link]]:
    """Each with whether Markdown shows it as an image."""
    for image, _, address in _URL.findall(without_comments(normalised(body))):
        url = address.rstrip(".,;:!?*")
        yield bool(image), Link(url, unquote(PurePosixPath(url.partition("#")[0].partition("?")[0]).name))
