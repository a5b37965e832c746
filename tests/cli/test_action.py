import json
import math
from datetime import UTC, datetime, timedelta

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.github.workflow_job import MOST_SWEPT
from tests.history import ASAN_FAQ, ASAN_REPORT, FIXED, static_binary
from tests.inbox import inbox_of, listed, tick
from tests.model_server import picking
from tests.reports import NO_KNOWN_FIX, NO_LOG, missing_header

ACTIONS = "github-actions[bot]"


class Workflow:
    """Runs `buildmedic action` as the example's jobs do."""

    def __init__(self, repo, directory):
        self.repo, self.github = repo, repo.github
        self.event_file, self.outputs = directory / "event.json", directory / "outputs"
        self.environment = {
            "GITHUB_API_URL": self.github.url,
            "GITHUB_TOKEN": self.github.actions_token(repo),
            "GITHUB_REPOSITORY": repo.full_name,
            "GITHUB_REPOSITORY_ID": str(repo.id),
            "GITHUB_EVENT_PATH": str(self.event_file),
            "GITHUB_OUTPUT": str(self.outputs),
        }

    def run(self, event, payload=None, status=0, **variables):
        self.event_file.write_text(json.dumps({**(payload or {}), "installation": None}))
        environment = self.environment | {"GITHUB_EVENT_NAME": event} | variables
        result = CliRunner().invoke(main, ["action"], env=environment, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    def last_event(self):
        """GitHub may drop every pending run but the last."""
        delivery = self.github.webhooks.take()[-1]
        return delivery.event.replace("pull_request", "pull_request_target"), delivery.payload

    def handle(self, **options):
        return self.run(*self.last_event(), **options)

    def find(self, event, payload=None):
        self.outputs.write_text("")
        self.github.reset_calls()
        self.run(event, payload, BUILDMEDIC_FIND="true")
        assert self.github.writes == 0
        return json.loads(self.outputs.read_text().removeprefix("work=") or "[]")

    def do(self, event, work):
        return self.run(event, BUILDMEDIC_FIND="false", BUILDMEDIC_WORK=json.dumps(work, indent=2))


@pytest.fixture
def workflow(repo, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.github.retries.sleep", lambda seconds: None)
    return Workflow(repo, tmp_path)


@pytest.fixture
def days_ago(github, monkeypatch):
    """Sets the clock of GitHub and of the Action."""

    def travel(days):
        github.set_time(datetime.now(UTC) - timedelta(days=days))
        monkeypatch.setattr("bot.cli.action._now", github.now)

    return travel


@pytest.fixture
def waiting(repo, days_ago):
    def open_issue(days):
        days_ago(days)
        issue = repo.open_issue("reporter", "Build fails", NO_LOG)
        issue.label("maintainer", "needs-log")
        days_ago(0)
        return issue

    return open_issue


@pytest.mark.parametrize("variables", [{}, {"GITHUB_REPOSITORY_ID": None}])
def test_an_issue_is_answered_once_as_the_actions_bot(repo, workflow, variables):
    issue = repo.open_issue("reporter", "Build fails", missing_header())
    event = workflow.last_event()
    assert "#1: PostComment" in workflow.run(*event, **variables)
    workflow.run(*event, **variables)
    [comment] = issue.comments
    assert (comment.author, "libhwloc-dev" in comment.body) == (ACTIONS, True)
    assert "failure:missing-dependency" in issue.labels


@pytest.mark.parametrize(("age", "comments"), [(6, 1), (8, 0)])
def test_an_issue_over_a_week_old_is_not_woken(repo, workflow, days_ago, age, comments):
    days_ago(age)
    issue = repo.open_issue("reporter", "Build fails", missing_header())
    days_ago(0)
    issue.comment("bystander", "Same here")
    workflow.handle()
    assert len(issue.bot_comments) == comments


def test_an_issue_that_gives_404_at_first_is_answered(github, repo, workflow):
    issue = repo.open_issue("reporter", "Build fails", missing_header())
    github.faults.fail("GET */issues/1", 404, times=2)
    workflow.handle()
    assert len(issue.bot_comments) == 1


def test_an_issue_opened_under_a_broken_config_is_answered_once_that_is_fixed(repo, workflow):
    repo.commit_file(".github/buildmedic.yml", "stale: [")
    workflow.handle()
    issue = repo.open_issue("reporter", "Build fails", missing_header())
    workflow.handle()
    assert issue.bot_comments == []
    repo.commit_file(".github/buildmedic.yml", "dry_run: false")
    for work in workflow.find(*workflow.last_event()):
        workflow.do("push", work)
    assert (len(issue.bot_comments), repo.issues[1].state) == (1, "closed")


def test_one_run_handles_the_commands_of_dropped_runs(repo, workflow):
    repo.add_label("bug")
    issue = repo.open_issue("maintainer", "An idea")
    issue.comment("maintainer", "/label bug")
    issue.comment("maintainer", "/close")
    workflow.handle()
    assert (issue.labels, issue.state) == (["bug"], "closed")


def test_a_forks_pull_request_gets_the_policy_note(repo, workflow, configure):
    configure(pull_requests={"accepted": False, "message": "Please open an issue."})
    pull = repo.open_pull("contributor")
    workflow.handle()
    assert ["Please open an issue." in comment.body for comment in pull.bot_comments] == [True]


def test_a_forks_failed_run_is_traced_to_its_pull_request_and_explained(repo, workflow):
    pull = repo.open_pull("contributor", fork=True)
    run = repo.start_run(pull)
    run.add_job("build", log="src/a.c:3:10: fatal error: hwloc.h: No such file or directory\n")
    run.complete()
    event, payload = workflow.last_event()
    assert payload["workflow_run"]["pull_requests"] == []
    [work] = workflow.find(event, payload)
    assert work["number"] == pull.number
    workflow.do(event, work)
    assert ["hwloc.h" in comment.body for comment in pull.bot_comments] == [True]


def test_a_broken_config_is_told_of_in_its_own_turn_only(repo, workflow):
    repo.commit_file(".github/buildmedic.yml", "stail: {}")
    push = workflow.last_event()
    repo.open_issue("reporter", "Build fails", NO_LOG)
    workflow.handle()
    assert len(repo.issues) == 1
    [work] = workflow.find(*push)
    workflow.do("push", work)
    assert repo.issues[2].author == ACTIONS


def test_no_work_gives_no_output_and_so_no_matrix(repo, workflow):
    repo.commit_file(".github/buildmedic.yml", "{}", branch="draft")
    workflow.find(*workflow.last_event())
    assert workflow.outputs.read_text() == ""


@pytest.mark.parametrize("event", ["schedule", "workflow_dispatch"])
def test_a_sweep_reminds_the_waits_that_fell_due_within_the_week(workflow, waiting, event):
    issues = [waiting(days) for days in (13, 15, 20, 22)]
    workflow.run(event)
    assert ["stale" in issue.labels for issue in issues] == [False, True, True, False]


def test_a_commanded_wait_is_reminded_and_closed_long_after_the_command(repo, workflow, configure, days_ago):
    configure(stale={"remind_after_days": 14, "close_after_days": 30})
    days_ago(50)
    issue = repo.open_issue("reporter", "Odd numbers")
    issue.comment("maintainer", "/needs-info")
    workflow.handle()
    for days in (35, 4):
        days_ago(days)
        workflow.run("schedule")
    assert (issue.state, issue.labels) == ("closed", ["needs-info", "stale"])


def test_settled_threads_do_not_use_up_a_sweep(workflow, waiting, configure):
    configure(stale={"most_per_sweep": 1})
    _, first, _ = waiting(40), waiting(16), waiting(15)
    assert [work.get("number") for work in workflow.find("schedule")] == [None, first.number]


def test_a_full_sweep_leaves_calls_for_the_days_events(github, workflow, waiting):
    issues = [waiting(15) for _ in range(MOST_SWEPT + 1)]
    for work in workflow.find("schedule"):
        workflow.do("schedule", work)
    assert sum("stale" in issue.labels for issue in issues) == MOST_SWEPT
    assert github.reads + github.writes < 600


def test_a_sweeps_job_answers_the_reply_whose_job_it_pushed_out(workflow, waiting):
    issue = waiting(15)
    _, work = workflow.find("schedule")
    issue.comment("reporter", missing_header())
    workflow.do("schedule", work)
    assert ["libhwloc-dev" in comment.body for comment in issue.bot_comments] == [True]
    assert not {"needs-log", "stale"} & set(issue.labels)


def test_one_failing_thread_does_not_stop_a_sweep(github, workflow, waiting):
    broken, deleted, sound = waiting(17), waiting(16), waiting(15)
    github.faults.fail(f"POST */issues/{broken.number}/comments", times=math.inf)
    github.faults.fail(f"GET */issues/{deleted.number}", 410, times=math.inf)
    output = workflow.run("schedule", status=1)
    assert "stale" in sound.labels
    assert f"#{broken.number} failed" in output
    assert "Error: 1 failed" in output


def test_a_comment_whose_answer_was_lost_is_not_posted_again(github, repo, workflow):
    issue = repo.open_issue("reporter", "Build fails", missing_header())
    github.faults.fail("POST */comments", after=True)
    workflow.handle()
    assert (len(issue.bot_comments), "known-fix" in issue.labels) == (1, True)


def test_a_short_rate_limit_is_waited_out_and_a_long_one_ends_the_job(github, repo, workflow, monkeypatch):
    monkeypatch.setattr("bot.github.retries.sleep", lambda seconds: github.faults.clear())
    issue = repo.open_issue("reporter", "Build fails", NO_LOG)
    event = workflow.last_event()
    github.faults.primary_limit(repo)
    assert "rate limit" in workflow.run(*event, status=1)
    github.faults.clear()
    github.faults.secondary_limit(repo)
    assert "Waiting 60 s" in workflow.run(*event)
    assert issue.labels


def test_a_reporters_text_reaches_the_log_only_while_commands_are_stopped(repo, workflow, monkeypatch):
    def quoting_bug(case):
        raise ValueError(case.thread.body)

    monkeypatch.setattr("bot.github.visit.decide", quoting_bug)
    repo.open_issue("reporter", "Build fails", "\n::error::forged\nand ##[error]forged")
    stop, *rest = workflow.handle(status=1).splitlines()
    assert stop.startswith("::stop-commands::")
    resumed = rest.index(f"::{stop.removeprefix('::stop-commands::')}::")
    assert "::error::forged" in rest[:resumed]
    assert not any("forged" in line for line in rest[resumed:])


def test_a_dotenv_file_in_the_workspace_is_not_read(repo, workflow, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("WRITES_PER_MINUTE=never")
    issue = repo.open_issue("reporter", "Build fails", NO_LOG)
    workflow.handle()
    assert issue.labels


@pytest.mark.parametrize(
    ("variables", "said"),
    [
        ({"GITHUB_TOKEN": None}, "GITHUB_TOKEN is not set"),
        ({"GITHUB_TOKEN": "wrong"}, "does not accept GITHUB_TOKEN"),
        ({"GITHUB_TOKEN": "two\nlines"}, "GITHUB_TOKEN holds"),
        ({"GITHUB_EVENT_PATH": "missing.json"}, "cannot read missing.json"),
        ({"GITHUB_EVENT_PATH": __file__}, "is not an event's payload"),
        ({"GITHUB_API_URL": "github"}, "GITHUB_API_URL must look like"),
        ({"GITHUB_REPOSITORY": "acme/other", "GITHUB_REPOSITORY_ID": None}, "acme/other: 404"),
        ({"BUILDMEDIC_WORK": "12"}, "`work` must be"),
    ],
)
def test_wrong_input_gets_one_line(repo, workflow, variables, said):
    repo.open_issue("reporter", "Build fails", NO_LOG)
    assert said in workflow.handle(status=1, **variables).splitlines()[-1]


def test_a_remembered_answer_is_found_again_without_a_memory(repo, workflow):
    first = repo.open_issue("reporter", "Build fails", NO_KNOWN_FIX)
    first.comment("maintainer", "/remember\nUpdate the `ring` submodule.")
    workflow.handle()
    second = repo.open_issue("newcomer", "Build fails", NO_KNOWN_FIX)
    workflow.handle()
    assert ["Update the `ring` submodule." in comment.body for comment in second.bot_comments] == [True]


def test_documents_and_earlier_issues_answer_without_an_index(github, repo, workflow):
    repo.branches["main"] = repo.store_tree({"README.md": ASAN_FAQ, **{f"docs/{n}.md": f"Page {n}" for n in range(50)}})
    repo.open_issue("reporter", "Hello is not traced", static_binary()).comment("maintainer", FIXED)
    for body, answer in ((static_binary("./fib"), FIXED), (ASAN_REPORT, "`--asan`")):
        issue = repo.open_issue("another", "It stops", body)
        github.reset_calls()
        workflow.handle()
        assert answer in issue.comments[0].body
        assert sum("/git/" in call.path or "/search/" in call.path for call in github.calls) <= 15


def test_a_missing_dependency_gets_the_projects_own_list(repo, workflow):
    repo.branches["main"] = repo.store_tree({"INSTALL.md": "    sudo apt install libhwloc-dev libelf-dev"})
    issue = repo.open_issue("reporter", "Build fails", missing_header())
    workflow.handle()
    assert "sudo apt install libhwloc-dev libelf-dev\n" in issue.comments[0].body


def test_what_a_second_reader_picked_stays_though_the_action_keeps_nothing(workflow, repo, model):
    model.answer = picking("fix", failure="configure-error")
    issue = repo.open_issue("reporter", "Build fails", missing_header() + "\n\nI already installed libhwloc-dev.")
    event = workflow.last_event()
    workflow.run(*event, **model.environment())
    assert "libhwloc-dev" in issue.bot_comments[0].body and "failure:configure-error" in issue.labels
    model.answer = picking(failure="crash")
    repo.github.reset_calls()
    workflow.run(*event, **model.environment())
    assert (repo.github.writes, len(model.requests)) == (0, 1)


def test_the_inbox_is_its_own_memory(github, repo, configure, workflow):
    configure(approve="all")
    issues = []
    for header in ("hwloc.h", "numa.h"):
        issues.append(repo.open_issue("reporter", "Build fails", missing_header(header)))
        workflow.handle()
        github.advance(days=10)
    first, second = issues
    assert listed(repo, "Drafts") == [first.number, second.number]
    tick(first)
    event = workflow.last_event()
    for _ in range(2):
        workflow.run(*event)
    assert (len(first.bot_comments), listed(repo, "Drafts")) == (1, [second.number])
    second.delete("maintainer")
    workflow.handle()
    assert listed(repo, "Drafts") == []


def test_a_broken_config_empties_the_inbox_until_it_is_fixed(repo, configure, workflow):
    configure(approve="all")
    issue = repo.open_issue("reporter", "private-name fails", missing_header())
    workflow.handle()
    assert "private-name" in inbox_of(repo).body
    configure(approve="everything")
    issue.edit(missing_header(), title="Build fails")
    workflow.handle()
    assert "private-name" not in inbox_of(repo).body
    configure(approve="all")
    workflow.handle()
    assert listed(repo, "Drafts") == [issue.number]


def test_a_rule_that_is_withdrawn_twice_only_drafts(repo, workflow):
    for _ in range(2):
        issue = repo.open_issue("reporter", "Build fails", missing_header())
        workflow.handle()
        issue.comment("maintainer", "/wrong")
        workflow.handle()
    third = repo.open_issue("reporter", "Build fails", missing_header())
    workflow.handle()
    assert (third.comments, listed(repo, "Drafts")) == ([], [third.number])


def test_the_daily_run_finds_a_thumb_down_and_a_change_that_the_inbox_lost(repo, workflow):
    stuck, disliked = (repo.open_issue("reporter", "Build fails", missing_header()) for _ in range(2))
    for delivery in repo.github.webhooks.take():
        workflow.run(delivery.event, delivery.payload)
    disliked.bot_comments[0].react("reporter", "-1")
    workflow.run("schedule")
    assert "needs-maintainer" in disliked.labels
    stuck.comment("reporter", "That did not help.")
    workflow.run("schedule")
    assert sorted(listed(repo, "Needs a person")) == [stuck.number, disliked.number]
