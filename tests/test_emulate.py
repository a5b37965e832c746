"""The real server against an emulator that we did not write."""

from functools import partial

import pytest
from github import UnknownObjectException

from bot.settings.problem_messages import PATH
from bot.triage.config_file.broken_notice import TITLE
from tests.emulate import HOW_TO_INSTALL, INSTALLED, Emulator
from tests.history import ASAN_FAQ, ASAN_REPORT, FIXED, static_binary
from tests.inbox import LABEL, ticked
from tests.processes import Service, free_port, wait_until
from tests.reports import NO_LOG, missing_header

pytestmark = pytest.mark.skipif(not INSTALLED, reason=HOW_TO_INSTALL)


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    port = free_port()
    with (
        Emulator(f"http://127.0.0.1:{port}/webhook") as emulator,
        Service(emulator.environment(), tmp_path_factory.mktemp("emulate"), port=port) as service,
        emulator.client("reporter") as reporter,
        emulator.client("maintainer") as maintainer,
    ):
        yield service, reporter.get_repo(emulator.repo), maintainer.get_repo(emulator.repo)


def labels(issue):
    return sorted(label.name for label in issue.get_labels())


def by_bot(comments):
    return [comment.body for comment in comments if comment.user.login == Emulator.bot_login]


def configure(service, as_maintainer, text):
    try:
        as_maintainer.update_file(PATH, "Configure", text, as_maintainer.get_contents(PATH).sha)
    except UnknownObjectException:
        as_maintainer.create_file(PATH, "Configure", text)
    service.wait_until_idle()


def test_a_missing_log_is_asked_for_and_the_log_brings_the_fix(world):
    service, as_reporter, _ = world
    issue = as_reporter.create_issue("Build fails", NO_LOG)
    wait_until(lambda: labels(issue) == ["failure:build", "needs-log"])
    issue.create_comment("Same here")
    service.wait_until_idle()
    assert (labels(issue), len(by_bot(issue.get_comments()))) == (["failure:build", "needs-log"], 1)

    issue.create_comment(missing_header())
    wait_until(lambda: labels(issue) == ["failure:missing-dependency", "known-fix"])
    service.wait_until_idle()
    assert ["libhwloc-dev" in body for body in by_bot(issue.get_comments())] == [False, True]


def test_commands_run_once_although_reactions_are_missing(world):
    service, as_reporter, as_maintainer = world
    as_maintainer.create_label("bug", "ff0000")
    original = as_reporter.create_issue("Export", "Could the timeline be exported?")
    issue = as_maintainer.get_issue(as_reporter.create_issue("CSV", "Could it be CSV?").number)
    as_reporter.get_issue(issue.number).create_comment("/keep")
    issue.create_comment(f"/label bug\n/assign\n/help\n/duplicate #{original.number}")
    wait_until(lambda: as_maintainer.get_issue(issue.number).state == "closed")
    assert labels(issue) == ["bug"]
    assert [user.login for user in as_maintainer.get_issue(issue.number).assignees] == ["maintainer"]

    issue.remove_from_labels("bug")
    issue.edit(state="open")
    issue.create_comment("Not a duplicate after all.")
    service.wait_until_idle()
    assert (labels(issue), as_maintainer.get_issue(issue.number).state) == ([], "open")
    assert len(by_bot(issue.get_comments())) == 3  # the refusal, the help and the duplicate


def test_an_outsiders_pull_request_gets_the_note_once(world):
    service, as_reporter, as_maintainer = world
    as_maintainer.create_file(".github/buildmedic.yml", "Configure", "pull_requests: {accepted: false, close: true}")
    service.wait_until_idle()
    fork = as_reporter.create_fork()
    fork.create_git_ref("refs/heads/patch", fork.get_branch("main").commit.sha)
    pull = as_reporter.create_pull("main", "reporter:patch", title="Fix the build", body="Defines NOMINMAX.")
    wait_until(lambda: as_reporter.get_pull(pull.number).state == "closed")
    as_maintainer.get_pull(pull.number).edit(state="open")
    pull.create_issue_comment("Thank you.")
    service.wait_until_idle()
    assert as_reporter.get_pull(pull.number).state == "open"
    [note] = by_bot(pull.get_issue_comments())
    assert "does not accept pull requests" in note


def test_a_pushed_config_takes_effect_and_a_broken_one_is_told_once_until_mended(world):
    service, as_reporter, as_maintainer = world

    push = partial(configure, service, as_maintainer)

    def notices():
        return [issue.state for issue in as_maintainer.get_issues(state="all") if issue.title == TITLE]

    push("labels: {needs-log: waiting}")
    push("labels: {needs-lgo: waiting}")
    wait_until(lambda: notices() == ["open"])
    issue = as_reporter.create_issue("Build fails", NO_LOG)
    wait_until(lambda: labels(issue) == ["failure:build", "waiting"])
    push("labels: {}")
    wait_until(lambda: notices() == ["closed"])


def test_an_answer_from_before_the_first_start_and_the_readme_are_passed_on(tmp_path):
    port = free_port()
    with (
        Emulator(f"http://127.0.0.1:{port}/webhook") as emulator,
        emulator.client("reporter") as reporter,
        emulator.client("maintainer") as maintainer,
    ):
        as_reporter, as_maintainer = reporter.get_repo(emulator.repo), maintainer.get_repo(emulator.repo)
        as_maintainer.create_file("FAQ.md", "Add a FAQ", ASAN_FAQ)
        first = as_maintainer.get_issue(as_reporter.create_issue("Hello is not traced", static_binary()).number)
        first.create_comment(FIXED)
        first.edit(state="closed")

        with Service(emulator.environment(), tmp_path, port=port) as service:

            def reply_to(body):
                issue = as_reporter.create_issue("It stops", body)
                wait_until(lambda: by_bot(issue.get_comments()))
                service.wait_until_idle()
                return by_bot(issue.get_comments())[0]

            second = reply_to(static_binary("./fib"))
            as_maintainer.get_issue(2).create_comment("/duplicate #1")
            wait_until(lambda: as_maintainer.get_issue(2).state == "closed")
            for reply in (second, reply_to(static_binary("/opt/app"))):
                assert "reported in #1. That issue is closed." in reply and FIXED in reply
            assert "`--asan`" in reply_to(ASAN_REPORT)
            assert by_bot(first.get_comments()) == []


def test_a_draft_is_ticked_and_posted_and_its_outcome_shows_in_the_inbox(world):
    service, as_reporter, as_maintainer = world
    configure(service, as_maintainer, "approve: all")
    issue = as_reporter.create_issue("Build fails", missing_header("numa.h"))

    def inbox_shows(text):
        wait_until(lambda: any(text in each.body for each in as_maintainer.get_issues(labels=[LABEL])), 30)
        [inbox] = as_maintainer.get_issues(labels=[LABEL], state="all")
        return inbox

    inbox = inbox_shows("libnuma-dev")
    assert by_bot(issue.get_comments()) == []
    inbox.edit(body=ticked(inbox.body, issue.number))
    wait_until(lambda: labels(issue) == ["failure:missing-dependency", "known-fix"])

    issue.create_comment("That did not help.")
    wait_until(lambda: labels(issue) == ["failure:missing-dependency", "needs-maintainer"])
    assert "libnuma-dev" not in inbox_shows("The fix did not help.").body
    assert ["libnuma-dev" in body for body in by_bot(issue.get_comments())] == [True]
