"""Deleting or editing a comment, with no memory to help: the Action never has one."""

import pytest

from bot.settings.problem_messages import PATH
from tests.reports import NO_KNOWN_FIX, NO_LOG, missing_header


@pytest.fixture
def forgetful(bot):
    def catch_up():
        bot.lose_database()
        bot.catch_up()

    return catch_up


@pytest.mark.parametrize("opening", [NO_LOG, missing_header("papi.h")], ids=["request", "fix"])
def test_a_deleted_second_comment_stays_deleted(repo, forgetful, opening):
    issue = repo.open_issue("reporter", "Build fails", opening)
    forgetful()
    issue.comment("reporter", missing_header())
    forgetful()
    issue.bot_comments[1].delete("maintainer")
    forgetful()
    [first] = issue.bot_comments
    assert "hwloc" not in first.body


@pytest.mark.parametrize("labels", ["turned off", "set by a person"])
def test_a_deleted_comment_stays_deleted_without_our_labels(repo, configure, forgetful, labels):
    if labels == "turned off":
        configure(features={"labels": False}, labels={"known-fix": False})
    issue = repo.open_issue("reporter", "Build fails", missing_header())
    issue.label("triager", "failure:source-fetch")
    forgetful()
    issue.bot_comments[0].delete("maintainer")
    forgetful()
    assert issue.bot_comments == []


def test_only_a_maintainer_can_call_a_deleted_diagnosis_back(repo, forgetful):
    issue = repo.open_issue("reporter", "Build fails", missing_header())
    forgetful()
    issue.bot_comments[0].delete("maintainer")
    for author, is_back in (("reporter", False), ("maintainer", True)):
        issue.comment(author, "/diagnose")
        forgetful()
        assert any("libhwloc-dev" in comment.body for comment in issue.bot_comments) == is_back


def test_a_deleted_config_check_stays_deleted(repo, forgetful):
    pull = repo.open_pull("contributor", files={PATH: "dry: 1"})
    forgetful()
    pull.bot_comments[0].delete("maintainer")
    forgetful()
    assert pull.bot_comments == []


@pytest.mark.parametrize("how", ["comment", "edit"])
def test_deleting_spam_does_not_cost_the_reporter_their_fix(repo, forgetful, how):
    issue = repo.open_issue("reporter", "Build fails", NO_LOG)
    forgetful()
    issue.comment("stranger", "Cheap watches").delete("maintainer")
    forgetful()
    issue.edit(missing_header()) if how == "edit" else issue.comment("reporter", missing_header())
    forgetful()
    assert "libhwloc-dev" in issue.bot_comments[-1].body
    assert issue.labels == ["failure:missing-dependency", "known-fix"]


@pytest.mark.parametrize("how", ["edit", "delete"])
@pytest.mark.parametrize("text", ["/unlabel failure:missing-dependency\n/label failure:crash", "/needs-info"])
def test_what_a_command_did_stays_when_its_comment_is_tidied_away(github, repo, forgetful, text, how):
    issue = repo.open_issue("reporter", "Build fails", missing_header())
    forgetful()
    command = issue.comment("maintainer", text)
    forgetful()
    labels = issue.labels
    github.advance(minutes=1)
    command.edit(f"{text}\n\nI will look tomorrow.") if how == "edit" else command.delete()
    forgetful()
    assert issue.labels == labels


def test_a_reporter_cannot_edit_their_way_to_reopening(github, repo, forgetful):
    issue = repo.open_issue("reporter", "Build fails", NO_KNOWN_FIX)
    earlier, command = issue.comment("reporter", "Hello?"), issue.comment("maintainer", "/close")
    forgetful()
    github.advance(minutes=1)
    command.delete()
    earlier.edit("/close")
    issue.comment("reporter", "/reopen")
    forgetful()
    assert issue.state == "closed"


def test_a_deleted_policy_note_stays_deleted(repo, configure, forgetful):
    configure(pull_requests={"accepted": False})
    pull = repo.open_pull("contributor")
    forgetful()
    pull.bot_comments[0].delete("maintainer")
    pull.push()
    forgetful()
    assert pull.bot_comments == []


@pytest.mark.parametrize("how", ["delete", "hide"])
@pytest.mark.parametrize("labels", [{}, {"stale": False}], ids=["labelled", "no label"])
def test_no_second_reminder_and_no_close_follow_a_removed_reminder(repo, bot, configure, sweep, how, labels):
    configure(stale={"close_after_days": 7}, labels=labels)
    issue = repo.open_issue("reporter", "Build fails", NO_LOG)
    sweep(15)
    request, reminder = issue.bot_comments
    getattr(reminder, how)()
    for _ in range(3):
        bot.lose_database()
        sweep(8)
    assert issue.state == "open"
    assert [comment for comment in issue.bot_comments if not comment.minimized] == [request]


def test_a_hidden_comment_of_ours_is_neither_repeated_nor_edited(repo, forgetful):
    issue = repo.open_issue("reporter", "Build fails", NO_LOG)
    forgetful()
    [request] = issue.bot_comments
    request.hide()
    asked = request.body
    issue.comment("reporter", "Hello?")
    forgetful()
    issue.comment("reporter", NO_KNOWN_FIX)
    forgetful()
    assert [comment.body for comment in issue.bot_comments] == [asked]


def test_a_hidden_comment_is_no_evidence_and_no_command(repo, forgetful):
    issue = repo.open_issue("reporter", "Build fails", NO_LOG)
    forgetful()
    issue.comment("reporter", missing_header() + "\n\n/close").hide()
    forgetful()
    assert (issue.state, "needs-log" in issue.labels) == ("open", True)
    assert not any("hwloc" in comment.body for comment in issue.bot_comments)
