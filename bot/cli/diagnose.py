"""`buildmedic diagnose`: the cause, type and fixes of each log."""

import gc
import sys
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, BinaryIO, NamedTuple, cast

import click
import msgspec

from bot.answers.diagnoser import Diagnoser, diagnoser_for
from bot.answers.diagnosis import Diagnosis, clearest_first
from bot.answers.prerequisites import Prerequisites
from bot.answers.screenshots import scan_picture
from bot.cli.checkout_files import docs_option, read_checkout
from bot.cli.repositories import repo_option
from bot.logs.archives import BadFile, read_logs
from bot.logs.cause import Cause
from bot.logs.hits import Scan
from bot.logs.pictures import is_picture
from bot.search.files import Files
from bot.settings.layers import profile_for, shipped_knowledge

if TYPE_CHECKING:
    from bot.search.passages import Passage

LINES_BEFORE, LINES_AFTER = 3, 5
WIDEST_LINE = 300
# A log's control characters must not reach the terminal.
_CONTROLS = dict.fromkeys({*range(0x20), *range(0x7F, 0xA0)} - {ord("\t")})


class _Log(NamedTuple):
    member: str  # its name in an archive of several files, or else empty
    scan: Scan
    diagnosis: Diagnosis


@click.command("diagnose")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each FILE.")
@click.option("--config", metavar="FILE", help="Also use the rules of this config file.")
@docs_option
@repo_option("Also use what is known about this project.")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def command(as_json: bool, config: str | None, docs: Path | None, repo: str | None, files: tuple[str, ...]) -> None:
    """Find the cause of the failure in each log or screenshot (- is standard input).

    Of a .zip, .tgz or .gz archive, the log with the clearest cause is shown.
    """
    if config == "-" and "-" in files:
        raise click.UsageError("standard input cannot be both the config file and a log")
    diagnoser = _diagnoser(repo, config)
    checkout = read_checkout(docs) if docs else {}
    prerequisites = Prerequisites(checkout, repo.rpartition("/")[2] if repo else docs.resolve().name if docs else "")
    passage_quoting = _passage_finder(checkout) if docs else None
    gc.freeze()  # what is loaded by now stays, and the collector would go through it again and again
    all_read = True
    for path in files:
        name = click.format_filename(path)
        try:
            logs = _logs_in(path, diagnoser, prerequisites)
            member, scan, diagnosis = min(logs, key=lambda log: clearest_first(log.diagnosis))
        except (OSError, BadFile) as error:
            click.echo(f"Error: cannot read {name}: {getattr(error, 'strerror', None) or error}", err=True)
            all_read = False
            continue
        if scan.is_garbled and not scan.from_picture:
            click.echo(f"Warning: {name} is not all UTF-8, so errors may be missed; save it as UTF-8", err=True)
        passage = passage_quoting(diagnosis.cause, scan) if passage_quoting and diagnosis.cause else None
        if as_json:
            fields = {"file": name, "member": member or None, **msgspec.structs.asdict(diagnosis)}
            click.echo(msgspec.json.encode(fields | {"answers": [passage.for_json()] if passage else []}))
        else:
            title = "standard input" if path == "-" else f"{name} ({member.translate(_CONTROLS)})" if member else name
            click.echo("\n".join(_report(title, diagnosis, scan, passage)))
    sys.exit(0 if all_read else 1)


def _diagnoser(repo: str | None, config: str | None) -> Diagnoser:
    if config is None:
        return Diagnoser(shipped_knowledge(profile_for(repo)))
    # Imported late: the validator takes longer to load than a log to diagnose.
    from bot.cli.check import load_or_exit

    return diagnoser_for(load_or_exit(repo, config))


def _logs_in(path: str, diagnoser: Diagnoser, prerequisites: Prerequisites) -> list[_Log]:
    with click.open_file(path, "rb") as stream:
        file = cast(BinaryIO, stream)
        scans = {"": scan_picture(file, diagnoser)} if is_picture(file) else read_logs(path, file, diagnoser.scan)
    return [
        _Log(click.format_filename(member), scan, diagnoser.log(scan, lambda: prerequisites))
        for member, scan in scans.items()
    ]


def _passage_finder(checkout: Files) -> Callable[[Cause, Scan], "Passage | None"]:
    # Imported late, like the validator.
    from bot.search.docs import Docs
    from bot.search.error_wording import message_line

    documents = cache(lambda: Docs.of(checkout))  # a log without a message needs none of them
    return lambda cause, scan: documents().quoting(line, scan.sample) if (line := message_line(cause)) else None


def _report(name: str, diagnosis: Diagnosis, scan: Scan, passage: "Passage | None") -> Iterator[str]:
    yield f"{click.style(name, bold=True)}: {_verdict(diagnosis, scan)}"
    if diagnosis.cause:
        yield ""
        yield from _in_context(diagnosis.cause, scan)
    if passage:
        yield click.style(f"\nFrom {passage.path}", fg="green", bold=True)
        yield from (f"  {line.translate(_CONTROLS)}".rstrip() for line in passage.text.split("\n"))
    for heading, advice in (("Fix", diagnosis.fixes), ("Note", diagnosis.notes)):
        for item in advice:
            yield click.style(f"\n{heading}: {item.id}", fg="green", bold=True)
            yield indent(item.text.strip(), "  ")
            if item.source:
                yield click.style(f"  Source: {item.source}", dim=True)
    if diagnosis.cause or diagnosis.fixes:
        yield ""


def _verdict(diagnosis: Diagnosis, scan: Scan) -> str:
    if scan.from_picture and not diagnosis.cause:
        return (
            "no failure found in the picture"
            if scan.line_count
            else "no text can be read in the picture; please use the log itself"
        )
    if diagnosis.phase == "none" and not diagnosis.cause:
        return f"no failure found in {scan.line_count:,} line{'s' * (scan.line_count != 1)}"
    if diagnosis.needs_log or not diagnosis.cause:
        return click.style("something failed, but this log does not say why", fg="yellow")
    kind = click.style(diagnosis.failure or "failure of unknown type", fg="red", bold=True)
    place = f"line {diagnosis.cause.line}"
    return f"{kind} at {place} of the text read from the picture" if scan.from_picture else f"{kind} at {place}"


def _in_context(cause: Cause, scan: Scan) -> Iterator[str]:
    before: tuple[str, ...] = ()
    lines = cause.text.split("\n")
    if hit := next((hit for hit in scan.hits if hit.line == cause.line), None):
        before = hit.before[-LINES_BEFORE:]
        lines = [*before, hit.written, *hit.after[:LINES_AFTER]]
    width = len(str(cause.line + len(lines)))
    for number, line in enumerate(lines, cause.line - len(before)):
        shown = f"{number:{width}} | {line.translate(_CONTROLS)}".rstrip()
        yield (
            click.style(f"> {shown}", bold=True)
            if number == cause.line
            else click.style(f"  {shown[:WIDEST_LINE]}", dim=True)
        )
