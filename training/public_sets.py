"""Word-for-word posts from public sets. Their text stays there: this repository holds only our labels for them."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec
import yaml
from msgspec import Struct
from msgspec.structs import replace

from training.cases import DATA, Expected, LabelledPost, Origin, is_held_out

NLBSE = "issue-report-classification/data/issues_train.csv"
MARKDOWN_ARCHIVES = ("monero", "monero-gui", "xmrig")
TEXT_ARCHIVES = {"box64": "box64", "fex": "fex", "qemu": "launchpad-without-comments"}
ROCM_EXPORTS = "therock-test-agent/docs_this_project"
ROCM_TRACKERS = {"rocm": "github_issue_Rocm_repo", "therock": "github_issue_TheRock_repo"}
# A heading, lines of metadata that end with the issue's address, and the body.
_EXPORTED_ISSUE = re.compile(
    r"(?s)# (?:#\d+ - )?(?P<title>[^\n]*)\n.*?\*\*URL[:*]+ \S+/issues/(?P<number>\d+) *(?:\n\n---)?\n{0,2}(?P<body>.*)"
)
_COMMENT_HEADING = re.compile(r"(?m)^## (\S+) \| \d{4}-\d\d-\d\dT\S+\n")

Span = tuple[int, int]  # in the title, a line break and the body


class _Label(Struct):
    id: str
    expect: Expected
    cause: Span | None = None
    statements: dict[str, list[Span]] | None = None
    is_picked: bool = False


class _Text(NamedTuple):
    id: str
    title: str
    body: str
    origin: Origin
    kind: str | None = None


def public_posts(folder: Path) -> Iterator[LabelledPost]:
    """`folder` holds the checkouts that training/README.md lists."""
    lines = msgspec.json.Decoder(_Label).decode_lines((DATA / "public-labels.jsonl").read_bytes())
    labels = {label.id: label for label in lines}
    feature = _Label("", Expected(phase="none", needs_log=False, reply=["none"], wants="change"))
    for text in (*_nlbse(folder / NLBSE), *_markdown_archives(folder), *_text_archives(folder), *_rocm(folder)):
        if label := labels.get(text.id, feature if text.kind == "feature" else None):
            yield LabelledPost(
                **text._asdict(),
                expect=_with_quotes(label, f"{text.title}\n{text.body}"),
                is_held_out=is_held_out(text.id),
                is_picked=label.is_picked,
            )


def _with_quotes(label: _Label, text: str) -> Expected:
    expect = replace(label.expect, cause=text[slice(*label.cause)] if label.cause else None)
    if label.statements is None:
        return expect
    quotes = {claim: [text[slice(*span)] for span in spans] for claim, spans in label.statements.items()}
    return replace(expect, statements=quotes)


def _nlbse(path: Path) -> Iterator[_Text]:
    csv.field_size_limit(path.stat().st_size)
    with path.open(encoding="utf-8", newline="") as file:
        for number, row in enumerate(csv.DictReader(file)):
            yield _Text(f"nlbse-train-{number}", row["title"], row["body"], "nlbse", row["label"])


class ArchivedIssue(NamedTuple):
    repo: str
    number: int
    author: str
    title: str
    body: str
    is_open: bool
    comments: list[tuple[str, str]]  # each one's author and text


def read_issue(path: Path) -> ArchivedIssue:
    front, _, rest = _read(path).partition("\n---\n\n# Original Description\n")
    body, _, discussion = rest.partition("\n\n# Discussion History\n")
    discussion = discussion.rpartition("# Action History\n")[0]
    head, parts = yaml.load(front, yaml.CSafeLoader), _COMMENT_HEADING.split(discussion)
    repo, _, number = head["source_url"].removeprefix("https://github.com/").partition("/issues/")
    return ArchivedIssue(
        repo=repo,
        number=int(number),
        author=str(head["author"]),
        title=str(head["title"]),
        body="" if body == "No description" else body,
        is_open=head["status"] == "open",
        comments=list(zip(parts[1::2], map(str.strip, parts[2::2]), strict=True)),
    )


def _markdown_archives(folder: Path) -> Iterator[_Text]:
    for project in MARKDOWN_ARCHIVES:
        for path in _files(folder / project / "issues"):
            issue = read_issue(path)
            yield _Text(path.stem.replace("issue", project), issue.title, issue.body, "native")


def _text_archives(folder: Path) -> Iterator[_Text]:
    for project, name in TEXT_ARCHIVES.items():
        for path in _files(folder / "qemu-analysis/results/scraper" / name):
            title, _, body = _read(path).partition("\n")
            yield _Text(f"{project}-{path.name}", title, body, "native")


def _rocm(folder: Path) -> Iterator[_Text]:
    for project, name in ROCM_TRACKERS.items():
        for path in _files(folder / ROCM_EXPORTS / name):
            if issue := _EXPORTED_ISSUE.match(_read(path)):
                body = issue["body"].removeprefix("_No description provided._")
                yield _Text(f"{project}-{issue['number']}", issue["title"], body, "rocm")


def _files(folder: Path) -> list[Path]:
    if not (files := sorted(path for path in folder.rglob("*") if path.is_file())):
        raise FileNotFoundError(f"{folder} holds no posts. training/README.md says how to get them.")
    return files


def _read(path: Path) -> str:
    """Keeps each line end as it is, since the labels count characters."""
    return path.read_bytes().decode(errors="replace")
