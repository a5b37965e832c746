"""What the inbox knows of one thread. Entries are stored, so a released field never changes its meaning."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import Literal

from msgspec import Struct

from bot.settings.knowledge import FailureType, Phase

Fate = Literal["helped", "failed", "withdrawn"]
NeedReason = Literal["did-not-help", "new-error", "log-came"]

FAILURES_TO_DISTRUST = 2


class _Stored(Struct, frozen=True, kw_only=True, omit_defaults=True):
    pass


class Draft(_Stored, frozen=True, kw_only=True):
    key: str  # names the text, so that a tick approves no other
    text: str
    reason: str  # why it was held, as a key of config/reasons.yml


class Wait(_Stored, frozen=True, kw_only=True):
    reason: NeedReason
    since: datetime


class GivenReply(_Stored, frozen=True, kw_only=True):
    rule: str
    at: datetime
    fate: Fate | None = None


class UnfixedError(_Stored, frozen=True, kw_only=True):
    signature: str
    line: str
    failure: FailureType | None = None
    phase: Phase = "none"


class ThreadEntry(_Stored, frozen=True, kw_only=True):
    number: int
    opened_at: datetime | None = None  # only with replies or an error
    title: str = ""  # only with something to do
    drafts: tuple[Draft, ...] = ()
    wait: Wait | None = None  # for a maintainer
    solved: str | None = None  # names the reply that says so
    replies: tuple[GivenReply, ...] = ()  # the bot's, oldest first
    thumbs: int = 0  # on those replies, whoever gave them
    error: UnfixedError | None = None

    @property
    def is_empty(self) -> bool:
        return self == ThreadEntry(number=self.number)

    @property
    def has_task(self) -> bool:
        return bool(self.drafts or self.wait or self.solved)

    @property
    def has_failure(self) -> bool:
        return any(reply.fate in ("failed", "withdrawn") for reply in self.replies)


class Score(Struct, frozen=True):
    """How a rule's replies have fared."""

    rule: str
    replies: int = 0
    helped: int = 0
    failed: int = 0
    withdrawn: int = 0

    @property
    def failures(self) -> int:
        return self.failed + self.withdrawn

    @property
    def is_distrusted(self) -> bool:
        return self.failures >= FAILURES_TO_DISTRUST and self.failures > self.helped


def scores(replies: Iterable[GivenReply]) -> list[Score]:
    """The most used rule first."""
    fates: defaultdict[str, Counter[Fate | None]] = defaultdict(Counter)
    for reply in replies:
        fates[reply.rule][reply.fate] += 1
    counted = (Score(rule, n.total(), n["helped"], n["failed"], n["withdrawn"]) for rule, n in fates.items())
    return sorted(counted, key=lambda score: (-score.replies, score.rule))


def score_of(rule: str, entries: Iterable[ThreadEntry]) -> Score:
    replies = (reply for entry in entries for reply in entry.replies if reply.rule == rule)
    return next(iter(scores(replies)), Score(rule))
