"""The one issue that tells maintainers of a broken config file. Only ChangedConfig writes it, so no two jobs race."""

import logging
from datetime import datetime
from itertools import islice

from bot.github import api_fields
from bot.github.config import LoadedConfig, note_change, read_config, shared_repository
from bot.github.errors import NotFound, Refused
from bot.github.repository import Repository
from bot.settings.problem_messages import PATH
from bot.store.tables import ConfigNotice
from bot.triage.config_file.broken_notice import FIXED_NOTICE, TITLE, notice, version_in, version_of

logger = logging.getLogger(__name__)

_MOST_LISTED = 300  # the Action's login opens other workflows' issues too


def owes_notice(repository: Repository) -> bool:
    """Whether a change has come to light without its push event."""
    config = read_config(repository)
    return not config.dry_run and version_of(config.broken) != (_told(repository) or "")


def refresh_config(repository: Repository) -> None:
    note_change(repository)
    config = read_config(repository)
    version = version_of(config.broken)
    if config.broken:
        logger.warning("broken config", extra={"repository": repository.name, "file": config.broken.file.name})
    if config.dry_run or version == _told(repository):
        return
    try:
        _keep_notice(repository, config, version)
    except Refused as error:  # issues are turned off here, say
        logger.warning("no issue on the config", extra={"repository": repository.name, "reason": str(error)})
    repository.store.put(ConfigNotice(repository_id=repository.id, version=version))


def open_notice_since(repository: Repository) -> datetime | None:
    return next((issue.created_at for issue, _ in _notices(repository, repository.name) if issue.state == "open"), None)


def _told(repository: Repository) -> str | None:
    told = repository.store.get(ConfigNotice, repository.id)
    return told.version if told else None


def _keep_notice(repository: Repository, config: LoadedConfig, version: str) -> None:
    def write(verb: str, path: str, **fields: str) -> None:
        repository.reserve_writes(1)
        repository.api.call(verb, f"{repository.path}/issues{path}", fields)

    notices = _notices(repository, repository.name)
    unclosed = [issue for issue, _ in notices if issue.state == "open"]
    broken = config.broken
    if broken and (broken.file.name == PATH or not _told_at_its_source(repository, version)):
        kept, unclosed = unclosed[:1], unclosed[1:]
        if all(told != version for _, told in notices):
            body = notice(broken, has_stopped=config.policy is None)
            write(*(("PATCH", f"/{kept[0].number}") if kept else ("POST", "")), title=TITLE, body=body)
    for issue in unclosed:
        if broken:
            write("PATCH", f"/{issue.number}", state="closed", state_reason="not_planned")
        else:
            write("PATCH", f"/{issue.number}", body=FIXED_NOTICE, state="closed", state_reason="completed")


def _told_at_its_source(repository: Repository, version: str) -> bool:
    """One issue in the `.github` repository spares all of the owner's others."""
    try:
        return any(told == version for _, told in _notices(repository, shared_repository(repository)))
    except NotFound:
        return False


def _notices(repository: Repository, name: str) -> list[tuple[api_fields.Issue, str]]:
    """Oldest first, each with the version of the file that it tells of."""
    listed = repository.api.items(f"/repos/{name}/issues", api_fields.Issue, creator=repository.bot.login, state="all")
    ours = (issue for issue in islice(listed, _MOST_LISTED) if api_fields.person(issue.user) == repository.bot)
    found = [(issue, version) for issue in ours if (version := version_in(issue.body or "")) is not None]
    return sorted(found, key=lambda notice: notice[0].number)
