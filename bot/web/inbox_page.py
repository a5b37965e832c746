"""The inbox as a web page with charts."""

from collections import Counter
from datetime import timedelta

from bot.settings.policy import Policy
from bot.triage.gate import in_words
from bot.triage.inbox.entries import Fate
from bot.triage.inbox.issue_body import duration, wait_in_words
from bot.triage.inbox.overview import RECENT, Overview
from bot.web.rendering import render_page

# From the bottom of a bar up; None is a reply of which nothing was heard.
_FATES: tuple[Fate | None, ...] = ("helped", "failed", "withdrawn", None)


def inbox_page(name: str, issues_url: str, found: Overview, policy: Policy) -> str:
    days = [(found.since + timedelta(days=n)).date() for n in range(RECENT.days + 1)]
    by_day = Counter((reply.at.date(), reply.fate) for reply in found.replies)
    by_rule = Counter((reply.rule, reply.fate) for reply in found.replies)
    return render_page(
        "inbox",
        name=name,
        issues_url=issues_url,
        found=found,
        drafts=[(entry, draft.text, in_words(draft.reason)) for entry, draft in found.drafts],
        waits=[(entry, wait_in_words(wait, policy)) for entry, wait in found.waits],
        first_reply="–" if found.first_reply is None else duration(found.first_reply),
        days={day: _stack([by_day[day, fate] for fate in _FATES]) for day in days},
        rules={score: _stack([by_rule[score.rule, fate] for fate in _FATES]) for score in found.scores},
        busiest_day=max(Counter(reply.at.date() for reply in found.replies).values(), default=1),
    )


def _stack(counts: list[int]) -> list[tuple[str, int, int]]:
    """The parts of one bar: the fate of each, where it starts, and its length."""
    parts = zip(_FATES, counts, strict=True)
    return [(fate or "unknown", sum(counts[:place]), count) for place, (fate, count) in enumerate(parts) if count]
