"""What the bot notes about threads because GitHub cannot be asked for it, or only at a high price."""

from contextlib import suppress
from datetime import datetime

from msgspec.structs import replace

from bot.github import api_fields
from bot.github.errors import Gone
from bot.github.repository import Repository
from bot.github.timeline import read_thread
from bot.settings.labels import REMEMBERED
from bot.settings.policy import Policy
from bot.store.tables import AnswersListed, AnswerThread, DueDate, OpeningEdit, Posted, Record
from bot.triage.actions import Action, React
from bot.triage.case import Case
from bot.triage.marker import digest
from bot.triage.project_answers.remembered import answers_in
from bot.triage.repository_facts import RememberedAnswer
from bot.triage.stale.clock import due_at
from bot.triage.stale.exemptions import inactivity_for, is_waiting
from bot.triage.thread import Event, Thread


def with_last_edit(repository: Repository, thread: Thread, edited_at: datetime | None) -> Thread:
    """The timeline leaves out edits of the opening post, so their time is kept from the event that told of one."""
    edit = repository.store.get(OpeningEdit, repository.id, thread.number)
    if edited_at and (not edit or edited_at > edit.at):
        before = (item.order for item in thread.comments + thread.events if item.at <= edited_at)
        edit = OpeningEdit(
            repository_id=repository.id, number=thread.number, at=edited_at, order=max(before, default=-1)
        )
        repository.store.put(edit)
    if not edit:
        return thread
    event = Event(kind="edited", order=edit.order, at=edit.at, actor=thread.author)
    return replace(thread, events=(*thread.events, event))


def note_thread(repository: Repository, case: Case, applied: list[Action]) -> None:
    case = case.after(applied)
    thread, policy = case.thread, case.policy
    posted: list[tuple[str, str]] = [(marker.kind, marker.key) for _, marker in thread.marked()]
    posted += [("reaction", str(action.comment_id)) for action in applied if isinstance(action, React)]
    records: list[Record] = [
        Posted(repository_id=repository.id, number=thread.number, kind=kind, key=key) for kind, key in set(posted)
    ]
    records += _answer_threads(repository, thread, policy)
    if is_waiting(thread, policy) or inactivity_for(thread, policy):
        due = DueDate(
            repository_id=repository.id,
            number=thread.number,
            stale_settings=digest(policy.stale),
            updated_at=thread.updated_at,
            due_at=due_at(case),
        )
        records.append(due)
    repository.store.put(*records)


def due_dates(repository: Repository, policy: Policy) -> dict[int, DueDate]:
    """By thread. Those that other settings gave are left out."""
    current = DueDate.repository_id == repository.id, DueDate.stale_settings == digest(policy.stale)
    return {due.number: due for due in repository.store.find(DueDate, *current)}


def once_posted(repository: Repository, number: int, kind: str, key: str) -> bool:
    return repository.store.get(Posted, repository.id, number, kind, key) is not None


def remembered_answer(
    repository: Repository, policy: Policy, digests: tuple[str, ...], asking: int
) -> RememberedAnswer | None:
    """The store only says where to look; the answer itself is read from GitHub."""
    _list_answers(repository, policy)
    others = AnswerThread.repository_id == repository.id, AnswerThread.number != asking
    found = repository.store.find(AnswerThread, *others, AnswerThread.signature.in_(digests))
    for place in sorted(found, key=lambda place: digests.index(place.signature)):
        with suppress(Gone):
            if text := answers_in(read_thread(repository, place.number), policy).get(place.signature):
                return RememberedAnswer(place.number, text)
    return None


def _list_answers(repository: Repository, policy: Policy) -> None:
    label = policy.label(REMEMBERED)
    if not label or repository.store.get(AnswersListed, repository.id):
        return
    if label.lower() in repository.labels():
        query = {"labels": label, "state": "all", "sort": "updated", "direction": "asc"}
        for issue in list(repository.api.items(f"{repository.path}/issues", api_fields.Issue, **query)):
            repository.store.put(*_answer_threads(repository, read_thread(repository, issue.number), policy))
    repository.store.put(AnswersListed(repository_id=repository.id))


def _answer_threads(repository: Repository, thread: Thread, policy: Policy) -> list[AnswerThread]:
    return [
        AnswerThread(repository_id=repository.id, signature=signature, number=thread.number)
        for signature in answers_in(thread, policy)
    ]
