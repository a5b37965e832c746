import json
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests import emulate
from tests.reports import NO_KNOWN_FIX, NO_LOG, QUESTION, missing_header


@pytest.fixture
def waits(github, monkeypatch):
    """The seconds slept. A rate limit is over once it has been waited for."""
    slept = []

    def sleep(seconds):
        slept.append(seconds)
        if seconds >= 30:
            github.faults.clear()

    monkeypatch.setattr("bot.github.retries.sleep", sleep)
    return slept


@pytest.fixture
def replay(github, tmp_path, monkeypatch, waits):
    monkeypatch.chdir(tmp_path)

    def run(*options, source="acme/profiler", login="maintainer", **environment):
        settings = {"GITHUB_API_URL": github.url, "GITHUB_TOKEN": github.personal_token(login), **environment}
        return CliRunner().invoke(main, ["replay", "--json", *options, source], env=settings, catch_exceptions=False)

    return run


def answers(result):
    assert result.exit_code == 0, result.stderr
    return {answer["number"]: answer for answer in map(json.loads, result.stdout.splitlines())}


def test_an_issue_is_decided_as_on_its_first_day_and_nothing_is_written(github, repo, replay):
    issue = repo.open_issue("reporter", "Build fails", NO_LOG, labels=["buildmedic:muted"])
    issue.comment("reporter", missing_header())
    issue.comment("stale[bot]", "Still there?")
    issue.comment("maintainer", "Install hwloc.")
    issue.comment("bystander", "Same here")
    issue.close(actor="maintainer")
    repo.open_pull("contributor").comment("maintainer", "Thanks")
    unanswered = repo.open_issue(None, "Export", QUESTION)

    found = answers(replay())
    assert list(found) == [unanswered.number, issue.number]
    assert found[issue.number]["labels"] == ["failure:build", "needs-log"]
    assert found[issue.number]["first_reply"]["body"] == "Install hwloc."
    assert "first_reply" not in found[unanswered.number]
    assert {call.method for call in github.calls} == {"GET"}


def test_a_maintainers_own_issue_is_only_labelled_even_without_a_badge(repo, replay):
    repo.hidden_members.add("triager")
    repo.open_issue("triager", "Build fails", missing_header())
    answer = answers(replay())[1]
    assert (answer["labels"], answer["comment"]) == (["failure:missing-dependency"], None)


def test_a_token_without_push_access_goes_by_badges_and_says_so(github, repo, replay):
    for author in ("maintainer", "reporter", "another"):
        repo.open_issue(author, "Build fails", missing_header())
    result = replay(login="bystander")
    assert [bool(answer["comment"]) for answer in answers(result).values()] == [True, True, False]
    assert "public badges" in result.stderr
    assert [call.status for call in github.calls if call.path.endswith("/permission")] == [403]


def test_only_a_later_report_gets_an_answer_from_among_those_replayed(repo, replay):
    repo.open_issue("first", "Build fails", NO_KNOWN_FIX).comment("maintainer", "Please upgrade.")
    for author in ("second", "third"):
        repo.open_issue(author, "Build fails", NO_KNOWN_FIX)
    found = answers(replay())
    assert found[1]["comment"] is None
    assert all("reported in #1." in found[number]["comment"] for number in (2, 3))
    found = answers(replay("--limit", "2"))
    assert list(found) == [3, 2]
    assert found[3]["comment"] is None


def test_attachments_are_read(github, repo, replay):
    url = github.attach("build.log", missing_header("papi.h"))
    repo.open_issue("reporter", "Build fails", f"See [build.log]({url})")
    assert "papi.h" in answers(replay())[1]["comment"]


def test_the_repositorys_config_counts_unless_another_is_previewed(repo, replay, tmp_path):
    repo.open_issue("reporter", "Build fails", NO_LOG)
    repo.commit_file(".github/buildmedic.yml", "dry_run: true\nlabels: {needs-log: waiting}")
    assert answers(replay())[1]["labels"] == ["failure:build", "waiting"]

    repo.commit_file(".github/buildmedic.yml", "lables: {}")
    assert '.github/buildmedic.yml:1: unknown key "lables"' in replay().stderr

    (tmp_path / "draft.yml").write_text("labels: {needs-log: log-please}")
    assert answers(replay("--config", "draft.yml"))[1]["labels"] == ["failure:build", "log-please"]


def test_an_issue_costs_little_more_than_one_call(github, repo, replay):
    # A dear case: each author is new and would get a comment, so each needs a look-up.
    for number in range(200):
        issue = repo.open_issue(f"reporter{number}", "Build fails", NO_LOG)
        for author in (f"reporter{number}", "maintainer", "bystander", "maintainer"):
            issue.comment(author, "A word")
        repo.open_pull("contributor").comment("maintainer", "Thanks")
    found = answers(replay())
    assert sum(answer["first_reply"]["author"] == "maintainer" for answer in found.values()) == 200
    assert all(answer["comment"] for answer in found.values())
    assert len(github.calls) <= 1.2 * 200


def test_replies_are_asked_for_singly_where_pull_requests_crowd_the_list(github, repo, replay):
    github.set_time(datetime(2024, 5, 1, tzinfo=UTC))
    issue, pull = repo.open_issue("reporter", "Export", QUESTION), repo.open_pull("contributor")
    for _ in range(600):
        pull.comment("maintainer", "Nearly there")
    issue.comment("maintainer", "Not yet.")
    assert answers(replay())[issue.number]["first_reply"]["body"] == "Not yet."
    assert sum(call.path.endswith("/comments") for call in github.calls) == 3


@pytest.mark.parametrize(("limit", "seconds"), [("primary_limit", 900), ("secondary_limit", 45)])
def test_a_rate_limit_is_waited_out(github, repo, replay, waits, limit, seconds):
    repo.open_issue("reporter", "Build fails", NO_LOG)
    getattr(github.faults, limit)("maintainer", seconds)
    result = replay()
    assert answers(result)[1]["needs_log"]
    assert waits == [pytest.approx(seconds, abs=10)]
    assert "rate limit is reached; trying again at" in result.stderr


def test_server_errors_and_lost_connections_are_retried(github, repo, replay, waits):
    repo.open_issue("reporter", "Build fails", NO_LOG).comment("maintainer", "The log, please.")
    expected = replay().stdout
    github.faults.fail("GET */issues", times=3)
    github.faults.drop("GET */comments")
    github.faults.fail("GET */permission", 503)
    assert replay().stdout == expected != ""
    assert waits == [1, 2, 4, 1, 1]


def test_a_server_that_stays_down_ends_the_replay(github, repo, replay):
    github.faults.fail("GET */issues", rate=1)
    result = replay()
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.endswith(
        "Error: cannot read acme/profiler: GET /repos/acme/profiler/issues: 502 Bad Gateway\n"
    )


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"GITHUB_TOKEN": None}, "needs a token: export GITHUB_TOKEN="),
        ({"GITHUB_TOKEN": "ghp_wrong"}, "refuses GITHUB_TOKEN"),
        ({"GITHUB_TOKEN": "“ghp_pasted”"}, "GITHUB_TOKEN holds characters"),
        ({"GITHUB_API_URL": "no scheme"}, "GITHUB_API_URL must look like"),
        ({"source": "acme/unknown"}, "acme/unknown is neither a file nor a repository"),
    ],
)
def test_a_wrong_setting_gets_one_line(repo, replay, settings, message):
    result = replay(**settings)
    [line] = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in line


def test_a_terminal_is_shown_the_progress_on_standard_error(repo, replay):
    repo.open_issue("reporter", "Build fails", NO_LOG)
    result = replay(TTY_COMPATIBLE="1", TERM="xterm")
    assert "Replaying" in result.stderr
    assert list(answers(result)) == [1]


@pytest.mark.skipif(not emulate.INSTALLED, reason=emulate.HOW_TO_INSTALL)
def test_it_works_on_the_independent_emulator(github, replay):
    with (
        emulate.Emulator(f"{github.url}/webhook") as emulator,
        emulator.client("reporter") as reporter,
        emulator.client("maintainer") as maintainer,
    ):
        reporter.get_repo(emulator.repo).create_issue("Build fails", missing_header())
        maintainer.get_repo(emulator.repo).get_issue(1).create_comment("Install hwloc.")
        maintainer.get_repo(emulator.repo).create_issue("Build fails", NO_LOG)
        found = answers(replay(source=emulator.repo, GITHUB_API_URL=emulator.url, GITHUB_TOKEN="maintainer_token"))
    assert "libhwloc-dev" in found[1]["comment"]
    assert found[1]["first_reply"]["body"] == "Install hwloc."
    assert (found[2]["labels"], found[2]["comment"]) == (["failure:build"], None)
