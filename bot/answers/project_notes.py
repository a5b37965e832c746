"""Policy notes, and answers from a project's support tables."""

from collections.abc import Iterable, Iterator

from bot.answers.diagnosis import Note
from bot.logs.conditions import Situation
from bot.settings.knowledge import FailureType, Phase, ProjectNote, SupportRow, SupportTable
from bot.settings.layers import shipped
from bot.settings.patterns import matches, occurs
from bot.settings.placeholders import fill
from bot.settings.versions import is_before, release

_MOST_ROWS = 3


def project_notes(
    notes: Iterable[ProjectNote], opening_post: str, phase: Phase, situation: Situation
) -> Iterator[Note]:
    for note in notes:
        if (
            note.enabled
            and (not note.phases or phase in note.phases)
            and (not note.pattern or occurs(note.pattern, opening_post))
            and situation.meets(note.when)
        ):
            yield Note(id=note.id, text=note.text.strip(), source=note.source)


def support_notes(tables: Iterable[SupportTable], situation: Situation) -> Iterator[Note]:
    for table in tables:
        if rows := _rows_named(table, situation.text):
            answers = (_answer(row, situation.environment.tool_version) for row in rows)
            yield Note(id=table.id, text=" ".join(answers), source=table.source)


def settled_type(
    failure: FailureType | None, tables: Iterable[SupportTable], situation: Situation
) -> FailureType | None:
    """Drivers and tools also blame the hardware for faults of their own, which the support tables can show."""
    if failure != "unsupported-hardware":
        return failure
    rows = (row for table in tables for row in _rows_named(table, situation.text))
    is_supported = {_case(row, situation.environment.tool_version) for row in rows} == {"supported"}
    return "runtime-error" if is_supported else failure


def _rows_named(table: SupportTable, text: str) -> list[SupportRow]:
    """Where two rows claim the same words, the earlier row has them."""
    rows: list[SupportRow] = []
    taken: list[tuple[int, int]] = []
    for row in table.rows if table.enabled and occurs(table.pattern, text) else ():
        spans = [found.span() for found in matches(row.pattern, text)]
        if any(all(end <= first or last <= start for first, last in taken) for start, end in spans):
            rows.append(row)
            taken += spans
    # A longer list is a listing of devices, not the reporter's hardware.
    return rows if len(rows) <= _MOST_ROWS else []


def _case(row: SupportRow, version: str | None) -> str:
    if version is None and row.first:
        return "between" if row.last else "since"
    if version is None:
        return "until" if row.last else "current"
    if row.first and is_before(version, row.first):
        return "too-early-between" if row.last else "too-early"
    if row.last and release(version)[: len(release(row.last))] > release(row.last):
        return "too-late"
    return "supported"


def _answer(row: SupportRow, version: str | None) -> str:
    # Only the digits: the rest of what the pattern caught is the reporter's text.
    number = ".".join(map(str, release(version or "")))
    values = {"name": row.name, "first": row.first, "last": row.last, "version": number}
    return fill(shipped("support-answers.yml")[_case(row, version)], values)
