"""What the index of a large repository costs: filling it, a look-up, a first reply, and the server's memory.

    python -m benchmarks.search [--quick] [ISSUES...]

The issues are mixed from the labelled posts. The fill is not paced, and during the replies every API call takes
100 ms. Exits 1 if a target is missed. Linux only, as it reads the server's use from /proc.
"""

import json
import os
import random
import statistics
import tempfile
import time
from pathlib import Path
from unittest import mock

import click

from benchmarks.latency import CALL_SECONDS, reply_times
from benchmarks.targets import Targets
from bot.answers.diagnosis import Diagnosis
from bot.search.matches import Query, find_matches
from bot.store.database import open_database
from bot.store.records import Store
from bot.store.search_index import StoredIndex
from tests.harness import Bot
from tests.history import ASAN_FAQ, FIXED
from tests.processes import Service
from tests.standin import StandIn

POSTS = Path(__file__).parents[1] / "training/data/posts"
LOOK_UPS = 200


def made_up_posts(count, seed):
    """Each is one post with a part of another and a few names of its own, so that the vocabulary keeps growing."""
    posts = [json.loads(line) for path in sorted(POSTS.glob("*.jsonl")) for line in path.read_bytes().splitlines()]
    chance = random.Random(seed)
    for _ in range(count):
        post, other = chance.sample(posts, 2)
        names = " ".join(f"sym{chance.randrange(10**6)}" for _ in range(3))
        yield post["title"], f"{post['body']}\n\n{other['title']} {names}".replace("://", ":/")


def use_of(service):
    """CPU seconds, and the most MB of memory so far."""
    folder = Path(f"/proc/{service.process.pid}")
    ticks = (folder / "stat").read_text().rpartition(")")[2].split()[11:13]
    peak = (folder / "status").read_text().partition("VmHWM:")[2].split()[0]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"), int(peak) / 1000


def look_up_times(database_url, repository_id):
    """The first has to load the index."""
    engine = open_database(database_url)
    index, times = StoredIndex(Store(engine), repository_id), []
    for title, body in made_up_posts(LOOK_UPS + 1, seed=2):
        started = time.process_time()
        with index.issues() as issues:
            find_matches(Query(number=10**6, title=title, body=body), index.docs(), issues)
        times.append(1000 * (time.process_time() - started))
    engine.dispose()
    return times


def fill_without_diagnoses(repo, database_url):
    """In this thread, and without the part that costs the same for every issue. Returns the CPU seconds."""
    engine = open_database(database_url)
    started = time.thread_time()
    with mock.patch("bot.github.index.adding_issues.diagnose", return_value=Diagnosis()):
        repo.github.install(repo)
        bot = Bot(repo.github, Store(engine))
        bot.runner.is_paced = False
        bot.catch_up()
    engine.dispose()
    return time.thread_time() - started


def fill_by(service, repo):
    """Returns the CPU seconds."""
    before, _ = use_of(service)
    repo.github.install(repo)
    repo.github.webhooks.wait()
    service.wait_until_idle(3600)
    return use_of(service)[0] - before


def measure(count, is_quick, targets):
    """Returns the CPU seconds that filling took for each issue."""
    with StandIn() as github, tempfile.TemporaryDirectory() as scratch:
        repo = github.add_repo("acme/profiler", roles={"maintainer": "write"}, installed=False)
        repo.commit_file("README.md", ASAN_FAQ)
        github.advance(seconds=-count - 1)
        for title, body in made_up_posts(count, seed=1):
            repo.open_issue("reporter", title, body).comment("maintainer", FIXED)
            github.advance(seconds=1)
        github.set_time(None)
        with Service(github.environment() | {"WRITES_PER_MINUTE": "0"}, scratch) as service:
            service.wait_until_idle()
            github.reset_calls()
            if is_quick:
                seconds = fill_without_diagnoses(repo, service.environment["DATABASE_URL"])
            github.webhooks.send_to(service.webhook_url)
            if not is_quick:
                seconds = fill_by(service, repo)
            click.echo(f"{count:,} issues: filled in {seconds:.1f} s CPU and {github.reads} calls")
            github.faults.latency = CALL_SECONDS
            [first] = reply_times([repo])
            later = [reply_times([repo])[0] for _ in range(5)]
            text = f"a first reply: median {statistics.median(later):.2f} s, worst {max(later):.2f} s (under 2)"
            targets.check(max(later) < 2, text)
            targets.check(first < 2, f"the very first, which signs in and creates labels: {first:.2f} s")
            targets.check(use_of(service)[1] < 500, f"the server: at most {use_of(service)[1]:.0f} MB (under 500)")
            service.wait_until_idle()
            service.stop()
            service.start()
            [restarted] = reply_times([repo])
            targets.check(restarted < 2, f"the first right after a restart: {restarted:.2f} s")
        load, *times = look_up_times(service.environment["DATABASE_URL"], repo.id)
        text = f"a look-up: median {statistics.median(times):.0f} ms CPU, worst {max(times):.0f} ms (under 100)"
        targets.check(max(times) < 100, text)
        size = Path(scratch, "buildmedic.sqlite").stat().st_size
        click.echo(f"loading the index: {load:.0f} ms CPU; the database: {size / 1e6:.0f} MB")
    return seconds / count


@click.command(help=__doc__)
@click.option("--quick", is_flag=True, help="Fill without diagnosing, which is most of the time.")
@click.argument("issues", type=int, nargs=-1)
def main(quick, issues):
    targets = Targets()
    costs = [measure(count, quick, targets) for count in issues or (2000, 20_000)]
    if len(costs) > 1:
        growth = costs[-1] / costs[0]
        targets.check(growth < 1.5, f"an issue costs {growth:.2f} times as much in the largest as in the smallest")
    targets.exit()


if __name__ == "__main__":
    main()
