"""How well screenshots are diagnosed. It draws them from labelled logs and posts, as terminals show them.

    apt install fonts-{dejavu-core,firacode,hack,inconsolata,jetbrains-mono,liberation,mononoki,noto-mono,wqy-microhei}
    python -m benchmarks.screenshots [--part held-out] tests/cases/planted tests/cases/issues.jsonl

A source is a folder of logs with labels.jsonl, or a file of labelled posts. The two parts share no log, post or font.
Exits 1 if a target is missed.
"""

import json
import re
import resource
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import click

from benchmarks.logs import Label, diagnoser_of, marks
from benchmarks.screenshot_drawing import NO_ERROR, PROMPT, Look, any_look, no_error, rows_of, terminal
from benchmarks.targets import Targets
from bot.answers.diagnoser import Diagnoser
from bot.answers.diagnosis import Diagnosis
from bot.answers.screenshots import scan_picture
from bot.logs.lines import strip_colour

FONTS = {
    "tuning": ["DejaVuSansMono.ttf", "LiberationMono-Regular.ttf", "Inconsolata.otf", "FiraCode-Regular.ttf"],
    "held-out": ["Hack-Regular.ttf", "JetBrainsMono-Regular.ttf", "NotoSansMono-Regular.ttf", "mononoki-Regular.ttf"],
}
WIDE_FONT = "wqy-microhei.ttc"
TARGETS = {"type_precision": 95, "type_recall": 90, "fix": 85, "quiet": 100}
_FENCED = re.compile(r"(?ms)^```[^\n]*\n(.*?)^```")


class Log(NamedTuple):
    name: str
    lines: list[str]
    error_line: int  # from 1; 0 where the labels do not give it
    failure: list[str]  # the accepted types; empty where nothing failed
    fix_any: list[str] | None
    repo: str | None = None


class Case(NamedTuple):
    log: Log
    look: Look
    text: str  # what the picture shows
    picture: bytes


def logs_in(source: Path) -> Iterator[Log]:
    labels = source / "labels.jsonl" if source.is_dir() else source
    for label in map(json.loads, labels.read_text().splitlines()):
        if source.is_dir():
            lines = strip_colour((source / label["log"]).read_text(errors="replace")).rstrip().split("\n")
            first = min((first for first, _ in label["lines"]), default=0)
            yield Log(label["log"], lines, first, label["failure"], label["fix_any"], label.get("repo"))
        elif (expect := label["expect"])["failure"] and expect.get("cause"):
            for block in [block for block in _FENCED.findall(label["body"]) if expect["cause"] in block][:1]:
                line = block.partition(expect["cause"])[0].count("\n") + 1
                yield Log(label["id"], block.splitlines(), line, expect["failure"], expect["fix_any"], label["repo"])


def in_view(log: Log, look: Look) -> list[str]:
    """The end of the log, scrolled back where that would not show the error."""
    cause = diagnose_text("\n".join(log.lines), diagnoser_of(log.repo)).cause if log.failure else None
    error_line = log.error_line or (cause.line if cause else len(log.lines))

    def fitting(lines: list[str], rows: int) -> list[str]:
        kept = []
        for line in lines:
            if (rows := rows - len(rows_of(line, look.columns))) < 0 and kept:
                break
            kept.append(line)
        return kept

    rest = fitting(log.lines[error_line - 1 :], look.rows - 2)
    rows_left = look.rows - sum(len(rows_of(line, look.columns)) for line in rest)
    return [*reversed(fitting([PROMPT + "./run", *log.lines[: error_line - 1]][::-1], rows_left)), *rest]


def cases(sources: tuple[Path, ...], part: str, font_folder: Path) -> Iterator[Case]:
    files = {path.name: path for path in font_folder.rglob("*")}
    if missing := {*FONTS[part], WIDE_FONT} - files.keys():
        raise click.ClickException(f"{font_folder} lacks {', '.join(sorted(missing))}; see --help")
    fonts = [files[name] for name in FONTS[part]]
    for log in (log for source in sources for log in logs_in(source)):
        if list(FONTS)[zlib.crc32(log.name.encode()) % 2] == part:
            look = any_look(Random(log.name), fonts, files[WIDE_FONT])
            lines = in_view(log, look)
            yield Case(log, look, "\n".join(lines), terminal(lines, look))
    for kind in NO_ERROR:
        for number in range(4):
            random = Random(f"{part} {kind} {number}")
            look = any_look(random, fonts, files[WIDE_FONT])
            yield Case(Log(f"{kind} {number}", [], 0, [], None), look, "", no_error(kind, random, look))


def diagnose_text(text: str, diagnoser: Diagnoser) -> Diagnosis:
    return diagnoser.log(diagnoser.scan(BytesIO(text.encode())))


@click.command(help=__doc__)
@click.option("--part", type=click.Choice(FONTS), default="tuning", show_default=True)
@click.option("--fonts", type=click.Path(exists=True, path_type=Path), default="/usr/share/fonts", show_default=True)
@click.option("--misses", is_flag=True, help="List the pictures that do worse than their text.")
@click.argument("sources", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
def main(sources: tuple[Path, ...], part: str, fonts: Path, misses: bool) -> None:
    of_pictures, of_texts, seconds = Counter(), Counter(), []
    for case in cases(sources, part, fonts):
        diagnoser = diagnoser_of(case.log.repo)
        start = time.monotonic()
        scan = scan_picture(BytesIO(case.picture), diagnoser)
        seconds.append(time.monotonic() - start)
        label = Label(log=case.log.name, failure=case.log.failure, fix_any=case.log.fix_any)
        read, typed = (dict(marks(label, it)) for it in (diagnoser.log(scan), diagnose_text(case.text, diagnoser)))
        of_pictures.update(read.items())
        of_texts.update(typed.items())
        if misses and any(not is_right and typed.get(measure, True) for measure, is_right in read.items()):
            click.echo(f"--- {case.log.name}: {case.look}\n{scan.sample}")

    targets = Targets()
    for measure, target in TARGETS.items():
        (right, total), (text_right, text_total) = (
            (counts[measure, True], counts[measure, True] + counts[measure, False])
            for counts in (of_pictures, of_texts)
        )
        share = 100 * right / max(1, total)
        text = f"{measure}: {share:.0f}%, {right} of {total} (at least {target}); as text {text_right} of {text_total}"
        targets.check(share >= target, text)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    click.echo(
        f"        {len(seconds)} pictures: median {median(seconds):.1f} s, longest {max(seconds):.1f} s; "
        f"{(used.ru_utime + used.ru_stime) / len(seconds):.1f} s of CPU each; at most {used.ru_maxrss >> 10} MiB"
    )
    targets.exit()


if __name__ == "__main__":
    main()
