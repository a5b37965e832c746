"""`buildmedic init`: a first config file and an issue form."""

import os
import shutil
import subprocess
from pathlib import Path

import click

from bot.cli.init.checkout import survey
from bot.cli.init.starter_files import FORM, starter_files
from bot.cli.repositories import full_name_in
from bot.settings.layers import profile_for
from bot.settings.problem_messages import PATH


@click.command("init")
@click.argument("folder", default=".", type=click.Path(readable=False, path_type=Path))
def command(folder: Path) -> None:
    """Write a config file and an issue form for the checkout that FOLDER is in. Nothing is overwritten."""
    if not os.path.isdir(folder):
        raise click.ClickException(f"{click.format_filename(folder)} is not a folder")
    root = Path(_git(folder, "rev-parse", "--show-toplevel") or folder)
    profile = profile_for(full_name_in(_git(root, "remote", "get-url", "origin")))
    try:
        other_forms = [path.name for path in sorted((root / FORM).parent.glob("*")) if path.stem != "config"]
        checkout = survey(root)
        written = [path for path, text in starter_files(checkout, profile).items() if _create(root, path, text)]
    except OSError as error:
        raise click.ClickException(f"{click.format_filename(error.filename or root)}: {error.strerror}") from None
    if FORM in written and other_forms:
        names = ", ".join(map(click.format_filename, other_forms))
        click.echo(f"You also have {names}; if one of them asks for the log, delete the new form.")
    for statement in filter(None, (checkout.patches_go_elsewhere, checkout.unmaintained)) if PATH in written else ():
        click.echo(f"{statement.origin} says: {statement.text}\n  {PATH} has a note for that, ready to uncomment.")
    if written:
        click.echo("Read what was written, then commit it to the default branch.")


def _create(root: Path, path: str, text: str) -> bool:
    (root / path).parent.mkdir(parents=True, exist_ok=True)
    try:
        with (root / path).open("x", encoding="utf-8", newline="\n") as stream:
            stream.write(text)
    except FileExistsError:
        click.echo(f"Kept {path}: it exists already.")
        return False
    click.echo(f"Wrote {path}")
    return True


def _git(folder: Path, *arguments: str) -> str:
    """Empty outside a checkout."""
    if not shutil.which("git"):
        return ""
    done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, text=True, errors="surrogateescape")
    return done.stdout.strip()
