"""The threads whose events came while a broken config file stopped the bot. They get their look once it is fixed."""

from bot.github.config import is_shared
from bot.github.repository import Repository
from bot.github.work import VisitThread
from bot.service.jobs import Job
from bot.store.tables import SkippedThread


def note(job: Job, target: VisitThread, repository: Repository) -> None:
    skipped = SkippedThread(
        repository_id=repository.id,
        number=target.number,
        installation=job.installation,
        repository=repository.name,
        is_pull=target.is_pull,
    )
    repository.store.put(skipped)


def forget(target: VisitThread, repository: Repository) -> None:
    if repository.store.get(SkippedThread, repository.id, target.number):  # a read is cheaper than a write
        keys = SkippedThread.repository_id == repository.id, SkippedThread.number == target.number
        repository.store.delete(SkippedThread, *keys)


def jobs_for(job: Job, repository: Repository) -> list[Job]:
    """The file in the `.github` repository counts in all of its owner's."""
    of_owner, of_repository = (
        SkippedThread.installation == job.installation,
        SkippedThread.repository_id == repository.id,
    )
    return [
        job.next_job(
            VisitThread(each.number, each.is_pull), repository_id=each.repository_id, repository=each.repository
        )
        for each in repository.store.find(SkippedThread, of_owner if is_shared(repository) else of_repository)
    ]
