"""Policy notes on issues and pull requests: apart from the diagnosis, and each given once."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from bot.answers.diagnosis import Note
from bot.settings.policy import PullNote
from bot.triage.actions import Action, Close
from bot.triage.case import Case
from bot.triage.deletions import may_have_been_deleted
from bot.triage.finding_candidates import with_source
from bot.triage.gate import NOT_ACCEPTED, note_barrier, was_turned_down
from bot.triage.marker import Marker, digest
from bot.triage.quoting import joined
from bot.triage.thread import Pull


def post_notes(case: Case) -> list[Action]:
    return give_notes(case, case.diagnosis.notes) if case.policy.features.notes and not case.thread.pull else []


def give_notes(case: Case, notes: Sequence[Note]) -> list[Action]:
    given = {item for _, marker in case.thread.marked("note") for item in marker.items}
    new = [note for note in notes if note.id not in given]
    if not new or note_barrier(case) or may_have_been_deleted(case, "note"):
        return []
    ids = tuple(note.id for note in new)
    text = joined(*(with_source(case.policy, note) for note in new), case.policy.say("footer"))
    return case.post_once(Marker(kind="note", key=digest(ids), items=ids), text, reason="policy note")


def post_pull_notes(case: Case) -> list[Action]:
    pull, policy = case.thread.pull, case.policy.pull_requests
    if not pull or not pull.from_fork:
        return []
    if not policy.accepted:
        return give_notes(case, [Note(id=NOT_ACCEPTED, text=policy.message)])
    fitting = (note for note in policy.notes if case.policy.features.notes and _fits(case, pull, note))
    return give_notes(case, [Note(id=note.id, text=note.text, source=note.source) for note in fitting])


def close_unaccepted(case: Case) -> list[Action]:
    thread, policy = case.thread, case.policy.pull_requests
    if not (policy.close and thread.is_open and was_turned_down(case)) or thread.last_event("reopened"):
        return []
    # Only together with the note: a pull request that was left open then has been left open on purpose.
    settled = all(case.facts.once_posted("note", marker.key) for _, marker in thread.marked("note"))
    if settled or any(case.is_maintainer(comment.author) for comment in thread.human_comments):
        return []
    return [Close("not_planned", reason="pull requests are not accepted")]


def _fits(case: Case, pull: Pull, note: PullNote) -> bool:
    if not note.enabled or (note.base and not any(fnmatchcase(pull.base, glob) for glob in note.base)):
        return False
    globs = [glob.strip("/") + below for glob in note.paths for below in ("", "/*")]
    return not globs or any(fnmatchcase(path, glob) for path in case.facts.changed_paths() for glob in globs)
