"""Doing what a job says. When that happens, and what follows a failure, is the worker's business."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from bot.github.app.auth import App
from bot.github.app.deliveries import REDELIVERABLE_FOR, ask_again, missed_deliveries
from bot.github.app.installations import list_installations, list_repositories
from bot.github.config import read_policy
from bot.github.dispatch import Result, do
from bot.github.errors import NotFound, Unavailable
from bot.github.index.filling import is_as_wanted
from bot.github.repository import Repository
from bot.github.sweeping import due_threads, updated_threads
from bot.github.work import ChangedConfig, RefreshInbox, VisitThread, Work
from bot.language_model.kept_choices import kept_choices
from bot.language_model.model_server import ModelServer
from bot.service import metrics, skipped_threads
from bot.service.indexing import take_step, wait_for_budget
from bot.service.jobs import Batch, ChangedInstallation, Job, Redeliver, RemovedIssue, Round, UpdateIndex
from bot.store.records import Store
from bot.store.search_index import StoredIndex, forget_repositories
from bot.store.tables import AddedRepository, Checkpoint, IndexState, InstallationChange, MissedDelivery

logger = logging.getLogger(__name__)

_LATE_BY = timedelta(minutes=5)  # how long a delivery may take to arrive, or to be listed
_RECHECK_SECONDS = 20


@dataclass
class Runner:
    app: App
    store: Store
    serves: Callable[[str], bool] = lambda owner: True
    clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    is_paced: bool = True
    model: ModelServer | None = None
    _changes_seen: dict[int, InstallationChange | None] = field(default_factory=dict)

    def run(self, job: Job, reserve_writes: Callable[[int], None] = lambda count: None) -> list[Job]:
        """Returns the jobs that follow from it. Raises what bot.github.errors lists."""
        match job.work:
            case Batch(jobs):
                return list(jobs)
            case ChangedInstallation(added, removed, uninstalled):
                self._note_change(job, added)
                ours = IndexState.installation == job.installation
                forget_repositories(self.store, ours if uninstalled else IndexState.repository_id.in_(removed))
                return [] if uninstalled or removed else [job.next_job(Round("index"), delivery="")]
            case UpdateIndex():
                if self.is_paced and (seconds := wait_for_budget(self.store, job.installation)):
                    return [job.later(seconds)]
                with self.repository(job) as repository:
                    return take_step(repository, job, job.work)
            case RemovedIssue(number):
                StoredIndex(self.store, job.repository_id).remove_issues(number)
                return [job.next_job(RefreshInbox(removed=number))]
            case Redeliver(rechecks):
                asked = self._redeliver()
                recheck = replace(job.next_job(Redeliver(rechecks - 1)), not_before=time.time() + _RECHECK_SECONDS)
                return [recheck] if asked and rechecks else []
            case Round():
                return self._fan_out(job, job.work)
            case work:
                with self.repository(job) as repository:
                    repository.reserve_writes = reserve_writes
                    return self._do(job, work, repository)

    @contextmanager
    def repository(self, job: Job) -> Iterator[Repository]:
        # Another replica may have been the one to hear of a change.
        change = self.store.get(InstallationChange, job.installation)
        if self._changes_seen.get(job.installation) != change:
            self._changes_seen[job.installation] = change
            self.app.forget(job.installation)
        added = self.store.get(AddedRepository, job.repository_id)
        with self.app.installation(job.installation) as installation:
            installed_at = installation.created_at
            yield Repository(
                api=installation.api,
                id=job.repository_id,
                name=job.repository,
                bot=installation.bot,
                installed_at=max(installed_at, added.at) if added else installed_at,
                store=self.store,
                choices=kept_choices(self.model, self.store, job.installation),
                clock=self.clock,
            )

    def _do(self, job: Job, work: Work, repository: Repository) -> list[Job]:
        if isinstance(work, VisitThread):
            skipped_threads.forget(work, repository)
        result = do(repository, work)
        next_work = (*result.next_work, *_index_updates(repository, work, result))
        next_jobs = [job.next_job(each, repository=repository.name) for each in next_work]
        if isinstance(work, VisitThread) and not (result.outcome and read_policy(repository)):
            skipped_threads.note(job, work, repository)
        elif isinstance(work, ChangedConfig) and read_policy(repository):
            next_jobs += skipped_threads.jobs_for(job, repository)
        if result.outcome:
            metrics.count_outcome(result.outcome, job)
            if job.announced and not job.announced.shows_in(result.outcome.case.thread):
                raise NotFound("GitHub does not yet show what the delivery announced", 404)
        return next_jobs

    def _note_change(self, job: Job, added: tuple[int, ...]) -> None:
        # The event does not say when it happened. Erring early spares the issue that is opened right after it.
        missed = self.store.get(MissedDelivery, job.delivery)
        at = missed.first_sent_at if missed else datetime.fromtimestamp(job.received_at, UTC)
        self.store.put(
            *(AddedRepository(repository_id=repository_id, at=at - _LATE_BY) for repository_id in added),
            InstallationChange(installation=job.installation, job_key=job.key),
        )

    def _redeliver(self) -> int:
        self.app.check_identity()
        checked_until, noted = self.clock(), self.store.get(Checkpoint, "redeliver")
        oldest = checked_until - REDELIVERABLE_FOR
        missed = missed_deliveries(self.app.api, max(oldest, noted.at - _LATE_BY) if noted else oldest)
        for attempt in missed:
            if attempt.event == "installation_repositories":
                first = MissedDelivery(guid=attempt.guid, first_sent_at=attempt.delivered_at)
                self.store.put(first, only_if=MissedDelivery.first_sent_at > attempt.delivered_at)
            try:
                ask_again(self.app.api, attempt)
                logger.info("asked for a missed delivery", extra={"delivery": attempt.guid})
            except Unavailable:
                checked_until = min(checked_until, attempt.delivered_at)
        self.store.put(Checkpoint(chore="redeliver", at=checked_until))
        return len(missed)

    def _fan_out(self, job: Job, work: Round) -> list[Job]:
        """One level at a time, so that each installation, repository and thread fails alone."""
        if not job.installation:
            served = [each for each in list_installations(self.app) if self.serves(each.owner)]
            if work.purpose == "index":
                forget_repositories(self.store, IndexState.installation.not_in([0, *(each.id for each in served)]))
            return [job.next_job(work, installation=each.id) for each in served]
        if not job.repository_id:
            with self.app.installation(job.installation) as installation:
                repositories = list_repositories(installation.api)
            if work.purpose == "index":  # the event of a repository's removal may have been lost
                unlisted = IndexState.repository_id.not_in([each.id for each in repositories])
                forget_repositories(self.store, IndexState.installation == job.installation, unlisted)
            next_work = UpdateIndex(files_changed=True) if work.purpose == "index" else work
            return [job.next_job(next_work, repository_id=it.id, repository=it.full_name) for it in repositories]
        with self.repository(job) as repository:
            others: list[Job] = []
            if work.purpose == "catch-up":
                targets = updated_threads(repository, max(self.clock() - REDELIVERABLE_FOR, repository.installed_at))
            elif policy := read_policy(repository):
                targets = due_threads(repository, policy)
                others = skipped_threads.jobs_for(job, repository)  # in case the push that mended the file was lost
                others.append(job.next_job(RefreshInbox("daily"), repository=repository.name))
            else:
                targets = []
        return [job.next_job(target, repository=repository.name) for target in targets] + others


def _index_updates(repository: Repository, work: Work, result: Result) -> list[UpdateIndex]:
    """The push that changed the config file may have changed documents too."""
    if isinstance(work, ChangedConfig):
        return [UpdateIndex(files_changed=True)]
    is_behind = result.outcome and not is_as_wanted(repository.index.state(), result.outcome.case.policy)
    return [UpdateIndex()] if is_behind else []
