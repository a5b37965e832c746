"""A repository's settings. The values are in config/defaults.yml; this is their shape."""

from datetime import date
from functools import cache, cached_property
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from bot.settings.knowledge import Id, Knowledge, ListEntry, Section
from bot.settings.labels import INBOX, label_looks
from bot.settings.layers import Layer, general_layer, merge, profile_for, profile_layer, shipped
from bot.settings.placeholders import fill

LONGEST_LABEL = 50
Glob = Annotated[str, Meta(min_length=1, max_length=200)]


class PullNote(ListEntry, frozen=True, kw_only=True):
    """With no condition it is for every pull request, as when the project has moved."""

    paths: Annotated[tuple[Glob, ...], Meta(description="Only if it changes such a file or folder.")] = ()
    base: Annotated[tuple[Glob, ...], Meta(description="Only if it targets such a branch.")] = ()
    text: str
    source: str | None = None


class PullRequests(Section, frozen=True, kw_only=True):
    accepted: Annotated[bool, Meta(description="If false, outside contributors get `message`.")]
    message: Annotated[str, Meta(description="Say how to contribute instead.")]
    close: Annotated[bool, Meta(description="Close the pull request after `message`.")]
    notes: Annotated[tuple[PullNote, ...], Meta(description="Other notes for outsiders' pull requests.")] = ()


Days = Annotated[float, Meta(ge=0, le=3650)]
Count = Annotated[int, Meta(ge=1)]
AnyOrThese = bool | tuple[str, ...]
LabelName = Annotated[str, Meta(min_length=1, max_length=LONGEST_LABEL)]
Labels = tuple[LabelName, ...]
CloseAfter = Annotated[Days | None, Meta(description="Days from the reminder until closing. Null means never.")]


class Inactivity(Section, frozen=True, kw_only=True):
    """For threads on which nothing happens, whoever's turn it is."""

    remind_after_days: Annotated[Days, Meta(description="Days without a person's activity before the reminder.")] = 60
    close_after_days: CloseAfter = None
    message: Annotated[str | None, Meta(description="The reminder, in place of `messages.inactive`.")] = None
    close_message: Annotated[str | None, Meta(description="In place of `messages.inactive_closing`.")] = None
    close_reason: Annotated[
        Literal["not_planned", "completed"], Meta(description="The reason that a closed issue shows.")
    ] = "not_planned"
    label: Annotated[LabelName | None, Meta(description="In place of `stale`.")] = None
    close_label: Annotated[LabelName | None, Meta(description="A label to add when closing.")] = None
    remove_when_stale: Annotated[Labels, Meta(description="Labels removed with the reminder.")] = ()
    add_when_unstale: Annotated[Labels, Meta(description="Labels added when activity resumes.")] = ()
    remove_when_unstale: Annotated[Labels, Meta(description="Labels removed when activity resumes.")] = ()
    unstale_on_activity: Annotated[bool, Meta(description="Remove the label when activity resumes.")] = True
    count_from: Annotated[Literal["activity", "creation"], Meta(description="When the days start.")] = "activity"
    created_after: Annotated[date | None, Meta(description="Leave older threads alone.")] = None
    only_labels: Annotated[Labels, Meta(description="Only threads with all of these.")] = ()
    any_of_labels: Annotated[Labels, Meta(description="Only threads with one of these.")] = ()
    only_types: Annotated[tuple[str, ...], Meta(description="Only issues of these types.")] = ()
    only_assigned: Annotated[
        bool, Meta(description="Only assigned threads. An assignee then does not exempt a thread.")
    ] = False
    exempt_labels: Annotated[Labels, Meta(description="Skip threads with one of these.")] = ()
    exempt_milestones: Annotated[AnyOrThese, Meta(description="Skip threads in any milestone, or in these.")] = True
    exempt_assignees: Annotated[AnyOrThese, Meta(description="Skip threads assigned to anyone, or to these.")] = True
    exempt_authors: Annotated[tuple[str, ...], Meta(description="Skip threads by these people.")] = ()
    exempt_votes: Annotated[Count | None, Meta(description="Skip issues with this many 👍.")] = None
    exempt_drafts: Annotated[bool, Meta(description="Skip draft pull requests.")] = False
    exempt_unanswered: Annotated[bool, Meta(description="Skip threads that no maintainer has answered yet.")] = True


class Stale(Section, frozen=True, kw_only=True):
    remind_after_days: Annotated[Days, Meta(description="Days to wait for the reporter's answer before the reminder.")]
    close_after_days: CloseAfter
    inactive_issues: Annotated[Inactivity | None, Meta(description="Also sweep issues that are only inactive.")] = None
    inactive_pull_requests: Annotated[Inactivity | None, Meta(description="The same for pull requests.")] = None
    most_per_sweep: Annotated[
        Count | None, Meta(description="The most threads to look at each day, starting with the longest inactive.")
    ] = None

    def inactivity(self, is_pull: bool) -> Inactivity | None:
        return self.inactive_pull_requests if is_pull else self.inactive_issues


class FeatureSwitches(Section, frozen=True, kw_only=True):
    labels: Annotated[bool, Meta(description="Label issues by failure type.")]
    fixes: Annotated[bool, Meta(description="Post known fixes.")]
    log_requests: Annotated[bool, Meta(description="Ask for a missing or unreadable log.")]
    causes: Annotated[bool, Meta(description="Quote the cause from a long or attached log, even with no fix.")]
    attachments: Annotated[bool, Meta(description="Read attachments, screenshots, gists and linked job logs.")]
    notes: Annotated[bool, Meta(description="Post policy notes and support answers.")]
    docs: Annotated[bool, Meta(description="Index the repository's documents, and answer from them.")]
    earlier_issues: Annotated[bool, Meta(description="Index its issues, and pass on the maintainers' answers.")]
    remembered_answers: Annotated[bool, Meta(description="Post answers saved with `/remember`.")]
    commands: Annotated[bool, Meta(description="Obey slash commands.")]
    ci: Annotated[bool, Meta(description="Explain failed CI on pull requests.")]
    config_check: Annotated[bool, Meta(description="Check pull requests that change this file.")]
    sweeps: Annotated[bool, Meta(description="Sweep stale threads.")]
    inbox: Annotated[bool, Meta(description="Keep an issue with drafts and threads that need a person.")]


class Commands(Section, frozen=True, kw_only=True):
    prefix: Annotated[
        Annotated[str, Meta(pattern=r"^/?[A-Za-z][\w-]*[ :]?$")] | None,
        Meta(description="With `bm`, commands are `/bm close`; with `bm-`, `/bm-close`."),
    ]


class Policy(Knowledge, frozen=True, kw_only=True, dict=True):
    project: Annotated[str | None, Meta(description="The profile to use; by default chosen by repository name.")]
    dry_run: Annotated[bool, Meta(description="Log what the bot would do, and write nothing.")]
    approve: Annotated[Literal["unsure", "all"], Meta(description="Which replies a maintainer must approve.")]
    second_reader: Annotated[
        Literal["public", "always", "never"],
        Meta(description="Whose issues may go to the language model: by default, only a public repository's."),
    ]
    trusted_rules: Annotated[
        tuple[str, ...], Meta(description="Rules that keep posting even if their replies fail more than they help.")
    ]
    features: FeatureSwitches
    labels: Annotated[dict[str, LabelName | Literal[False]], Meta(description="Another name for a label, or false.")]
    messages: Annotated[dict[str, str], Meta(description="Your own text for a message.")]
    replies: Annotated[dict[Id, str], Meta(description="Saved replies for `/reply NAME`.")]
    commands: Commands
    pull_requests: PullRequests
    stale: Stale

    def label(self, key: str) -> str | None:
        """The repository's name for one of the bot's labels; None if it is turned off."""
        return self.labels.get(key, key) or None

    @property
    def inbox_label(self) -> str | None:
        """None where the repository wants no inbox."""
        return self.label(INBOX) if self.features.inbox else None

    @property
    def own_labels(self) -> dict[str, str]:
        """The names of the bot's labels here, by their lower case."""
        return {name.lower(): name for key in label_looks() if (name := self.label(key))}

    def say(self, message: str, **values: object) -> str:
        return fill(self.messages[message], values).strip()

    @property
    def slash(self) -> str:
        """What stands before a command's name."""
        prefix = (self.commands.prefix or "").lstrip("/").strip()
        return f"/{prefix} " if prefix[-1:].isalnum() else f"/{prefix}"

    @cached_property
    def knowledge(self) -> Knowledge:
        return Knowledge(**{field: getattr(self, field) for field in Knowledge.__struct_fields__})


def built_in_settings(profile: str | None) -> Layer:
    return merge(shipped("defaults.yml"), general_layer(), profile_layer(profile), {"project": profile})


def default_policy(repository: str | None) -> Policy:
    return _profile_policy(profile_for(repository))


@cache
def _profile_policy(profile: str | None) -> Policy:
    return msgspec.convert(built_in_settings(profile), Policy)
