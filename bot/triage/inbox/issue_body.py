"""The inbox as the Markdown of an issue. What reporters wrote stands in code, where it mentions and links nothing."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from datetime import timedelta
from textwrap import indent

from bot.settings.policy import Policy
from bot.triage.gate import in_words
from bot.triage.inbox.entries import Draft, Score, ThreadEntry, Wait
from bot.triage.inbox.overview import Overview
from bot.triage.inbox.snapshot import snapshot
from bot.triage.inbox.ticks import FIRST_LINE, PAUSED_LINES, Tick, box
from bot.triage.quoting import LONGEST_TEXT, code, fenced
from bot.triage.recurring_errors import RecurringError

MOST_RULES = 15
MOST_NUMBERS = 8
_UNITS = {"day": timedelta(days=1), "hour": timedelta(hours=1), "minute": timedelta(minutes=1)}


def duration(time: timedelta) -> str:
    for unit, length in _UNITS.items():
        if count := max(time // length, 0):
            return f"{count:,} {unit}{'s' * (count != 1)}"
    return "under a minute"


def wait_in_words(wait: Wait, policy: Policy) -> str:
    return policy.say("inbox_wait", reason=in_words(wait.reason), date=f"{wait.since:%Y-%m-%d}")


def distrust_in_words(score: Score, policy: Policy) -> str:
    return policy.say("inbox_distrusted", rule=code(score.rule), failures=score.failures, helped=score.helped)


def totals_in_words(overview: Overview, policy: Policy) -> str:
    total, time = overview.total, overview.first_reply
    counts = {"replies": total.replies, "helped": total.helped, "failed": total.failed, "withdrawn": total.withdrawn}
    speed = "" if time is None else " " + policy.say("inbox_speed", time=duration(time))
    return policy.say("inbox_totals", **counts) + speed


def paused_body(overview: Overview, policy: Policy) -> str:
    """Its hidden copy keeps only how the replies turned out, and so no text of a reporter's."""
    fates = (ThreadEntry(number=it.number, replies=it.replies, thumbs=it.thumbs) for it in overview.entries)
    return "\n\n".join((PAUSED_LINES, policy.say("inbox_paused"), snapshot(fates, overview.since)))


@dataclass(frozen=True)
class InboxText:
    policy: Policy
    issues_url: str | None  # a link under it must leave no cross-reference; None where the server has no such address
    ticked: Set[Tick] = frozenset()

    def body(self, overview: Overview) -> str:
        say, hidden = self.policy.say, snapshot(overview.entries, overview.since)
        distrusted = (f"- {distrust_in_words(score, self.policy)}" for score in overview.distrusted)
        waits = (f"- {self._thread(entry)}: {wait_in_words(wait, self.policy)}" for entry, wait in overview.waits)
        errors = map(self._recurring, overview.recurring)
        # Short sections get their room first, so that a flood of drafts hides none of them.
        room = _Room(self.policy, LONGEST_TEXT - len(hidden))
        opening = room.section(say("inbox_intro" if overview.has_task else "inbox_empty"), [""])
        figures = room.section(say("inbox_recent"), [totals_in_words(overview, self.policy), self._table(overview)])
        rules = room.section(say("inbox_distrusted_rules"), distrusted, most=3000)
        needs = room.section(say("inbox_waits"), waits, most=8000)
        solved = room.section(say("inbox_solved"), map(self._solved, overview.solved), most=6000)
        recurring = room.section(say("inbox_errors"), errors, most=6000)
        drafts = room.section(say("inbox_drafts"), (self._draft(*each) for each in overview.drafts))
        return "\n\n".join(
            filter(None, (FIRST_LINE, opening, drafts, needs, solved, rules, figures, recurring, hidden))
        )

    def _draft(self, entry: ThreadEntry, draft: Draft) -> str:
        line = f"{self._box(entry, draft.key)} {self._thread(entry)}: {in_words(draft.reason)}"
        return f"{line}\n\n{indent(fenced(draft.text, 'markdown', longest_line=LONGEST_TEXT), '  ')}"

    def _solved(self, entry: ThreadEntry) -> str:
        return f"{self._box(entry, entry.solved or '')} {self._thread(entry)}"

    def _box(self, entry: ThreadEntry, key: str) -> str:
        tick = Tick(entry.number, key)
        return box(tick, is_ticked=tick in self.ticked)

    def _table(self, overview: Overview) -> str:
        rows = [
            f"| {code(score.rule)} | {score.replies} | {score.helped} | {score.failed} | {score.withdrawn} |"
            for score in overview.scores[:MOST_RULES]
        ]
        return "\n".join([self.policy.say("inbox_columns"), "|---|--:|--:|--:|--:|", *rows]) if rows else ""

    def _recurring(self, error: RecurringError) -> str:
        issues = ", ".join(map(self._link, error.reports[-MOST_NUMBERS:]))
        line = self.policy.say("inbox_error", error=code(error.message), count=len(error.reports), issues=issues)
        return f"- {line}\n\n{indent(fenced(error.config.rstrip(), 'yaml', longest_line=LONGEST_TEXT), '  ')}"

    def _thread(self, entry: ThreadEntry) -> str:
        return f"{self._link(entry.number)} {code(entry.title)}"

    def _link(self, number: int) -> str:
        return f"[`#{number}`]({self.issues_url}/{number})" if self.issues_url else f"`#{number}`"


@dataclass
class _Room:
    """The characters that are left of what GitHub takes. An item that does not fit is left out whole."""

    policy: Policy
    left: int

    def section(self, heading: str, items: Iterable[str], most: int = LONGEST_TEXT) -> str:
        listed = list(items)
        shown = list(_fitting(listed, min(most, self.left) - len(heading)))
        if not listed or len(heading) > self.left:
            return ""
        more = self.policy.say("inbox_more", count=len(listed) - len(shown))[:200] if len(shown) < len(listed) else ""
        text = "\n\n".join(filter(None, (heading, *shown, more)))
        self.left -= len(text)
        return text


def _fitting(items: Iterable[str], room: int) -> Iterator[str]:
    for item in items:
        if len(item) + 2 <= room:
            room -= len(item) + 2
            yield item
