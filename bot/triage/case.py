"""All that a decision rests on."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property

from bot.answers.diagnoser import diagnoser_for
from bot.answers.diagnosis import Diagnosis
from bot.logs.secrets import masked
from bot.posts.post import Attachment, Post
from bot.settings.policy import Policy
from bot.triage.actions import Action, AddLabels, PostComment, RemoveLabel, after
from bot.triage.commands.parser import Invocation, invocations
from bot.triage.marker import Marker
from bot.triage.repository_facts import RepositoryFacts, Role
from bot.triage.second_reader.opinion import Opinion
from bot.triage.thread import OPENING_POST, Comment, Person, Thread

Gather = Callable[[str], tuple[Attachment, ...]]


@dataclass(frozen=True, kw_only=True)
class Case:
    thread: Thread
    diagnosis: Diagnosis
    policy: Policy
    now: datetime
    bot: Person = Person("buildmedic[bot]", is_bot=True)  # noqa: RUF009 - frozen
    installed_at: datetime = datetime.min.replace(tzinfo=UTC)  # noqa: RUF009 - frozen
    facts: RepositoryFacts = field(default_factory=RepositoryFacts)
    unreadable: Mapping[str, str] = field(default_factory=dict)  # a linked log's URL -> why it could not be read
    sweeping: bool = False
    opinion: Opinion | None = None  # the second reader's
    ticked: str | None = None  # the key of what a maintainer has approved in the inbox

    def after(self, actions: Iterable[Action]) -> "Case":
        thread = self.thread
        for action in actions:
            thread = after(thread, action, self.bot, self.now)
        return self if thread is self.thread else replace(self, thread=thread)

    def is_maintainer(self, person: Person) -> bool:
        return not person.is_bot and self.facts.role(person) >= Role.TRIAGE

    @cached_property
    def invocations(self) -> list[Invocation]:
        """What looks like a command, whoever wrote it, whenever, whatever its name, and edited or not."""
        if not self.policy.features.commands:
            return []
        return [each for comment in self.thread.human_comments for each in invocations(comment, self.policy.slash)]

    def by_maintainers(self, *names: str) -> list[Invocation]:
        return [i for i in self.invocations if i.name in names and self.is_maintainer(i.comment.author)]

    @cached_property
    def follow_ups(self) -> list[Comment]:
        """People's comments that say more than commands."""
        silent = {invocation.comment.id for invocation in self.invocations if invocation.alone}
        return [comment for comment in self.thread.human_comments if comment.id not in silent]

    @property
    def maintainer_has_answered(self) -> bool:
        reviewers = (event.actor for event in self.thread.events if event.kind == "reviewed")
        people = (*(comment.author for comment in self.follow_ups), *reviewers)
        return any(self.is_maintainer(person) for person in people if person != self.thread.author)

    def has(self, label: str) -> bool:
        return self.thread.has_label(self.policy.label(label))

    def add(self, *labels: str, reason: str) -> list[Action]:
        """Takes the bot's own keys for its labels, as `has` and `remove` do."""
        return self.add_named(map(self.policy.label, labels), reason)

    def remove(self, *labels: str, reason: str) -> list[Action]:
        return self.remove_named(map(self.policy.label, labels), reason)

    def add_named(self, names: Iterable[str | None], reason: str) -> list[Action]:
        """Takes the repository's names; None stands for a label that is turned off."""
        missing = tuple(name for name in dict.fromkeys(names) if name and not self.thread.has_label(name))
        return [AddLabels(missing, reason=reason)] if missing else []

    def remove_named(self, names: Iterable[str | None], reason: str) -> list[Action]:
        present = (name for name in dict.fromkeys(names) if name and self.thread.has_label(name))
        return [RemoveLabel(name, reason=reason) for name in present]

    def post_once(self, marker: Marker, text: str, *, reason: str) -> list[Action]:
        """Nothing if the comment is there, or was there until someone deleted it."""
        markers = (comment.marker for comment in (*self.thread.comments, *self.thread.hidden) if comment.marker)
        present = any((other.kind, other.key) == (marker.kind, marker.key) for other in markers)
        if present or self.facts.once_posted(marker.kind, marker.key):
            return []
        return [PostComment(marker.stamp(text), reason=reason)]


def diagnose(
    thread: Thread,
    policy: Policy,
    gather: Gather | None = None,
    facts: RepositoryFacts | None = None,
    *,
    lenient: bool = False,
) -> Diagnosis:
    """`gather` reads the logs that a post links. With `facts`, a fix may give the project's own prerequisites."""

    def post(id: str, body: str, title: str = "", by_reporter: bool = True, tags: tuple[str, ...] = ()) -> Post:
        return Post(id, masked(body), masked(title), by_reporter, gather(body) if gather else (), tags)

    # A pull request's description tells of the failure that it mends, so it is no report.
    title, body = ("", "") if thread.pull else (thread.title, thread.body)
    opening = post(OPENING_POST, body, title, tags=(*thread.labels, thread.issue_type or ""))
    comments = (post(str(c.id), c.body, by_reporter=thread.is_reporter(c.author)) for c in thread.human_comments)
    return diagnoser_for(policy).report([opening, *comments], facts.prerequisites if facts else None, lenient=lenient)
