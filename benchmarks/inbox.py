"""How fast the inbox shows a change, and what it costs in API calls.

    python -m benchmarks.inbox

The real server runs with its usual pacing, on a repository with `approve: all`. Exits 1 if a target is missed.
"""

import tempfile
import time

from benchmarks.sweep import sweep
from benchmarks.targets import Targets
from bot.settings.problem_messages import PATH
from tests.inbox import inbox_of, listed, tick
from tests.processes import Service, wait_until
from tests.reports import missing_header
from tests.standin import StandIn

CHANGES, BURST = 4, 50


def shown(repo, issues):
    """Waits until the inbox lists their drafts, and returns the seconds that took."""
    started = time.monotonic()
    wait_until(lambda: {issue.number for issue in issues} <= set(listed(repo, "Drafts")), 180)
    return time.monotonic() - started


def calls_beside(github, issues):
    """Those that are not about these issues themselves, or about who their reporter is."""
    own = tuple(f"/issues/{issue.number}/" for issue in issues)
    return [call for call in github.calls if "/issues" in call.path and not any(p in f"{call.path}/" for p in own)]


def measure(github, service, directory, targets):
    repo = github.add_repo("acme/profiler", roles={"maintainer": "write"})
    repo.commit_file(PATH, "approve: all")

    def report():
        return repo.open_issue("reporter", "Build fails", missing_header())

    first = report()
    seconds, costs = [shown(repo, [first])], []
    service.wait_until_idle()
    for _ in range(CHANGES):
        github.reset_calls()
        issue = report()
        seconds.append(shown(repo, [issue]))
        costs.append(len(calls_beside(github, [issue])))
    targets.check(max(seconds) <= 15, f"a change shows within {max(seconds):.1f} s (at most 15)")
    targets.check(max(costs) <= 3, f"a change costs the inbox {max(costs)} calls (at most 3)")

    started = time.monotonic()
    tick(first)
    wait_until(lambda: first.bot_comments)
    targets.check((took := time.monotonic() - started) <= 15, f"a tick posts its draft in {took:.1f} s (at most 15)")
    service.wait_until_idle()

    github.reset_calls()
    burst = [report() for _ in range(BURST)]
    took = shown(repo, burst)
    edits = sum(call.method == "PATCH" for call in calls_beside(github, burst))
    targets.check(edits <= 5, f"{BURST} issues at once make {edits} edits (at most 5), and all show in {took:.0f} s")

    service.wait_until_idle()
    with github.webhooks.muted():
        before = inbox_of(repo).body
        calls = sweep(github, directory)
    is_quiet = inbox_of(repo).body == before
    targets.check(is_quiet and len(calls) <= 15, f"a day with nothing to do costs {len(calls)} calls (at most 15)")


if __name__ == "__main__":
    results = Targets()
    with (
        StandIn() as stand_in,
        tempfile.TemporaryDirectory() as scratch,
        Service(stand_in.environment() | {"WRITES_PER_MINUTE": "60"}, scratch) as server,
    ):
        stand_in.webhooks.send_to(server.webhook_url)
        measure(stand_in, server, scratch, results)
    results.exit()
