"""Replaying a repository: the token, the progress bar, and a line for each way in which it fails."""

import time

from click import ClickException
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress

from bot.github.config import read_config
from bot.github.errors import GitHubError, NotFound, RateLimited, Unauthorized
from bot.github.past.history import History, open_repository
from bot.github.repository import Repository
from bot.github.retries import PatientReader
from bot.github.second_reading import may_leave
from bot.search.files import Files
from bot.service.operator_settings import checked_token, read_settings, read_variables
from bot.settings.policy import Policy
from bot.triage.replay import Replayed
from bot.triage.second_reader.reading import Ask


def replay_repository(
    name: str, limit: int, policy: Policy | None, files: Files | None, ask: Ask | None
) -> list[Replayed]:
    """Newest first. `policy` and `files` take the place of the repository's own."""
    environment = read_variables()
    server = read_settings(environment, needs=()).server()
    token = environment.get("GITHUB_TOKEN")
    if not token:
        raise ClickException(
            f"{name} is not a file, and reading it as a repository needs a token: export GITHUB_TOKEN=$(gh auth token)"
        )

    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)

    def announce(seconds: float, error: Exception) -> None:
        why = "GitHub's rate limit is reached" if isinstance(error, RateLimited) else error
        console.print(f"{why}; trying again at {time.strftime('%H:%M:%S', time.localtime(time.time() + seconds))}")

    try:
        repository = open_repository(PatientReader(server, checked_token(token), announce), name)
        policy = policy or _own_policy(repository)
        if ask and not may_leave(repository, policy):
            console.print("Nothing goes to the language model: this repository would need `second_reader: always`.")
            ask = None
        return _with_progress(repository, policy, files, limit, console, ask)
    except Unauthorized:
        raise ClickException(f"{server.url} refuses GITHUB_TOKEN: it is wrong, expired or revoked") from None
    except NotFound:
        raise ClickException(f"{name} is neither a file nor a repository whose issues GITHUB_TOKEN can see") from None
    except GitHubError as error:
        raise ClickException(f"cannot read {name}: {error}") from None


def _own_policy(repository: Repository) -> Policy:
    config = read_config(repository)
    if not config.policy:
        raise ClickException(f"fix the config of {repository.name}, or pass --config FILE: {config.broken}")
    return config.policy


def _with_progress(
    repository: Repository, policy: Policy, files: Files | None, limit: int, console: Console, ask: Ask | None
) -> list[Replayed]:
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("")

        def show(step: str, done: int, total: int) -> None:
            progress.update(bar, description=step, completed=done, total=total)

        history = History(repository, policy, files, show)
        replayed = history.replay(limit, ask)
    if history.past.roles_are_guessed:
        console.print("This token may not look up people's rights, so their public badges showed who is a maintainer.")
    return replayed
