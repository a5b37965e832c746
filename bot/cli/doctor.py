"""`buildmedic doctor`: whether the settings, the App and the database are in order."""

import os
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import click

from bot.github.app.checkup import CheckResult, check_app
from bot.language_model.model_server import ModelServer
from bot.language_model.tally import Tally
from bot.service.indexing import progress
from bot.service.operator_settings import OperatorSettings, read_settings
from bot.service.queue import Queue
from bot.service.upkeep import trouble
from bot.settings.layers import shipped
from bot.settings.policy import default_policy
from bot.settings.problem_messages import SetupError
from bot.store.database import missing_file, open_database, read_url
from bot.store.records import Store
from bot.store.tables import IndexState
from bot.triage.replay import rehearse_post

_COLOURS = {"ok": "green", "note": "yellow", "problem": "red"}
_MOST_INDEXES = 10  # those that are not filled yet come first


@click.command("doctor")
def command() -> None:
    """Check the key, the App, its deliveries and the database."""
    settings = read_settings()
    problems = 0
    for result in chain(
        check_app(settings.app(), settings.serves), _check_database(settings), _check_model(settings.model)
    ):
        problems += result.verdict == "problem"
        verdict = click.style(f"{result.verdict:8}", fg=_COLOURS[result.verdict], bold=True)
        click.echo(f"{verdict} {result.subject:14} {result.text}")
        if result.advice:
            click.echo(f"{'':23} {result.advice}")
    click.echo(f"\n{problems or 'No'} problem{'s' * (problems != 1)}.")
    sys.exit(1 if problems else 0)


def _check_database(settings: OperatorSettings) -> Iterator[CheckResult]:
    try:
        url = read_url(settings.database_url)
        if file := missing_file(url):
            yield _file_to_come(file.absolute())
            return
        engine = open_database(settings.database_url)
    except SetupError as error:
        yield CheckResult("problem", "Database", error.message, "Start the database, or correct DATABASE_URL.")
        return
    click.get_current_context().call_on_close(engine.dispose)
    yield CheckResult("ok", "Database", f"{url.database} ({url.get_backend_name()})")
    if idle := trouble(engine):
        yield CheckResult("note", "Queue", idle, "Start `buildmedic serve`, or `buildmedic worker` beside `web`.")
    if failed := Queue(engine).depth()["failed"]:
        yield CheckResult("problem", "Queue", f"failed jobs: {failed}", "`buildmedic jobs` says why, and retries them.")
    yield from _check_indexes(Store(engine))


def _check_indexes(store: Store) -> Iterator[CheckResult]:
    indexes = sorted(progress(store, state) for state in store.find(IndexState, IndexState.installation != 0))
    for is_filled, text in indexes[:_MOST_INDEXES]:
        advice = "" if is_filled else "It is being filled in the background. Replies already use what it has."
        yield CheckResult("ok" if is_filled else "note", "Index", text, advice)
    if rest := indexes[_MOST_INDEXES:]:
        yield CheckResult("ok", "Index", f"{len(rest):,} more, of which {sum(it[0] for it in rest):,} are filled")


def _check_model(server: ModelServer | None) -> Iterator[CheckResult]:
    """Asks a real question about a made-up post."""
    if not server:
        return
    tally, post = Tally(server), shipped("second-reader.yml")["trial"]
    rehearse_post(post["title"], post["body"], default_policy(None), ask=tally.ask)
    for why in tally.failures:
        advice = "Check MODEL_URL, MODEL_NAME, MODEL_KEY and MODEL_TIMEOUT. Until then, the bot works without it."
        yield CheckResult("problem", "Second reader", f"{server.name}: {why}", advice)
    if not tally.failures:
        yield CheckResult(
            "ok", "Second reader", f"{server.name} answers ({tally.tokens_in + tally.tokens_out:,} tokens)"
        )


def _file_to_come(file: Path) -> CheckResult:
    if os.path.isdir(file.parent) and os.access(file.parent, os.W_OK):
        return CheckResult("ok", "Database", f"{file} will be created at the first start")
    return CheckResult("problem", "Database", f"{file} cannot be created", "Make its folder, or correct DATABASE_URL.")
