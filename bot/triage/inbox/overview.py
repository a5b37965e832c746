"""A repository's entries, added up. The issue, the terminal and the web page all show this."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from statistics import median_low

from msgspec import Struct

from bot.settings.policy import Policy
from bot.triage.inbox.entries import Draft, GivenReply, Score, ThreadEntry, Wait, scores
from bot.triage.recurring_errors import RecurringError, recurring_errors

RECENT = timedelta(days=30)
DAILY_LOOK_BACK = timedelta(hours=25)  # for changes whose event was lost
MOST_ERRORS = 5


class Overview(Struct, frozen=True, kw_only=True):
    entries: list[ThreadEntry]
    drafts: list[tuple[ThreadEntry, Draft]]  # the oldest thread first
    waits: list[tuple[ThreadEntry, Wait]]  # the longest first
    solved: list[ThreadEntry]
    distrusted: list[Score]  # over all time
    # The rest is about recent days.
    since: datetime
    replies: list[GivenReply]
    first_reply: timedelta | None  # the median time until it
    recurring: list[RecurringError]

    @property
    def has_task(self) -> bool:
        return bool(self.drafts or self.waits or self.solved or self.distrusted)

    @property
    def scores(self) -> list[Score]:
        return scores(self.replies)

    @property
    def total(self) -> Score:
        fates = [reply.fate for reply in self.replies]
        return Score("", len(fates), fates.count("helped"), fates.count("failed"), fates.count("withdrawn"))


def overview(found: Iterable[ThreadEntry], policy: Policy, now: datetime) -> Overview:
    entries = sorted(found, key=lambda entry: entry.number)
    since = now - RECENT
    replies = [reply for entry in entries for reply in entry.replies]
    recent = [(entry, entry.opened_at) for entry in entries if entry.opened_at and entry.opened_at >= since]
    delays = [entry.replies[0].at - opened_at for entry, opened_at in recent if entry.replies]
    return Overview(
        entries=entries,
        drafts=[(entry, draft) for entry in entries for draft in entry.drafts],
        waits=sorted(((entry, entry.wait) for entry in entries if entry.wait), key=lambda pair: pair[1].since),
        solved=[entry for entry in entries if entry.solved],
        distrusted=[s for s in scores(replies) if s.is_distrusted and s.rule not in policy.trusted_rules],
        since=since,
        replies=[reply for reply in replies if reply.at >= since],
        first_reply=median_low(delays) if delays else None,
        recurring=recurring_errors({it.number: it.error for it, _ in recent if it.error}, policy, MOST_ERRORS),
    )
