"""Reading saved posts: JSON objects, one after another or in arrays."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any

import click
import msgspec
import webencodings
from msgspec import Meta, Struct
from msgspec.structs import replace

from bot.settings.problem_messages import shown
from bot.triage.project_answers.past_answers import STATE_UNKNOWN
from bot.triage.replay import MAINTAINER, MAINTAINERS_BADGES, REPORTER, RealReply, Report, is_real_reply, new_thread
from bot.triage.thread import GHOST, Comment, Person, Thread

_EXPECTED = 'an object with "title" and "body", as `gh issue list --json title,body` prints'
# Files that were joined keep their byte order marks.
_GAP = re.compile(r"[\s,\ufeff]*")
_TRAILING_COMMA = re.compile(r",\s*([\]}])")
_COMMENT_ID = re.compile(r"#issuecomment-([0-9]{1,18})$")
_DECODER = json.JSONDecoder()
_Time = Annotated[datetime, Meta(tz=True)]


class _Author(Struct):
    login: str = GHOST.login
    is_bot: bool = False

    @property
    def person(self) -> Person:
        # gh does not mark the authors of comments as bots, and drops the suffix that would tell.
        return Person(self.login, self.is_bot or self.login.endswith("[bot]") or self.login == "github-actions")


class _SavedComment(Struct, rename="camel"):
    author: _Author
    body: str
    created_at: _Time


class _Story(Struct, rename="camel"):
    """What `--json author,createdAt,comments` adds."""

    author: _Author
    created_at: _Time
    comments: list[_SavedComment]


class _SavedLabel(Struct):
    name: str


class _Tags(Struct, rename="camel"):
    labels: list[_SavedLabel | str] = []
    issue_type: _SavedLabel | None = None


class _Said(Struct, rename="camel"):
    body: str
    author: _Author | None = None
    author_association: str = "NONE"
    url: str = ""


class _SavedHistory(Struct, rename="camel"):
    """What later posts can learn from: `--json author,comments,state,stateReason`, or any of them."""

    author: _Author | None = None
    comments: list[_Said] | int | None = None  # GitHub's own API gives only their number
    state: str | None = None
    state_reason: str | None = None


class _BadJson(Exception):
    def __init__(self, offset: int, cause: str) -> None:
        super().__init__(cause)
        self.offset = offset


def read_reports(path: str, default_repo: str | None) -> list[Report]:
    """All or nothing, so that a mistake near the end is told at once."""
    name = "standard input" if path == "-" else click.format_filename(path)
    try:
        with click.open_file(path, "rb") as stream:
            text, _ = webencodings.decode(stream.read(), webencodings.UTF8, errors="strict")
        return [_report(offset, value, default_repo) for offset, value in _values(text, 0, len(text))]
    except OSError as error:
        raise click.ClickException(f"cannot read {name}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise click.ClickException(f"{name}, line {line}: this is not UTF-8; save it as UTF-8") from None
    except _BadJson as error:
        raise click.ClickException(f"{name}, line {_line(text, error.offset)}: {error}") from None


def _values(text: str, start: int, stop: int, depth: int = 0) -> Iterator[tuple[int, Any]]:
    """Each value with its offset. Arrays are opened two deep, since `gh api --slurp` nests its pages."""
    while (gap := _GAP.match(text, start)) and (start := gap.end()) < stop:
        value, end = _decode(text, start)
        if isinstance(value, list) and depth < 2:
            yield from _values(text, start + 1, end - 1, depth + 1)
        else:
            yield start, value
        start = end


def _decode(text: str, start: int) -> tuple[Any, int]:
    try:
        return _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        if "\0" in text[start : start + 2]:
            raise _BadJson(start, "this is not UTF-8; save it as UTF-8") from None
        if error.pos == start:
            raise _BadJson(
                start, f"{shown(text[start : start + 80].splitlines()[0])} is not JSON; expected {_EXPECTED}"
            ) from None
        # Python points at a trailing comma from 3.13 on, and before that at the bracket after it.
        trailing = _TRAILING_COMMA.match(text, text.rfind(",", start, error.pos + 1))
        if trailing and trailing.end() > error.pos:
            raise _BadJson(trailing.start(), f'remove the comma before "{trailing[1]}"') from None
        if not text[error.pos :].strip():
            raise _BadJson(start, "the file ends before what starts here is closed") from None
        cause = f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
        if text[start] == "{" and (first := _line(text, start)) < error.lineno:
            cause += f", in the post that starts on line {first}"
        raise _BadJson(error.pos, cause) from None
    except (RecursionError, ValueError):
        raise _BadJson(start, "this is nested too deeply, or holds a number too long to read") from None


def _report(offset: int, post: Any, default_repo: str | None) -> Report:
    if not isinstance(post, dict):
        raise _BadJson(offset, f"this is not a post; expected {_EXPECTED}")
    for key in ("title", "body", "repo"):
        if key not in post and key != "repo":
            raise _BadJson(offset, f'this post has no "{key}"; expected {_EXPECTED}')
        if not isinstance(post.get(key), str | None):
            raise _BadJson(offset, f'"{key}" must be text in quotes, or null')
    url = post.get("html_url") or post.get("url")
    report = Report(
        title=_whole(post["title"]),
        body=_whole(post["body"]),
        repo=_whole(post.get("repo")).strip() or default_repo,
        url=_whole(url) if isinstance(url, str) else None,
    )
    # Other tools use these keys for other things, and a replay can do without them.
    with suppress(msgspec.ValidationError, UnicodeError):
        report = replace(report, number=msgspec.convert(post.get("number"), int, strict=False))
    with suppress(msgspec.ValidationError, UnicodeError):
        tags = msgspec.convert(post, _Tags)
        labels = frozenset((label if isinstance(label, str) else label.name).lower() for label in tags.labels)
        report = replace(report, labels=labels, issue_type=tags.issue_type.name if tags.issue_type else None)
    with suppress(msgspec.ValidationError, UnicodeError):
        report = replace(report, later=_as_it_stands(report, msgspec.convert(post, _SavedHistory)))
    with suppress(msgspec.ValidationError, UnicodeError):
        return _with_story(report, msgspec.convert(post, _Story))
    return report


def _as_it_stands(report: Report, outcome: _SavedHistory) -> Thread:
    thread = new_thread(report.number or 0, report.title, report.body)
    comments = (
        Comment(
            id=int(found[1]) if (found := _COMMENT_ID.search(said.url)) else 0,
            order=order,
            at=thread.created_at,
            updated_at=thread.created_at,
            author=_part_played(said, outcome.author),
            body=_whole(said.body),
        )
        for order, said in enumerate(outcome.comments if isinstance(outcome.comments, list) else ())
    )
    state = (outcome.state or "").lower()
    reason = (outcome.state_reason or "").lower() if state else STATE_UNKNOWN
    return replace(thread, comments=tuple(comments), is_open=state == "open", state_reason=reason)


def _part_played(said: _Said, reporter: _Author | None) -> Person:
    writer = said.author.person if said.author else GHOST
    if writer.is_bot:
        return writer
    if said.author_association in MAINTAINERS_BADGES:
        return MAINTAINER
    return REPORTER if reporter and writer == reporter.person else GHOST


def _with_story(report: Report, story: _Story) -> Report:
    replies = (
        RealReply(author=_whole(comment.author.login), body=_whole(comment.body), at=comment.created_at)
        for comment in story.comments
        if is_real_reply(comment.author.person, story.author.person)
    )
    author = _whole(story.author.login)
    return replace(report, author=author, opened_at=story.created_at, first_reply=next(replies, None))


def _whole(text: str | None) -> str:
    """A tool that shortens posts can cut an emoji in half, which JSON allows and UTF-8 does not."""
    return (text or "").encode(errors="replace").decode()


def _line(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
