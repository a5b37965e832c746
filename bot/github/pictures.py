"""Reading a picture that was uploaded to a post, in a private repository too."""

import html
import re

from msgspec import Struct

from bot.answers.diagnoser import Diagnoser
from bot.answers.screenshots import scan_picture
from bot.github import api_fields
from bot.github.downloads import Hidden, Interrupted, Unreadable, download
from bot.github.errors import NotFound
from bot.github.repository import Repository
from bot.logs.archives import BadFile
from bot.logs.hits import Scan
from bot.logs.pictures import LARGEST_PICTURE, is_picture
from bot.posts.links import Link

_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_SOURCE = re.compile(r'\ssrc="([^"]+)"')


class _Rendered(Struct):
    body_html: str | None = None


def read_upload(repository: Repository, diagnoser: Diagnoser, link: Link, post_path: str) -> Scan:
    try:
        return _read(repository, diagnoser, link.url)
    except Hidden:
        if not (signed := _signed_link(repository, link, post_path)):
            raise
        return _read(repository, diagnoser, signed)


def _read(repository: Repository, diagnoser: Diagnoser, url: str) -> Scan:
    with download(repository.api.server, url, LARGEST_PICTURE) as file:
        if not is_picture(file):
            raise Unreadable("it is not a picture")
        try:
            return scan_picture(file, diagnoser)
        except BadFile as why:
            raise Unreadable(str(why)) from why


def _signed_link(repository: Repository, link: Link, post_path: str) -> str | None:
    """The post's HTML shows a private picture by a link that works for a few minutes with no credential."""
    # Our token may see the pictures of other, private repositories, which a public thread must not get quoted.
    if not (uuid := _UUID.search(link.name)) or not repository.api.get(repository.path, api_fields.Repo).private:
        return None
    headers = {"Accept": "application/vnd.github.full+json"}
    try:
        post = repository.api.call("GET", f"{repository.path}/{post_path}", headers=headers).json(_Rendered)
    except NotFound as error:
        raise Interrupted("its post has been deleted") from error
    sources = map(html.unescape, _SOURCE.findall(post.body_html or ""))
    return next((source for source in sources if uuid[0] in source.partition("?")[0]), None)
