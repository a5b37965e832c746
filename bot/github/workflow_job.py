"""The bot in a workflow's job: no queue, no memory of earlier runs, and no day on which it was installed."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial
from typing import TypeVar

from msgspec import structs

from bot.github.config import read_policy
from bot.github.config_notice import open_notice_since
from bot.github.dispatch import do
from bot.github.errors import GitHubError, Gone, RateLimited, Unauthorized
from bot.github.events import Payload, removed_issue, work_for
from bot.github.repository import Repository
from bot.github.retries import Retrier
from bot.github.sweeping import due_threads, updated_threads
from bot.github.visit import VisitOutcome, visit
from bot.github.work import ChangedConfig, FinishedRun, RefreshInbox, VisitThread, Work

T = TypeVar("T")

logger = logging.getLogger(__name__)

LOOKS_BACK = timedelta(weeks=1)
SWEEP_EVENTS = ("schedule", "workflow_dispatch")
MOST_SWEPT = 30  # each takes under 20 of the 1,000 calls an hour that a workflow's token has
_NOTICE_LATE_BY = timedelta(days=1)  # without a push event, the daily sweep opens it
_LONGEST_PENDING = timedelta(hours=1)


@dataclass
class WorkflowJob:
    """Raises only what would fail every other thread too; the rest is logged, and counted in `failures`."""

    repository: Repository
    retrier: Retrier
    failures: int = 0

    def find(self, event: str, payload: Payload) -> list[Work]:
        """Writes nothing, so it needs no turn."""
        if event in SWEEP_EVENTS:
            return [*self._skipped(), ChangedConfig(), *self._due()]
        if number := removed_issue(event, payload):
            return [RefreshInbox(removed=number)]
        work = work_for("pull_request" if event == "pull_request_target" else event, payload)
        if isinstance(work, ChangedConfig):
            return [*self._skipped(), work]
        if isinstance(work, FinishedRun):
            return list(self.retrier.run(partial(do, self.repository, work)).next_work)
        return [work] if work else []

    def carry_out(self, work: Work) -> list[VisitOutcome]:
        """Only the inbox is followed up: the notice of a broken config has its turn after a push and in a sweep."""
        if not (result := self._alone(work, lambda: do(self._seen_by(work), work))):
            return []
        if isinstance(work, RefreshInbox):
            # A tick that a thread's job comes across is left to the tick's own job, or both could post the draft.
            targets = result.next_work if work.occasion != "change" else ()
            return [outcome for target in targets for outcome in self.carry_out(target)]
        if isinstance(work, ChangedConfig):  # every sweep has this job, so the inbox needs no runner of its own
            return self.carry_out(RefreshInbox("daily"))
        if RefreshInbox() in result.next_work:
            self.carry_out(RefreshInbox())
        if not (outcome := result.outcome):
            return []
        case = outcome.case
        # GitHub keeps one pending job in a concurrency group, so a sweep's may have pushed out an event's.
        if isinstance(work, VisitThread) and work.sweeping and case.now - case.thread.updated_at < _LONGEST_PENDING:
            return [outcome, *self.carry_out(structs.replace(work, sweeping=False))]
        return [outcome]

    def _due(self) -> list[VisitThread]:
        """With no memory, the list holds the same settled threads every day. They must not use up the limit."""
        if not (policy := self.retrier.run(partial(read_policy, self.repository))):
            return []
        most = min(MOST_SWEPT, policy.stale.most_per_sweep or MOST_SWEPT)
        unlimited = structs.replace(policy, stale=structs.replace(policy.stale, most_per_sweep=None))
        return self._with_actions(self.retrier.run(partial(due_threads, self.repository, unlimited)), most)

    def _skipped(self) -> list[VisitThread]:
        """The threads that got no reply under a broken config file, if it has just been fixed."""
        repository, run = self.repository, self.retrier.run
        if not (run(partial(read_policy, repository)) and (since := run(partial(open_notice_since, repository)))):
            return []
        since = max(since - _NOTICE_LATE_BY, repository.installed_at)
        return self._with_actions(run(partial(updated_threads, repository, since)), MOST_SWEPT)

    def _with_actions(self, targets: list[VisitThread], most: int) -> list[VisitThread]:
        due: list[VisitThread] = []
        for target in targets:
            outcome = self._alone(target, partial(self._rehearse, target))
            due += [target] if outcome and outcome.actions else []
            if len(due) == most:
                break
        return due

    def _rehearse(self, target: VisitThread) -> VisitOutcome | None:
        return visit(self._seen_by(target), target, dry_run=True)

    def _seen_by(self, work: Work) -> Repository:
        """A wait that falls due today began a whole period ago."""
        repository = self.repository
        if isinstance(work, VisitThread) and work.sweeping and (policy := read_policy(repository)):
            period = timedelta(days=policy.stale.remind_after_days)
            return replace(repository, installed_at=repository.installed_at - period)
        return repository

    def _alone(self, work: Work, attempt: Callable[[], T]) -> T | None:
        try:
            return self.retrier.run(attempt, is_recent=isinstance(work, VisitThread) and not work.sweeping)
        except (RateLimited, Unauthorized):
            raise
        except Gone as error:
            logger.warning(f"{describe(work)} is gone", extra={"reason": str(error)})
        except Exception as error:
            self.failures += 1
            is_bug = not isinstance(error, GitHubError)
            logger.error(f"{describe(work)} failed", extra={"reason": str(error)}, exc_info=is_bug)
        return None


def describe(work: Work) -> str:
    return f"#{work.number}" if isinstance(work, VisitThread) else work.partition
