"""`buildmedic jobs`: the jobs that failed, and another try for them."""

import click
import msgspec
from rich.console import Console
from rich.table import Column, Table

from bot.service.operator_settings import read_settings
from bot.service.queue import Failure, Queue
from bot.settings.problem_messages import SetupError
from bot.store.database import missing_file, open_database, read_url

_ids = click.argument("ids", metavar="[ID]...", nargs=-1)
_everything = click.option("--all", "everything", is_flag=True, help="Every failed job.")


@click.group("jobs", invoke_without_command=True)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each failed job.")
@click.pass_context
def command(context: click.Context, as_json: bool) -> None:
    """List the jobs that failed, or retry them."""
    if context.invoked_subcommand:
        return
    queue = _open_queue()
    failures = queue.failures()
    if as_json:
        click.echo(msgspec.json.Encoder().encode_lines(failures), nl=False)
        return
    if failures:
        table = Table(Column("ID", no_wrap=True), "Failed at (UTC)", Column("Work", overflow="fold"), "Error", box=None)
        for failure in failures:
            table.add_row(failure.id, f"{failure.at:%Y-%m-%d %H:%M}", _describe(failure), failure.error)
        Console(markup=False, emoji=False).print(table)
    click.echo(", ".join(f"{count} {state}" for state, count in queue.depth().items()))


@command.command()
@_ids
@_everything
def retry(ids: tuple[str, ...], everything: bool) -> None:
    """Queue failed jobs again."""
    queue, chosen = _choose(ids, everything)
    retried = queue.retry(*chosen)
    for failure in retried:
        click.echo(f"{failure.id} queued again")
    if left := sorted({failure.id for failure in chosen} - {failure.id for failure in retried}):
        raise click.ClickException(f"a newer release stored {', '.join(left)}; use that release to retry")


@command.command()
@_ids
@_everything
def discard(ids: tuple[str, ...], everything: bool) -> None:
    """Delete failed jobs."""
    queue, chosen = _choose(ids, everything)
    queue.discard(*chosen)
    for failure in chosen:
        click.echo(f"{failure.id} discarded")


def _choose(ids: tuple[str, ...], everything: bool) -> tuple[Queue, list[Failure]]:
    if bool(ids) == everything:
        raise click.UsageError("give either the jobs' IDs or --all")
    queue = _open_queue()
    failures = {failure.id: failure for failure in queue.failures()}
    if unknown := [id for id in ids if id not in failures]:
        raise click.ClickException(f"no failed job has the ID {', '.join(unknown)}")
    return queue, [failures[id] for id in dict.fromkeys(ids or failures)]


def _open_queue() -> Queue:
    text = read_settings(needs=()).database_url
    if file := missing_file(read_url(text)):
        raise SetupError(f"there is no database at {file}; run this where the service runs, or set DATABASE_URL")
    engine = open_database(text)
    click.get_current_context().call_on_close(engine.dispose)
    return Queue(engine)


def _describe(failure: Failure) -> str:
    work, repository = failure.job.get("work", {}), failure.job.get("repository", "")
    if "number" in work:
        return f"{repository}#{work['number']}"
    return f"{work.get('purpose') or work.get('kind')} {repository}".strip()
