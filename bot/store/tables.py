"""Every table that the bot keeps beside those of DBOS. After a change here, run `python -m scripts.add_migration`."""

import time
from datetime import datetime
from typing import Annotated, ClassVar

import sqlalchemy as sa
from sqlalchemy.orm import DeclarativeBase, Mapped, MappedAsDataclass, mapped_column

from bot.search.issues import IssueEntry
from bot.search.passages import Passage
from bot.settings.problem_messages import ConfigFile
from bot.store.columns import Json, Text, UtcTime
from bot.triage.inbox.entries import ThreadEntry
from bot.triage.second_reader.prompt import Choice

KEPT_SECONDS = 400 * 86_400

IntKey = Annotated[int, mapped_column(primary_key=True, autoincrement=False)]
TextKey = Annotated[str, mapped_column(primary_key=True)]


class Record(MappedAsDataclass, DeclarativeBase, kw_only=True):
    """One row. A repository is named by its id, which outlasts a rename."""

    __table__: ClassVar[sa.Table]
    type_annotation_map: ClassVar = {
        int: sa.BigInteger,
        float: sa.Double,
        str: Text,
        datetime: UtcTime,
        ConfigFile: Json(ConfigFile),
        ThreadEntry: Json(ThreadEntry),
    }


class Expiring(Record, kw_only=True):
    """A record that is deleted when it has not been written for KEPT_SECONDS."""

    __abstract__ = True
    written_at: Mapped[float] = mapped_column(default_factory=lambda: time.time(), compare=False, sort_order=1)


# Threads


class OpeningEdit(Expiring, kw_only=True):
    """The reporter's last edit of the opening post, which the timeline leaves out."""

    __tablename__ = "buildmedic_opening_edits"
    repository_id: Mapped[IntKey]
    number: Mapped[IntKey]
    at: Mapped[datetime]
    order: Mapped[int]  # its place among comments and events


class Posted(Expiring, kw_only=True):
    """A comment or a reaction of ours that once stood in the thread."""

    __tablename__ = "buildmedic_posted"
    repository_id: Mapped[IntKey]
    number: Mapped[IntKey]
    kind: Mapped[TextKey]  # of the marker, or `reaction`
    key: Mapped[TextKey]  # of the marker, or the id of the comment that we reacted to


class DueDate(Expiring, kw_only=True):
    """When a sweep next has something to do in the thread."""

    __tablename__ = "buildmedic_due_dates"
    repository_id: Mapped[IntKey]
    number: Mapped[IntKey]
    stale_settings: Mapped[str]  # a digest of those that gave this date
    updated_at: Mapped[datetime]  # of the thread, when it was last read
    due_at: Mapped[datetime | None]


class SkippedThread(Expiring, kw_only=True):
    """A thread that had an event while a broken config file stopped the bot."""

    __tablename__ = "buildmedic_skipped_threads"
    repository_id: Mapped[IntKey]
    number: Mapped[IntKey]
    installation: Mapped[int]
    repository: Mapped[str]  # OWNER/NAME
    is_pull: Mapped[bool]


# Errors and their answers


class AnswerThread(Record, kw_only=True):
    """The thread that holds the remembered answer to an error."""

    __tablename__ = "buildmedic_answer_threads"
    repository_id: Mapped[IntKey]
    signature: Mapped[TextKey]  # a digest
    number: Mapped[int]


class AnswersListed(Expiring, kw_only=True):
    """Each remembered answer of the repository has its AnswerThread."""

    __tablename__ = "buildmedic_answers_listed"
    repository_id: Mapped[IntKey]


# The index of each repository's files and issues


class IndexState(Record, kw_only=True):
    """How far the index is filled. Each revision counts changes, by which a process knows that its copy is behind."""

    __tablename__ = "buildmedic_index_states"
    repository_id: Mapped[IntKey]
    generation: Mapped[str]  # random, and new whenever the index starts afresh
    installation: Mapped[int] = mapped_column(default=0)  # 0 until the background work has begun
    name: Mapped[str] = mapped_column(default="")
    files_listed: Mapped[bool] = mapped_column(default=False)
    files_revision: Mapped[int] = mapped_column(default=0)
    issues_step: Mapped[str] = mapped_column(default="unwanted")  # then `issues`, `comments` and `done`
    issues_revision: Mapped[int] = mapped_column(default=0)
    cursor: Mapped[dict[str, str] | None] = mapped_column(Json(dict[str, str]), default=None)  # of the step's next page
    comments_since: Mapped[datetime | None] = mapped_column(default=None)


class IndexedFile(Record, kw_only=True):
    __tablename__ = "buildmedic_indexed_files"
    repository_id: Mapped[IntKey]
    path: Mapped[TextKey]
    blob: Mapped[str]  # Git's id of its content
    rank: Mapped[int]  # the most useful file has the lowest
    is_document: Mapped[bool]
    text: Mapped[str | None] = mapped_column(default=None)  # None until it is read
    passages: Mapped[list[Passage] | None] = mapped_column(Json(list[Passage]), default=None)


class IndexedIssue(Record, kw_only=True):
    __tablename__ = "buildmedic_indexed_issues"
    __table_args__ = (sa.Index("buildmedic_indexed_issues_by_revision", "repository_id", "revision", "number"),)
    repository_id: Mapped[IntKey]
    number: Mapped[IntKey]
    revision: Mapped[int]
    reporter: Mapped[str]  # a digest of the login
    entry: Mapped[IssueEntry | None] = mapped_column(Json(IssueEntry))  # None once the issue is gone


class IndexBudget(Expiring, kw_only=True):
    """The calls that indexing has made, as the time by which they are paid off."""

    __tablename__ = "buildmedic_index_budgets"
    installation: Mapped[IntKey]
    paid_until: Mapped[float]


# The second reader


class KeptChoice(Expiring, kw_only=True):
    """What a language model chose. It holds numbers and a failure type, and no text."""

    __tablename__ = "buildmedic_kept_choices"
    repository_id: Mapped[IntKey]
    prompt: Mapped[TextKey]  # a digest of it and of the model's name
    choice: Mapped[Choice | None] = mapped_column(Json(Choice))  # None where the answer was nonsense


class ModelCalls(Expiring, kw_only=True):
    """How many questions a language model was asked for an installation on one day."""

    __tablename__ = "buildmedic_model_calls"
    installation: Mapped[IntKey]
    day: Mapped[TextKey]  # as 2027-01-31, in UTC
    calls: Mapped[int]


# The inbox


class InboxEntry(Expiring, kw_only=True):
    """What the inbox knows of a thread."""

    __tablename__ = "buildmedic_inbox_entries"
    repository_id: Mapped[IntKey]
    number: Mapped[IntKey]
    read_at: Mapped[datetime | None]  # None where it comes from the copy in the inbox's issue
    entry: Mapped[ThreadEntry | None]  # None where there is nothing to know
    has_failure: Mapped[bool]


class InboxState(Expiring, kw_only=True):
    __tablename__ = "buildmedic_inboxes"
    repository_id: Mapped[IntKey]
    number: Mapped[int | None] = mapped_column(default=None)  # of its issue, once there is one
    shown: Mapped[str] = mapped_column(default="")  # a digest of that issue's text, without ticks
    is_complete: Mapped[bool] = mapped_column(default=False)  # the store also knows the threads from before it began


# Config files


class ConfigCopy(Expiring, kw_only=True):
    """The owner's file and the repository's own, as last read and as they last were without problems."""

    __tablename__ = "buildmedic_config_copies"
    repository_id: Mapped[IntKey]
    read_at: Mapped[datetime]
    # The last pushes as they stood before the read, so that one during it is not missed.
    inherited_push: Mapped[str | None]
    own_push: Mapped[str | None]
    inherited: Mapped[ConfigFile | None]
    own: Mapped[ConfigFile | None]
    good_inherited: Mapped[ConfigFile | None]
    good_own: Mapped[ConfigFile | None]


class ConfigPush(Expiring, kw_only=True):
    """The last push that may have changed a config file."""

    __tablename__ = "buildmedic_config_pushes"
    source: Mapped[TextKey]  # a repository's id, or `owner/.github` in lower case
    token: Mapped[str]  # random, and new for each push


class ConfigNotice(Expiring, kw_only=True):
    """The broken file that the maintainers were last told of."""

    __tablename__ = "buildmedic_config_notices"
    repository_id: Mapped[IntKey]
    version: Mapped[str]  # empty while the file has no problems


# Installations and deliveries


class AddedRepository(Record, kw_only=True):
    """When a repository joined an installation that already existed."""

    __tablename__ = "buildmedic_added_repositories"
    repository_id: Mapped[IntKey]
    at: Mapped[datetime]


class InstallationChange(Expiring, kw_only=True):
    """The last change to an installation's permissions or repositories. It tells replicas to get a new token."""

    __tablename__ = "buildmedic_installation_changes"
    installation: Mapped[IntKey]
    job_key: Mapped[str]


class MissedDelivery(Expiring, kw_only=True):
    """A delivery that we asked for again, and whose payload does not say when it happened."""

    __tablename__ = "buildmedic_missed_deliveries"
    guid: Mapped[TextKey]
    first_sent_at: Mapped[datetime]


class Checkpoint(Record, kw_only=True):
    """How far a chore of the whole service has come."""

    __tablename__ = "buildmedic_checkpoints"
    chore: Mapped[TextKey]
    at: Mapped[datetime]


# The workers' turns. These need locks and conditional writes, so they are used with plain statements.
# Their times are seconds since the epoch.

holds = sa.Table(
    "buildmedic_holds",
    Record.metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("until", sa.Double, nullable=False),
)
writes = sa.Table(
    "buildmedic_writes",
    Record.metadata,
    sa.Column("installation", sa.BigInteger, nullable=False, index=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("amount", sa.Integer, nullable=False),
    sa.Column("sweeping", sa.Boolean, nullable=False),
)


class Heartbeat(Record, kw_only=True):
    """When a worker last showed that it lives."""

    __tablename__ = "buildmedic_workers"
    worker: Mapped[str] = mapped_column("key", primary_key=True)
    at: Mapped[float]
    stuck_jobs: Mapped[int] = mapped_column(server_default="0")
