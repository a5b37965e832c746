"""`buildmedic check`: all that is wrong with a config file."""

import sys
from pathlib import Path

import click

from bot.cli.repositories import repo_option
from bot.settings.policy import Policy
from bot.settings.problem_messages import LARGEST_FILE, PATH, BrokenConfig, ConfigFile
from bot.triage.config_file.policies import load


@click.command("check")
@repo_option("Check it together with this project's profile.")
@click.option("--over", metavar="FILE", help="Check it together with this config file of the organisation.")
@click.argument("path", metavar="[FILE]", default=PATH)
def command(repo: str | None, over: str | None, path: str) -> None:
    """Check a config file (by default .github/buildmedic.yml), and run its rules' examples."""
    load_or_exit(repo, *([over] if over else []), path)
    click.echo(f"{click.format_filename(path)}: no problems")


def load_or_exit(repository: str | None, *paths: str) -> Policy:
    try:
        return load(repository, *map(_read, paths))
    except BrokenConfig as broken:
        click.echo(broken, err=True)
        sys.exit(1)


def _read(path: str) -> ConfigFile:
    name = click.format_filename(path)
    try:
        with click.open_file(path, "rb") as stream:
            return ConfigFile(name, stream.read(LARGEST_FILE + 1))
    except OSError as error:
        hint = ""
        if path == PATH:
            misnamed = Path(PATH).with_suffix(".yaml")
            hint = f"; rename {misnamed}" if misnamed.exists() else "; `buildmedic init` writes one"
        raise click.ClickException(f"cannot read {name}: {error.strerror}{hint}") from None
