"""`buildmedic action`: the bot as a step of a GitHub Actions workflow."""

import logging
import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import click
import msgspec

from bot.github.api import Api
from bot.github.api_fields import Repo
from bot.github.errors import GitHubError, Unauthorized
from bot.github.events import Payload, read_payload
from bot.github.repository import Repository
from bot.github.retries import Retrier
from bot.github.timeline import ACTIONS_BOT
from bot.github.work import Work
from bot.github.workflow_job import LOOKS_BACK, WorkflowJob, describe
from bot.language_model.kept_choices import kept_choices
from bot.service.operator_settings import checked_token, read_settings
from bot.settings.problem_messages import SetupError

_VARIABLES = ("GITHUB_EVENT_NAME", "GITHUB_EVENT_PATH", "GITHUB_TOKEN", "GITHUB_REPOSITORY")


@click.command("action")
@click.option("--find", is_flag=True, envvar="BUILDMEDIC_FIND", help="Only list the work, as the step's output `work`.")
@click.option("--work", metavar="JSON", envvar="BUILDMEDIC_WORK", help="Do this one item of such a list.")
def command(find: bool, work: str | None) -> None:
    """Handle the event of a GitHub Actions job, without a server."""
    event, path, token, name = map(_variable, _VARIABLES)
    payload, given = _read_event(path), _read_work(work)
    try:
        job = _start(checked_token(token), name)
        with _as_plain_text():
            found = [given] if given else job.find(event, payload)
            click.echo(f"To look at: {', '.join(map(describe, found)) or 'nothing'}")
            for each in () if find else found:
                _carry_out(job, each)
    except Unauthorized as error:
        raise SetupError(f"GitHub does not accept GITHUB_TOKEN ({error})") from error
    except GitHubError as error:
        raise SetupError(str(error)) from error
    if find and found:
        _set_output("work", msgspec.json.encode(found).decode())
    if job.failures:
        raise SetupError(f"{job.failures} failed. After a 403, compare the job's `permissions` with the example's.")


def _variable(name: str) -> str:
    if not (value := os.environ.get(name, "").strip()):
        raise SetupError(f"{name} is not set. This command runs in a workflow; see docs/action.md.")
    return value


def _read_event(path: str) -> Payload:
    try:
        return read_payload(Path(path).read_bytes())
    except OSError as error:
        raise SetupError(f"GITHUB_EVENT_PATH: cannot read {path}: {error.strerror}") from error
    except (msgspec.DecodeError, UnicodeError) as error:
        raise SetupError(f"GITHUB_EVENT_PATH: {path} is not an event's payload: {error}") from error


def _read_work(text: str | None) -> Work | None:
    try:
        return msgspec.json.decode(text, type=Work) if text else None
    except msgspec.DecodeError as error:
        raise SetupError(f"`work` must be one item of the list that `find` gives: {error}") from error


def _start(token: str, name: str) -> WorkflowJob:
    # Never from a `.env` file: the working directory may hold a pull request's files.
    settings = read_settings(os.environ, needs=())
    api = Api(settings.server(), lambda: token)
    retrier = Retrier(
        settings.writes_per_minute, on_wait=lambda seconds, why: click.echo(f"Waiting {seconds:.0f} s: {why}")
    )
    id = os.environ.get("GITHUB_REPOSITORY_ID", "")
    repository = Repository(
        api=api,
        id=int(id) if id.isdecimal() else retrier.run(lambda: api.get(f"/repos/{name}", Repo)).id,
        name=name,
        bot=ACTIONS_BOT,
        installed_at=_now() - LOOKS_BACK,
        clock=_now,
        reserve_writes=retrier.reserve_writes,
    )
    repository.choices = kept_choices(settings.model, repository.store, installation=0)
    return WorkflowJob(repository, retrier)


def _now() -> datetime:
    return datetime.now(UTC)


@contextmanager
def _as_plain_text() -> Iterator[None]:
    """The runner obeys `##[command]` anywhere in a line. An error ends the step with commands still stopped."""
    handler = logging.StreamHandler(sys.stdout)
    handler.setFormatter(logging.Formatter("%(message)s %(reason)s", defaults={"reason": ""}))
    logging.getLogger("bot").addHandler(handler)
    resume = secrets.token_hex(16)
    click.echo(f"::stop-commands::{resume}")
    try:
        yield
    finally:
        logging.getLogger("bot").removeHandler(handler)
    click.echo(f"::{resume}::")


def _carry_out(job: WorkflowJob, work: Work) -> None:
    for outcome in job.carry_out(work):
        for action in outcome.actions:
            mode = "" if outcome.applied else " (dry run)"
            click.echo(f"{describe(work)}{mode}: {type(action).__name__}, {action.reason}")


def _set_output(name: str, value: str) -> None:
    try:
        with Path(_variable("GITHUB_OUTPUT")).open("a") as outputs:
            outputs.write(f"{name}={value}\n")
    except OSError as error:
        raise SetupError(f"GITHUB_OUTPUT cannot be written: {error.strerror}") from error
