"""The background work on repositories' indexes: how fast it may go, and how far it has come."""

import time

from bot.github.config import read_policy
from bot.github.index.filling import fill
from bot.github.repository import Repository
from bot.service.jobs import Job, UpdateIndex
from bot.store.records import Store
from bot.store.search_index import StoredIndex
from bot.store.tables import IndexBudget, IndexState

# Together under 1,000 in any hour, which is a fifth of the least that GitHub allows an installation.
CALLS_AT_ONCE, CALLS_AN_HOUR = 450, 500
_SECONDS_A_CALL = 3600 / CALLS_AN_HOUR


def wait_for_budget(store: Store, installation: int) -> float:
    """In seconds. An installation's indexing has one lane of the queue, so nothing else spends meanwhile."""
    budget = store.get(IndexBudget, installation)
    return max(0, budget.paid_until - time.time() - CALLS_AT_ONCE * _SECONDS_A_CALL) if budget else 0


def take_step(repository: Repository, job: Job, work: UpdateIndex) -> list[Job]:
    """Returns the job for the next step, if there is one."""
    repository.index.state()
    repository.index.note(installation=job.installation, name=repository.name)
    if not (policy := read_policy(repository)):
        return []
    step = fill(repository, policy, files_changed=work.files_changed)
    budget = repository.store.get(IndexBudget, job.installation)
    paid_until = max(budget.paid_until if budget else 0, time.time()) + step.calls * _SECONDS_A_CALL
    repository.store.put(IndexBudget(installation=job.installation, paid_until=paid_until))
    return [] if step.is_last else [job.next_job(UpdateIndex(), delivery="")]


def progress(store: Store, state: IndexState) -> tuple[bool, str]:
    """Whether the index is filled, and what it holds in words."""
    index = StoredIndex(store, state.repository_id)
    files = index.listed_files()
    read = sum(file.is_read for file in files)
    doing = {"issues": "; reading older issues", "comments": "; reading their comments"}.get(state.issues_step, "")
    text = f"{state.name}: {read:,} of {len(files):,} files, {index.issue_count():,} issues{doing}"
    return read == len(files) and not doing, text
