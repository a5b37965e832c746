"""The fields that the bot reads of GitHub's JSON."""

from datetime import UTC, datetime
from typing import Any

from msgspec import Struct, field

from bot.triage.thread import GHOST, Person

THUMBS = ("+1", "-1")


def timestamp(time: datetime) -> str:
    """As GitHub takes it in a query."""
    return f"{time.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


class User(Struct):
    login: str = GHOST.login
    type: str = "User"


def person(user: User | None) -> Person:
    """Where GitHub will not say who acted, it names the organisation or nobody."""
    if not user or user.type == "Organization":
        return GHOST
    return Person(user.login, is_bot=user.type == "Bot" or user.login.endswith("[bot]"))


class Named(Struct):
    name: str


class Milestone(Struct):
    title: str


class Repo(Struct):
    id: int
    full_name: str
    archived: bool = False
    private: bool = True


class Branch(Struct):
    ref: str
    sha: str
    repo: Repo | None = None  # null once a fork is deleted


class Issue(Struct, kw_only=True):
    """Or a pull request: the two endpoints share all of these but the last few."""

    id: int
    number: int
    url: str
    title: str
    body: str | None = None
    user: User | None = None
    state: str
    state_reason: str | None = None
    locked: bool = False
    labels: list[Named] = []
    assignees: list[User] | None = None
    milestone: Milestone | None = None
    type: Named | None = None
    comments: int = 0
    reactions: dict[str, Any] = field(default_factory=dict)
    created_at: datetime
    updated_at: datetime
    draft: bool | None = None
    pull_request: dict[str, Any] | None = None
    head: Branch | None = None
    base: Branch | None = None


class Signed(Struct):
    date: datetime | None = None


class TimelineItem(Struct, kw_only=True):
    """An event or a comment."""

    event: str = "commented"
    id: int | str | None = None
    actor: User | None = None
    user: User | None = None
    body: str | None = None
    created_at: datetime | None = None
    updated_at: datetime | None = None
    submitted_at: datetime | None = None
    committer: Signed | None = None
    label: Named | None = None
    assignee: User | None = None
    reactions: dict[str, Any] | None = None
    minimized: dict[str, Any] | None = None  # set on a hidden comment

    @property
    def thumbs(self) -> int:
        return sum(int((self.reactions or {}).get(content, 0)) for content in THUMBS)


class ListedComment(TimelineItem, kw_only=True):
    """From the list of all comments in a repository."""

    issue_url: str
    created_at: datetime
    updated_at: datetime

    @property
    def number(self) -> int:
        return int(self.issue_url.rpartition("/")[2])


class Reaction(Struct):
    user: User | None = None
    content: str = ""
    created_at: datetime | None = None


class Collaborator(Struct):
    permissions: dict[str, bool] = {}


class Permission(Struct):
    permission: str
    role_name: str | None = None
    user: Collaborator | None = None


class ChangedFile(Struct):
    filename: str
    previous_filename: str | None = None
