"""The page of a replay."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import timedelta
from statistics import median_low
from typing import NamedTuple

from bot.logs.cause import Cause
from bot.triage.inbox.issue_body import duration
from bot.triage.quoting import visible
from bot.triage.recurring_errors import RecurringError, recurring_errors, unfixed_error
from bot.triage.replay import OUTCOMES, Outcome, Replayed
from bot.web.rendering import render_page

LONGEST_POST = 65_536  # as on GitHub, so only a post from elsewhere is cut
_LINES_IN_SIGHT = 12  # of a post, before its box must be scrolled
MOST_ERRORS = 10
NO_REPLY = "No reply"
_WAITS = {
    "Under an hour": timedelta(hours=1),
    "1 to 24 hours": timedelta(days=1),
    "1 to 7 days": timedelta(weeks=1),
    "7 to 30 days": timedelta(days=30),
    "Over 30 days": timedelta.max,
}


class Row(NamedTuple):
    result: Replayed
    type: str
    wait: timedelta | None
    wait_class: str  # empty where the replies are unknown, or where no outsider waited
    error: int  # its place among the recurring errors, from 1; else 0

    @property
    def outcomes(self) -> list[Outcome]:
        """A post can get a comment and a draft."""
        rehearsal = self.result.rehearsal
        return [rehearsal.outcome, "draft"] if rehearsal.comments and rehearsal.drafts else [rehearsal.outcome]

    @property
    def cause_out_of_sight(self) -> Cause | None:
        cause = self.result.rehearsal.diagnosis.cause
        is_cut = len(self.result.report.body) > LONGEST_POST
        return cause if cause and (cause.attachment or cause.line > _LINES_IN_SIGHT or is_cut) else None


class Bar(NamedTuple):
    name: str
    total: int
    answered: int  # by the bot


def replay_page(source: str, replayed: Sequence[Replayed]) -> str:
    errors = recurring_in(replayed)
    places = {index: place for place, error in enumerate(errors, 1) for index in error.reports}
    rows = [_row(result, places.get(index, 0)) for index, result in enumerate(replayed)]
    types = _bars((row.type, row) for row in rows)
    waits = _bars((row.wait_class, row) for row in rows)
    answered = [row.wait for row in rows if row.wait_class and row.wait is not None]
    return render_page(
        "replay",
        source=source,
        rows=rows,
        errors=errors,
        opened=sorted(result.report.opened_at for result in replayed if result.report.opened_at),
        has_many_repositories=len({result.report.repo for result in replayed}) > 1,
        titles=defaultdict(str, {(it.report.repo, it.report.number): it.report.title for it in replayed}),
        outcomes=OUTCOMES,
        counts=Counter(outcome for row in rows for outcome in row.outcomes),
        type_bars=sorted(types.values(), key=lambda bar: (-bar.total, bar.name)),
        wait_bars=[waits.get(name, Bar(name, 0, 0)) for name in (*_WAITS, NO_REPLY)] if waits else [],
        median_wait=median_low(answered) if answered else None,
        duration=duration,
        excerpt=_excerpt,
        longest_post=LONGEST_POST,
    )


def recurring_in(replayed: Sequence[Replayed]) -> list[RecurringError]:
    """Their reports are places in `replayed`. Those of different repositories are never counted together."""
    places: defaultdict[str | None, list[int]] = defaultdict(list)
    for index, result in enumerate(replayed):
        places[result.report.repo].append(index)
    found: list[RecurringError] = []
    for indexes in places.values():
        diagnoses = {index: replayed[index].rehearsal.diagnosis for index in indexes}
        fixed = {it.cause.signature for it in diagnoses.values() if it.cause and it.fixes}
        errors = ((index, unfixed_error(diagnosis)) for index, diagnosis in diagnoses.items())
        unfixed = {index: error for index, error in errors if error and error.signature not in fixed}
        found += recurring_errors(unfixed, replayed[indexes[0]].policy, MOST_ERRORS)
    return sorted(found, key=lambda error: -len(error.reports))[:MOST_ERRORS]


def _row(result: Replayed, error: int) -> Row:
    report, diagnosis = result.report, result.rehearsal.diagnosis
    wait = report.first_reply.at - report.opened_at if report.first_reply and report.opened_at else None
    wait_class = NO_REPLY if wait is None else list(_WAITS)[bisect_right(list(_WAITS.values()), wait)]
    type_ = diagnosis.failure or ("" if diagnosis.phase == "none" else "unknown type")
    return Row(result, type_, wait, wait_class if report.opened_at and report.by_outsider else "", error)


def _bars(named: Iterable[tuple[str, Row]]) -> dict[str, Bar]:
    bars: dict[str, Bar] = {}
    for name, row in named:
        if name:
            _, total, answered = bars.get(name, Bar(name, 0, 0))
            bars[name] = Bar(name, total + 1, answered + bool(row.result.rehearsal.comments))
    return bars


def _excerpt(text: str) -> str:
    return visible(text)[:LONGEST_POST]
