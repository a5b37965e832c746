"""How soon a first reply lands when every API call takes 100 ms, with default settings.

    python -m benchmarks.latency

Times run from just before the webhook is sent until both the comment and the labels are there. Exits 1 if a target
is missed.
"""

import contextlib
import statistics
import tempfile
import time

import click

from benchmarks.targets import Targets
from tests.processes import HAS_POSTGRES, Postgres, Service, wait_until
from tests.reports import missing_header
from tests.standin import StandIn

CALL_SECONDS = 0.1
INSTALLATIONS, BACKLOG = 50, 400


def reply_times(repos):
    started = time.monotonic()
    waiting = [repo.open_issue("reporter", "Build fails", missing_header()) for repo in repos]
    times = []

    def all_answered():
        for issue in [issue for issue in waiting if issue.labels and issue.bot_comments]:
            waiting.remove(issue)
            times.append(time.monotonic() - started)
        return not waiting

    wait_until(all_answered)
    return times


def measure(name, commands, environment, targets):
    with StandIn() as github, tempfile.TemporaryDirectory() as scratch, contextlib.ExitStack() as stack:
        github.faults.latency = CALL_SECONDS
        web, *_ = [stack.enter_context(Service(github.environment() | environment, scratch, c)) for c in commands]
        github.webhooks.send_to(web.webhook_url, connections=INSTALLATIONS)
        web.wait_until_idle()
        first, *repos = [github.add_repo(f"owner{number}/profiler") for number in range(INSTALLATIONS + 1)]
        github.webhooks.wait()
        web.wait_until_idle()

        [cold] = reply_times([first])
        targets.check(cold < 2, f"{name}: the very first reply, labels to be created: {cold:.2f} s (under 2)")
        warm = [reply_times([first])[0] for _ in range(10)]
        targets.check(
            max(warm) < 2, f"{name}: later ones: median {statistics.median(warm):.2f} s, worst {max(warm):.2f} s"
        )
        last = max(reply_times(repos))
        targets.check(last < 2, f"{name}: {INSTALLATIONS} new installations at once: the last after {last:.2f} s")

        for _ in range(BACKLOG):
            first.open_issue("reporter", "A question", "Is there a manual?")
        github.webhooks.wait()
        time.sleep(2)
        [beside] = reply_times(repos[:1])
        targets.check(beside < 2, f"{name}: beside another installation's {BACKLOG} issues: {beside:.2f} s (under 2)")


@click.command(help=__doc__)
def main():
    targets = Targets()
    measure("SQLite", ["serve"], {}, targets)
    if HAS_POSTGRES:
        with Postgres() as postgres:
            measure("PostgreSQL", ["web", "worker", "worker"], {"DATABASE_URL": postgres.new_database()}, targets)
    targets.exit()


if __name__ == "__main__":
    main()
