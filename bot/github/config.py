"""A repository's policy: its file over its owner's, kept in the store until a push changes one. Never writes."""

import base64
import secrets
from contextlib import suppress
from datetime import timedelta

from msgspec import Struct
from msgspec.structs import replace

from bot.github.errors import NotFound
from bot.github.repository import Repository
from bot.settings.policy import Policy
from bot.settings.problem_messages import LARGEST_FILE, PATH, BrokenConfig, ConfigFile
from bot.store.tables import ConfigCopy, ConfigPush
from bot.triage.config_file.breakage import asks_for_dry_run, policy_for_mending
from bot.triage.config_file.policies import load

KEPT_FOR = timedelta(hours=1)  # in case the event of a push is lost
KEPT_AFTER_PUSH = timedelta(minutes=1)  # right after one, GitHub may still serve the file as it was

_ConfigFiles = tuple[ConfigFile | None, ConfigFile | None]  # the owner's, and the repository's own


class _Content(Struct):
    type: str
    size: int
    content: str = ""


class LoadedConfig(Struct, frozen=True):
    policy: Policy | None  # None where the bot must do nothing
    inherited: ConfigFile | None = None  # the owner's file that the policy rests on
    broken: BrokenConfig | None = None
    dry_run: bool = False
    for_mending: Policy | None = None  # for pull requests, where there is no policy


def read_policy(repository: Repository) -> Policy | None:
    """None where the bot must do nothing."""
    return read_config(repository).policy


def read_config(repository: Repository) -> LoadedConfig:
    repository.config = repository.config or _current_config(repository)
    return repository.config


def _current_config(repository: Repository) -> LoadedConfig:
    now, stored = repository.clock(), repository.store.get(ConfigCopy, repository.id)
    pushes = _last_push(repository, _shared_source(repository)), _last_push(repository, str(repository.id))
    was_pushed = pushes != ((stored.inherited_push, stored.own_push) if stored else (None, None))
    if stored and not was_pushed and now - stored.read_at < KEPT_FOR:
        read_at, files = stored.read_at, (stored.inherited, stored.own)
    else:
        inherited = None if is_shared(repository) else _read_file(repository, of=shared_repository(repository))
        files = inherited, _read_file(repository)
        read_at = now - (KEPT_FOR - KEPT_AFTER_PUSH) if was_pushed else now  # dated back, it expires sooner
    config, good = _settled(
        repository.name, files, (stored.good_inherited, stored.good_own) if stored else (None, None)
    )
    copy = ConfigCopy(
        repository_id=repository.id,
        read_at=read_at,
        inherited_push=pushes[0],
        own_push=pushes[1],
        inherited=files[0],
        own=files[1],
        good_inherited=good[0],
        good_own=good[1],
    )
    if copy != stored:
        repository.store.put(copy)
    return config


def problems_at(repository: Repository, commit: str) -> str | None:
    """Of the repository's own file only: its owner's may be private."""
    files = (read_config(repository).inherited, _read_file(repository, commit))
    try:
        load(repository.name, *filter(None, files))
    except BrokenConfig as broken:
        return str(broken) if broken.file.name == PATH else None
    return None


def note_change(repository: Repository) -> None:
    """Makes every replica read the file again; for the `.github` repository, in all of its owner's repositories."""
    source = _shared_source(repository) if is_shared(repository) else str(repository.id)
    repository.store.put(ConfigPush(source=source, token=secrets.token_hex(8)))
    repository.config = None


def shared_repository(repository: Repository) -> str:
    return f"{repository.name.partition('/')[0]}/.github"


def is_shared(repository: Repository) -> bool:
    return repository.name.lower() == _shared_source(repository)


def _shared_source(repository: Repository) -> str:
    return shared_repository(repository).lower()


def _last_push(repository: Repository, source: str) -> str | None:
    push = repository.store.get(ConfigPush, source)
    return push.token if push else None


def _read_file(repository: Repository, commit: str | None = None, *, of: str | None = None) -> ConfigFile | None:
    """From the default branch, unless a commit is given; `of` names another repository."""
    path, query = f"/repos/{of or repository.name}/contents/{PATH}", {"ref": commit} if commit else {}
    try:
        found: object = repository.api.get(path, _Content | list[object], **query)  # type: ignore[arg-type]
    except NotFound as error:
        if error.status != 404:
            raise
        return None
    name = f"{of}/{PATH}" if of else PATH
    if isinstance(found, _Content) and found.type == "file" and found.size <= LARGEST_FILE:
        return ConfigFile(name, base64.b64decode(found.content))
    return ConfigFile(name, None)


def _settled(name: str, current: _ConfigFiles, good: _ConfigFiles) -> tuple[LoadedConfig, _ConfigFiles]:
    """Also returns the last files that were good."""
    (inherited, own), (good_inherited, good_own) = current, good
    try:
        policy = load(name, *filter(None, current))
        return LoadedConfig(policy, inherited, dry_run=policy.dry_run), current
    except BrokenConfig as error:
        broken = error
    dry_run = asks_for_dry_run(filter(None, current))
    for files in ((inherited, good_own), (good_inherited, own), good):
        # To have had no file is no good version of one: the defaults may do what it turns off.
        if all(earlier or not file for earlier, file in zip(files, current, strict=True)):
            with suppress(BrokenConfig):
                policy = load(name, *filter(None, files))
                policy = replace(policy, dry_run=True) if dry_run else policy
                return LoadedConfig(policy, files[0], broken, policy.dry_run), files
    for_mending = policy_for_mending(list(filter(None, current))) if broken.file.name == PATH else None
    return LoadedConfig(None, inherited if for_mending else None, broken, dry_run, for_mending), good
