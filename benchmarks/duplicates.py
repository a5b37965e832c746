"""How well the earlier report of a fault is found, and how often an earlier answer is quoted.

    python -m benchmarks.duplicates PUBLIC_SETS/monero PUBLIC_SETS/monero-gui PUBLIC_SETS/xmrig

Each ARCHIVE is a whole tracker, which is replayed. training/README.md says where to get these three.
"""

import re
from collections import Counter, defaultdict
from pathlib import Path

import click
from msgspec.structs import replace

from benchmarks.logs import FOLDER
from bot.settings.policy import default_policy
from bot.triage.replay import MAINTAINER, REPORTER, Rehearsal, Report, new_thread, replay_reports
from bot.triage.thread import GHOST, Comment
from training.evaluate import show
from training.measures import Results
from training.public_sets import ArchivedIssue, read_issue

MAINTAINERS_SHARE = 0.035  # the archives give no roles, so whoever commented on this share of the issues is one
_DUPLICATE_OF = r"(?i)\bdup(?:e|licate)?(?: of)?(?: issue)?:? +(?:#|https://github\.com/{repo}/issues/)(\d+)"
_DENIAL = re.compile(r"(?i)(?:\bnot|n['’]t|\bdont)\b[^.?!\n]*$")


def called_duplicate_of(issue: ArchivedIssue) -> set[int]:
    pattern = re.compile(_DUPLICATE_OF.format(repo=re.escape(issue.repo)))
    mentions = (found for _, text in issue.comments for found in pattern.finditer(text))
    return {int(found[1]) for found in mentions if not _DENIAL.search(found.string, 0, found.start())}


def as_report(issue: ArchivedIssue, maintainers: set[str]) -> Report:
    thread = new_thread(issue.number, issue.title, issue.body)
    parts, at = {issue.author: REPORTER} | dict.fromkeys(maintainers, MAINTAINER), thread.created_at
    comments = tuple(
        Comment(id=order, order=order, at=at, updated_at=at, author=parts.get(author, GHOST), body=text)
        for order, (author, text) in enumerate(issue.comments)
    )
    later = replace(thread, comments=comments, is_open=issue.is_open)
    return Report(title=issue.title, body=issue.body, repo=issue.repo, number=issue.number, later=later)


def replay_tracker(issues: list[ArchivedIssue]) -> list[Rehearsal]:
    threads_joined = Counter(author for issue in issues for author in dict(issue.comments))
    maintainers = {author for author, count in threads_joined.items() if count >= MAINTAINERS_SHARE * len(issues)}
    reports, repo = [as_report(issue, maintainers) for issue in issues], issues[0].repo
    return [replayed.rehearsal for replayed in replay_reports(reports, {repo: default_policy(repo)})]


def measure_tracker(issues: list[ArchivedIssue]) -> Results:
    results: Results = defaultdict(list)
    numbers = {issue.number for issue in issues}
    for issue, rehearsal in zip(issues, replay_tracker(issues), strict=True):
        marks = {"quoted": any(answer.number for answer in rehearsal.answers)}
        if earlier := {number for number in called_duplicate_of(issue) & numbers if number < issue.number}:
            ranked = [similar.number in earlier for similar in rehearsal.matches.best_issues]
            marks |= {"top_1": any(ranked[:1]), "top_3": any(ranked[:3])}
        for name, holds in marks.items():
            results[name].append((f"{issue.repo}#{issue.number}", holds))
    return results


@click.command(help=__doc__)
@click.argument("archives", metavar="ARCHIVE...", nargs=-1, required=True, type=FOLDER)
def main(archives: tuple[Path, ...]) -> None:
    together: Results = defaultdict(list)
    for archive in archives:
        if not (issues := [read_issue(path) for path in sorted(archive.glob("issues/*.md"))]):
            raise click.ClickException(f"{archive} holds no issues; training/README.md says how to get them")
        results = measure_tracker(issues)
        show(f"{issues[0].repo} ({len(issues)})", results)
        for name, counted in results.items():
            together[name] += counted
    show("Together", together)


if __name__ == "__main__":
    main()
