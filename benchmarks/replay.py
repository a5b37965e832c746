"""How long `replay` and its page take on large inputs, and what a repository costs in API calls.

    python -m benchmarks.replay [--beside COMMAND] [PAGE]

The posts are those of tests/cases/issues.jsonl, repeated. PAGE keeps the page of the 1,000 issues.
Exits 1 if a target is missed.
"""

import json
import random
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import click

from benchmarks.processes import compile_package, run
from benchmarks.targets import Targets
from tests.browser import browser_page
from tests.standin import StandIn

REPLAY = [sys.executable, "-m", "bot", "replay"]
ROUNDS = 3
ISSUES = 1000
MOST_CALLS_AN_ISSUE = 1.2
CASES = Path(__file__).parents[1] / "tests/cases/issues.jsonl"
SEARCH = """() => {
  const start = performance.now(), box = document.querySelector("[type=search]");
  box.value = "error";
  box.dispatchEvent(new Event("input", {bubbles: true}));
  document.body.getBoundingClientRect();
  return performance.now() - start;
}"""


def posts(count: int, path: Path = CASES) -> list[dict[str, str]]:
    """Each copy differs, so that no cache can answer for it. Links are cut, so that nothing is downloaded."""
    cases = cycle(map(json.loads, path.read_bytes().splitlines()))
    return [
        {"repo": case["repo"], "title": case["title"], "body": f"{case['body'].replace('://', ':/')}\n\nRef. {number}"}
        for number, case in enumerate(islice(cases, count))
    ]


def measure(name: str, *arguments: str | Path, **environment: str) -> None:
    done = run(*REPLAY, *arguments, **environment)
    print(f"{name}: {done.seconds:.2f} s CPU, {done.megabytes:.0f} MB")


def beside_release(targets: Targets, release: Path, path: Path) -> None:
    """Each post once, so that preparing many projects' rules weighs as much as it does for a user."""
    cases = posts(len(CASES.read_bytes().splitlines()))
    path.write_text(json.dumps(cases))
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours.append(run(*REPLAY, "--json", path).seconds)
        theirs.append(run(release, "replay", "--json", path).seconds)
    factor = median(theirs) / median(ours)
    targets.check(
        factor >= 2,
        f"{len(cases)} posts of {len({case['repo'] for case in cases})} repositories: {median(ours):.2f} s CPU; "
        f"the other release {median(theirs):.2f} s; {factor:.1f} times as fast (at least 2)",
    )


def repository(page: Path) -> float:
    """Every issue has an author of its own, and there are two pull requests to each."""
    chance = random.Random(0)
    with StandIn() as github:
        repo = github.add_repo("acme/profiler", roles={"maintainer": "write"}, installed=False)
        for number, post in enumerate(posts(ISSUES)):
            github.set_time(datetime(2022, 1, 1, tzinfo=UTC) + timedelta(days=number))
            issue = repo.open_issue(f"reporter{number}", post["title"], post["body"])
            for pull in (repo.open_pull("contributor"), repo.open_pull("contributor")):
                for _ in range(chance.randrange(7)):
                    pull.comment("maintainer", "Nearly there.")
            for _ in range(chance.randrange(7)):
                github.advance(hours=chance.lognormvariate(3, 2.2))
                issue.comment(chance.choice(["maintainer", "maintainer", issue.author]), "Which version is this?")
        settings = {"GITHUB_API_URL": github.url, "GITHUB_TOKEN": github.personal_token("maintainer")}
        measure(f"OWNER/NAME of {ISSUES:,}, --html", "--html", page, repo.full_name, **settings)
        print(f"  {len(github.calls)} API calls, with {len(repo.comments):,} comments in the repository")
        return len(github.calls) / ISSUES


def in_browser(name: str, path: Path) -> None:
    with browser_page() as page:
        start = time.perf_counter()
        page.goto(path.resolve().as_uri())
        page.locator(".issue").first.wait_for()
        opened, searched = time.perf_counter() - start, page.evaluate(SEARCH)
    print(f"Page of {name}: {path.stat().st_size / 1e6:.1f} MB, opens in {opened:.2f} s, searched in {searched:.0f} ms")


@click.command(help=__doc__)
@click.option("--beside", metavar="COMMAND", type=Path, help="Only compare with the buildmedic command of release 0.1.")
@click.argument("page", type=Path, required=False)
def main(beside: Path | None, page: Path | None) -> None:
    compile_package()
    targets = Targets()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if beside:
            beside_release(targets, beside, folder / "posts.json")
        else:
            page = page or folder / "repository.html"
            calls = repository(page)
            targets.check(calls <= MOST_CALLS_AN_ISSUE, f"{calls:.2f} calls an issue (at most {MOST_CALLS_AN_ISSUE})")
            in_browser(f"{ISSUES:,}", page)
            (folder / "posts.json").write_text(json.dumps(posts(10 * ISSUES)))
            measure(f"FILE of {10 * ISSUES:,}, --html", "--html", folder / "file.html", folder / "posts.json")
            in_browser(f"{10 * ISSUES:,}", folder / "file.html")
    targets.exit()


if __name__ == "__main__":
    main()
