"""`--docs FOLDER`: a checkout's files, chosen as the App chooses them from a repository."""

import os
from contextlib import suppress
from pathlib import Path

import click

from bot.search.files import Files, as_text, choose_files, is_document, is_own_folder

docs_option = click.option(
    "--docs",
    metavar="FOLDER",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Also answer from the documents in this checkout, or this folder of documents.",
)


def read_checkout(folder: Path) -> Files:
    try:
        files = {path: as_text((folder / path).read_bytes()) for path in choose_files(file_sizes(folder))}
    except OSError as error:
        raise click.ClickException(f"cannot read {click.format_filename(error.filename)}: {error.strerror}") from None
    if not any(map(is_document, files)):
        click.echo(f"{click.format_filename(folder)} contains no Markdown, reST or plain text documents.", err=True)
    return files


def file_sizes(root: Path) -> dict[str, int]:
    """Links are passed over, since one may lead out of the checkout."""
    sizes, folders = {}, [""]
    while folders:
        folder = folders.pop()
        with suppress(PermissionError), os.scandir(root / folder) as entries:
            for entry in (entry for entry in entries if entry.name.isprintable()):
                if entry.is_file(follow_symlinks=False):
                    sizes[folder + entry.name] = entry.stat().st_size
                elif entry.is_dir(follow_symlinks=False) and is_own_folder(entry.name):
                    folders.append(f"{folder}{entry.name}/")
    return sizes
