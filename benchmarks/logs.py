"""How well whole logs are diagnosed.

    python -m benchmarks.logs [--logdx CHECKOUT] tests/cases/planted tests/cases/builds

Each FOLDER holds logs and their labels.jsonl. docs/benchmarks.md says where to get LogDx-CI.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import click
import msgspec
from msgspec import Struct

from bot.answers.diagnoser import Diagnoser
from bot.answers.diagnosis import Diagnosis
from bot.settings.layers import profile_for, shipped_knowledge
from training.evaluate import show
from training.measures import Results

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
LOGDX_LARGEST = 4 * 2**20  # the three larger logs were not at hand for the published figures
LOGDX_TUNED_TO = {
    "cargo-tokio-001",
    "cpython-tcl-windows-matrix-v2-001",
    "dependabot-cargo-001",
    "docbuild-hf-stress-001",
    "docs-transformers-001",
    "mypy-pandas-001",
    "pandas-cpp-xsimd-neon64-v2-001",
    "pip-pytest-network-github-v2-001",
    "pytest-pandas-001",
    "pytest-sklearn-stress-001",
    "rust-compiletest-wasm-exceptions-asm-v2-001",
}
_NOT_CAUSES = ("exit_code", "step_name")  # these signals of LogDx-CI say only that something failed


class Label(Struct, kw_only=True):
    log: str
    lines: list[tuple[int, int]] = []  # the first and last of each stretch that holds the cause, from 1
    failure: list[str] | None = None  # the accepted types; empty where nothing failed, None where they are not labelled
    fix_any: list[str] | None = None  # a right fix names one of these
    fix_all: list[str] = []  # every package that the log shows to be missing
    repo: str | None = None


def read_labels(folder: Path) -> list[Label]:
    if not (path := folder / "labels.jsonl").exists():
        raise click.ClickException(f"{folder} has no {path.name}")
    return msgspec.json.Decoder(Label).decode_lines(path.read_bytes())


def logdx_labels(checkout: Path) -> Iterator[Label]:
    if not (cases := sorted(path.parent for path in checkout.glob("cases/**/ground_truth.json"))):
        raise click.ClickException(f"{checkout} is not a checkout of LogDx-CI")
    for case in cases:
        if json.loads((case / "case.json").read_bytes())["byte_size"] < LOGDX_LARGEST:
            signals = json.loads((case / "ground_truth.json").read_bytes())["required_signals"]
            causes = (it for it in signals if it["importance"] == "critical" and it["type"] not in _NOT_CAUSES)
            lines = [(first, last) for signal in causes for first, last in signal["evidence_lines"]]
            yield Label(log=str(case.relative_to(checkout) / "raw.log"), lines=lines)


@cache
def diagnoser_of(repo: str | None) -> Diagnoser:
    return Diagnoser(shipped_knowledge(profile_for(repo)))


def marks(label: Label, found: Diagnosis) -> Iterator[tuple[str, bool]]:
    """Right or wrong, by each measure that applies."""
    if label.lines:
        line = found.cause.line if found.cause else 0
        yield "cause", any(first <= line <= last for first, last in label.lines)
    if label.failure is None:
        return
    is_right, fixes = found.failure in label.failure, " ".join(fix.text for fix in found.fixes).lower()
    if found.failure:
        yield "type_precision", is_right
    if label.failure:
        yield "type_recall", is_right
    else:
        yield "quiet", not (found.failure or found.cause or found.fixes or found.needs_log)
    if label.fix_any:
        yield "fix", is_right and any(token.lower() in fixes for token in label.fix_any)
    if label.fix_all:
        yield "whole_fix", all(token.lower() in fixes for token in label.fix_all)


def measure_logs(folder: Path, labels: Iterable[Label]) -> Results:
    results: Results = defaultdict(list)
    for label in labels:
        diagnoser = diagnoser_of(label.repo)
        with (folder / label.log).open("rb") as file:
            found = diagnoser.log(diagnoser.scan(file))
        for name, is_right in marks(label, found):
            results[name].append((label.log, is_right))
    return results


def report(heading: str, folder: Path, labels: list[Label]) -> None:
    show(f"{heading} ({len(labels)})", measure_logs(folder, labels))


@click.command(help=__doc__)
@click.option("--logdx", metavar="CHECKOUT", type=FOLDER, help="Also measure on LogDx-CI, as it is published.")
@click.argument("folders", metavar="[FOLDER...]", nargs=-1, type=FOLDER)
def main(logdx: Path | None, folders: tuple[Path, ...]) -> None:
    if not (folders or logdx):
        raise click.UsageError("give a FOLDER or --logdx")
    for folder in folders:
        report(str(folder), folder, read_labels(folder))
    if logdx:
        labels = list(logdx_labels(logdx))
        tuned = [label for label in labels if Path(label.log).parent.name in LOGDX_TUNED_TO]
        report("LogDx-CI, tuned to", logdx, tuned)
        report("LogDx-CI, not tuned to", logdx, [label for label in labels if label not in tuned])


if __name__ == "__main__":
    main()
