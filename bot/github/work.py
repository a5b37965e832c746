"""The kinds of work. These are stored in the queue, so a released field never changes its meaning."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from bot.triage.inbox.ticks import Tick


class WorkItem(Struct, frozen=True, omit_defaults=True, tag_field="kind"):
    @property
    def partition(self) -> str:
        """Work with the same partition in one repository must not run at the same time."""
        return str(self.__struct_config__.tag)


class VisitThread(WorkItem, frozen=True, tag="thread"):
    """Look at this thread again."""

    number: int
    is_pull: bool = False
    edited_at: datetime | None = None  # when the reporter edited the opening post, if that is the occasion
    sweeping: bool = False
    ticked: str | None = None  # the key of what a maintainer has approved in the inbox

    @property
    def partition(self) -> str:
        return str(self.number)


class FinishedRun(WorkItem, frozen=True, tag="run"):
    """Find the pull requests that a workflow run was for."""

    head_sha: str
    head: str  # OWNER:BRANCH


class ChangedConfig(WorkItem, frozen=True, tag="config"):
    """The config file may have changed on the default branch."""


class RefreshInbox(WorkItem, frozen=True, tag="inbox"):
    """Bring the inbox up to date: after a thread's change, an event on the inbox itself, or a day."""

    occasion: Literal["change", "edited", "reopened", "daily"] = "change"
    number: int | None = None  # of the inbox, if the event was on it
    ticks: tuple[Tick, ...] = ()  # the boxes that the event's edit ticked
    ticked_by: str = ""
    removed: int | None = None  # an issue that was deleted or transferred


Work = VisitThread | FinishedRun | ChangedConfig | RefreshInbox
