"""`buildmedic replay`: what the bot would do with saved posts, or would have done with a repository's issues."""

import os
from pathlib import Path

import click

from bot.cli.check import load_or_exit
from bot.cli.checkout_files import docs_option, read_checkout
from bot.cli.replay.from_file import read_reports
from bot.cli.replay.output import as_json, as_text, summary
from bot.cli.replay.second_reader import start_tally, tally_summary
from bot.cli.repositories import is_full_name, repo_option
from bot.settings.variables import filled
from bot.triage.replay import Replayed, replay_reports

USUAL_LIMIT = 1000


@click.command("replay")
@click.option("--json", "wants_json", is_flag=True, help="Print one JSON object for each post.")
@click.option("--html", metavar="FILE", help="Write a page that shows each reply beside its post.")
@click.option("--config", metavar="FILE", help="Preview this config file.")
@docs_option
@repo_option("The project of the posts in FILE that name none.")
@click.option(
    "--limit",
    type=click.IntRange(min=1),
    metavar="N",
    help=f"Only the first N posts, or a repository's newest N issues (by default {USUAL_LIMIT:,}).",
)
@click.argument("source", metavar="FILE|OWNER/NAME")
def command(
    wants_json: bool,
    html: str | None,
    config: str | None,
    docs: Path | None,
    repo: str | None,
    limit: int | None,
    source: str,
) -> None:
    """Show what the bot would do with each post. Nothing is written to GitHub.

    FILE (- is standard input) holds what `gh issue list --json title,body` prints, or JSON lines.
    OWNER/NAME replays that repository's past issues, and needs GITHUB_TOKEN.
    """
    configs = [config] if config else []
    # It is read once for each repository that the posts name, and a pipe would be empty the second time.
    if config and (config == "-" or (os.path.exists(config) and Path(config).is_fifo())):
        raise click.ClickException("--config takes a file, not a pipe")
    if html:
        _check_target(html, source, *configs)
    if source.startswith(("https://", "http://")):
        raise click.ClickException("name a repository as OWNER/NAME, not by its address")
    files = read_checkout(docs) if docs else None
    if is_full_name(source) and (os.path.isdir(source) or not os.path.exists(source)):
        # Imported late, like the page below: PyGithub and Jinja take longer to load than a few posts to replay.
        from bot.cli.replay.from_github import replay_repository
        from bot.service.operator_settings import read_variables

        tally = start_tally(read_variables())
        policy = load_or_exit(source, config) if config else None
        replayed = replay_repository(source, limit or USUAL_LIMIT, policy, files, tally.ask if tally else None)
    else:
        # Not from `.env`: a file does not say whether its posts are private, so sending them must be asked for.
        tally = start_tally(filled(os.environ))
        reports = read_reports(source, repo)[:limit]
        policies = {name: load_or_exit(name, *configs) for name in {report.repo for report in reports}}
        replayed = replay_reports(reports, policies, files, tally.ask if tally else None)

    if wants_json or not html:
        for result in replayed:
            click.echo(as_json(result) if wants_json else as_text(result))
    if not (wants_json and replayed):
        click.echo(summary(replayed), err=wants_json)
    if tally:
        click.echo(tally_summary(tally, replayed), err=wants_json)
    if html:
        _write_page(html, "standard input" if source == "-" else click.format_filename(source), replayed)


def _check_target(path: str, *inputs: str) -> None:
    """Before the replay, which can take minutes."""
    if os.path.isdir(path):
        raise _unwritable(path, "it is a folder")
    if not os.access(os.path.dirname(path) or ".", os.W_OK):
        raise _unwritable(path, "its folder is missing or read-only")
    if os.path.realpath(path) in map(os.path.realpath, inputs):
        raise _unwritable(path, "it is this replay's input")


def _write_page(path: str, source: str, replayed: list[Replayed]) -> None:
    from bot.web.replay_page import replay_page

    try:
        Path(path).write_text(replay_page(source, replayed), "utf-8")
    except OSError as error:
        raise _unwritable(path, error.strerror) from None
    click.echo(f"Wrote {click.format_filename(path)}", err=True)


def _unwritable(path: str, why: str | None) -> click.ClickException:
    return click.ClickException(f"cannot write {click.format_filename(path)}: {why}")
