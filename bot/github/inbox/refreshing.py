"""Keeping the inbox's issue up to date, and acting on its ticks. Only RefreshInbox writes it."""

import logging
from collections.abc import Set
from dataclasses import dataclass

from msgspec.structs import replace

from bot.github import api_fields
from bot.github.config import read_config, read_policy
from bot.github.errors import NotFound
from bot.github.inbox.rereading import newly_reacted_to, reread_threads
from bot.github.inbox.storage import current_overview, inbox_issues, note_entry, recall, restore, stored_entries
from bot.github.lookups import role_of
from bot.github.repository import Repository
from bot.github.work import RefreshInbox, VisitThread
from bot.github.writer import existing_label
from bot.settings.policy import Policy, default_policy
from bot.store.tables import InboxEntry, InboxState
from bot.triage.inbox.entries import ThreadEntry
from bot.triage.inbox.issue_body import InboxText, paused_body
from bot.triage.inbox.overview import DAILY_LOOK_BACK, RECENT
from bot.triage.inbox.ticks import Tick, is_paused_text, ticks_in
from bot.triage.marker import digest
from bot.triage.repository_facts import Role
from bot.triage.thread import Person

logger = logging.getLogger(__name__)

_LOOKS_BACK = {"daily": DAILY_LOOK_BACK, "reopened": RECENT}


def owes_refresh(repository: Repository, number: int | None = None) -> bool:
    """After a look at that thread, or a change of the settings. It holds on a second try too, so no change is lost."""
    policy = _inbox_policy(repository)
    if policy.dry_run:
        return False
    if not policy.inbox_label:
        return bool(number and recall(repository, policy).number)
    entries = stored_entries(repository, InboxEntry.number == number)
    return any(entry.has_task or entry.has_failure for entry in entries) or bool(recall(repository, policy).number)


def refresh_inbox(repository: Repository, work: RefreshInbox) -> tuple[VisitThread, ...]:
    """Returns the threads to look at: those with a ticked box or a new reaction."""
    if work.removed:
        note_entry(repository, ThreadEntry(number=work.removed), repository.clock())
    policy = _inbox_policy(repository)
    if policy.dry_run:
        return ()
    ticks: Set[Tick] = frozenset()
    if policy.inbox_label or work.occasion == "change":
        ticks = _Refresh(repository, policy, work, recall(repository, policy)).run()
    reacted_to = newly_reacted_to(repository, policy) if work.occasion == "daily" and read_policy(repository) else ()
    return (*(VisitThread(tick.number, ticked=tick.key) for tick in sorted(ticks)), *reacted_to)


def _inbox_policy(repository: Repository) -> Policy:
    """While a broken config file stops the bot, the inbox counts as turned off."""
    if (config := read_config(repository)).policy:
        return config.policy
    defaults = default_policy(repository.name)
    return replace(defaults, features=replace(defaults.features, inbox=False), dry_run=config.dry_run)


@dataclass
class _Refresh:
    repository: Repository
    policy: Policy
    work: RefreshInbox
    state: InboxState

    def run(self) -> Set[Tick]:
        is_on = bool(self.policy.inbox_label)
        if is_on and self.work.occasion == "change" and self.state.shown == digest(self._body()):
            return frozenset()
        if not (inbox := self._read()) and not self._may_open():
            return frozenset()
        approved, refused = self._ticks_of_event(inbox)
        if inbox and not (is_on and inbox.state == "open"):
            self._pause(inbox)
            return approved
        if self._catch_up(inbox) and inbox:
            inbox = self._read()  # that took a while, in which someone may have ticked a box
        # Only those who may write to the repository can edit the issue, so its ticks need no name.
        ticks = (ticks_in(inbox.body or "") - refused if inbox else set()) | approved
        self._write(inbox, body := self._body(ticks))
        self.state.shown = digest(self._body() if ticks else body)
        self.repository.store.put(self.state)
        return ticks

    def _pause(self, inbox: api_fields.Issue) -> None:
        """A list that is not kept up to date must quote nobody, since a reporter may take their words back."""
        if not is_paused_text(inbox.body or ""):
            self._write(inbox, paused_body(current_overview(self.repository, self.policy), self.policy))
        self.state.shown, self.state.is_complete = "", False
        self.repository.store.put(self.state)

    def _body(self, ticks: Set[Tick] = frozenset()) -> str:
        # GitHub's own way to link an issue without leaving a cross-reference there.
        is_public = self.repository.api.server.is_public
        issues_url = f"https://redirect.github.com/{self.repository.name}/issues" if is_public else None
        return InboxText(self.policy, issues_url, ticks).body(current_overview(self.repository, self.policy))

    def _read(self) -> api_fields.Issue | None:
        repository, state = self.repository, self.state
        path = f"{repository.path}/issues/{state.number}"
        inbox = repository.api.find(path, api_fields.Issue) if state.number else None
        if inbox and not inbox.url.endswith(f"/issues/{state.number}"):  # it was transferred
            inbox = None
        if not inbox and (state.number or self.work.number or self._may_open()):
            inbox = self._find()
        state.number = inbox.number if inbox else None
        if inbox and restore(repository, inbox):
            state.is_complete = True
        return inbox

    def _find(self) -> api_fields.Issue | None:
        """An earlier try may have opened it without hearing the answer."""
        issues = inbox_issues(self.repository, self.policy)
        for twin in issues[1:]:
            if twin.state == "open" == issues[0].state:
                self._call("PATCH", f"/{twin.number}", state="closed", state_reason="not_planned")
        return next((issue for issue in issues if issue.state == "open"), issues[0] if issues else None)

    def _may_open(self) -> bool:
        """A failure may be a rule's second, which only the threads can tell a new store."""
        if not self.policy.inbox_label:
            return False
        found = current_overview(self.repository, self.policy)
        return found.has_task or (not self.state.is_complete and any(entry.has_failure for entry in found.entries))

    def _ticks_of_event(self, inbox: api_fields.Issue | None) -> tuple[set[Tick], set[Tick]]:
        """Those approved and those refused. They hold even if an edit of ours has overwritten the box since."""
        work = self.work
        if not (work.ticks and inbox and inbox.number == work.number):
            return set(), set()
        is_allowed = role_of(self.repository, Person(work.ticked_by)) >= Role.TRIAGE
        return (set(work.ticks), set()) if is_allowed else (set(), set(work.ticks))

    def _catch_up(self, inbox: api_fields.Issue | None) -> bool:
        period = _LOOKS_BACK.get(self.work.occasion) if self.state.is_complete else RECENT
        if period:
            reread_threads(self.repository, self.repository.clock() - period)
            self.state.is_complete = True
        return bool(period)

    def _write(self, inbox: api_fields.Issue | None, body: str) -> None:
        if inbox:
            if (inbox.body or "").replace("\r\n", "\n").strip() != body:
                self._call("PATCH", f"/{inbox.number}", body=body)
        elif (label := self.policy.inbox_label) and current_overview(self.repository, self.policy).has_task:
            self._open(body, label)

    def _open(self, body: str, label: str) -> None:
        try:
            label = existing_label(self.repository, self.policy, label)
            opened = self._call("POST", "", title=self.policy.say("inbox_title"), body=body, labels=[label])
            self.state.number = opened.number
        except NotFound as error:  # issues are turned off here
            logger.warning("no inbox", extra={"repository": self.repository.name, "reason": str(error)})

    def _call(self, verb: str, path: str, **fields: object) -> api_fields.Issue:
        self.repository.reserve_writes(1)
        return self.repository.api.call(verb, f"{self.repository.path}/issues{path}", fields).json(api_fields.Issue)
