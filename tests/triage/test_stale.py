import pytest

from bot.github.errors import Unavailable
from tests.reports import NO_LOG, QUESTION, missing_header


@pytest.fixture
def waiting(repo, bot):
    issue = repo.open_issue("reporter", "Build fails", NO_LOG)
    bot.catch_up()
    return issue


@pytest.fixture
def closed(configure, waiting, sweep):
    configure(stale={"close_after_days": 7})
    sweep(14)
    sweep(7)
    assert (waiting.state, waiting.state_reason) == ("closed", "not_planned")
    return waiting


def test_one_reminder_after_fourteen_days_and_by_default_no_close(waiting, sweep):
    sweep(13)
    assert "stale" not in waiting.labels
    sweep(1)
    assert "stale" in waiting.labels
    sweep(400)
    assert (waiting.state, len(waiting.bot_comments)) == ("open", 2)
    assert "@reporter" in waiting.bot_comments[1].body


def test_a_thread_that_waits_on_the_maintainers_is_left_alone(repo, sweep):
    issue = repo.open_issue("reporter", "Export", QUESTION)
    sweep(400)
    assert (issue.labels, issue.bot_comments) == ([], [])


@pytest.mark.parametrize("setter", ["maintainer", "other[bot]"])
def test_a_waiting_label_counts_whoever_set_it(repo, sweep, setter):
    issue = repo.open_issue("reporter", "Export", QUESTION)
    issue.label(setter, "needs-info")
    sweep(14)
    assert issue.labels == ["needs-info", "stale"]


def test_a_label_from_before_the_installation_starts_no_clock(github, repo, sweep):
    github.advance(days=-100)
    issue = repo.open_issue("reporter", "Export", QUESTION)
    issue.label("maintainer", "needs-info")
    sweep(200)
    assert issue.bot_comments == []


@pytest.mark.parametrize("wipe", [False, True])
def test_bots_and_bystanders_do_not_move_the_clock(github, waiting, bot, sweep, wipe):
    github.advance(days=13)
    waiting.comment("other[bot]", "Linked to the tracker.")
    waiting.comment("bystander", "Same here")
    bot.catch_up()
    if wipe:
        bot.lose_database()
    sweep(1)
    assert "stale" in waiting.labels


def test_the_close_counts_from_a_reminder_that_was_really_posted(github, configure, waiting, sweep):
    configure(stale={"close_after_days": 7})
    github.faults.fail("POST */comments")
    with pytest.raises(Unavailable):
        sweep(100)
    assert "stale" not in waiting.labels
    sweep(1)
    sweep(6)
    assert waiting.state == "open"
    sweep(1)
    assert waiting.state == "closed"
    assert "reply with the log" in waiting.bot_comments[-1].body


def test_a_reminder_whose_label_failed_is_not_doubled(github, waiting, sweep):
    github.faults.fail("POST */issues/*/labels")
    with pytest.raises(Unavailable):
        sweep(14)
    sweep(1)
    assert ("stale" in waiting.labels, len(waiting.bot_comments)) == (True, 2)


def test_the_reporters_reply_stops_the_clock_but_the_log_is_still_wanted(configure, waiting, sweep):
    configure(stale={"close_after_days": 7})
    sweep(14)
    waiting.comment("reporter", "Where do I find that log?")
    sweep(100)
    assert (waiting.state, waiting.labels) == ("open", ["failure:build", "needs-log"])


def test_a_reply_whose_event_was_lost_still_prevents_the_close(github, configure, waiting, sweep):
    configure(stale={"close_after_days": 7})
    sweep(14)
    with github.webhooks.muted():
        waiting.comment("reporter", "Here soon.")
    sweep(8)
    assert (waiting.state, "stale" in waiting.labels) == ("open", False)


@pytest.mark.parametrize(
    ("author", "text", "reopens"),
    [
        ("reporter", "It still happens.", True),
        ("reporter", "/reopen", True),
        ("colleague", missing_header(), True),
        ("bystander", "Same here", False),
    ],
)
def test_an_answer_reopens_what_the_bot_closed(closed, bot, sweep, author, text, reopens):
    closed.comment(author, text)
    sweep(30)
    assert (closed.state == "open", "stale" not in closed.labels) == (reopens, reopens)
    assert bot.redeliver_everything(wipe=True) == 0


def test_a_reply_does_not_reopen_what_a_maintainer_closed(closed, bot):
    closed.reopen("maintainer")
    closed.comment("maintainer", "/close")
    bot.catch_up()
    closed.comment("reporter", "Thanks!")
    bot.catch_up()
    assert closed.state == "closed"


def test_a_persons_reopening_is_final(closed, sweep):
    closed.reopen("maintainer")
    sweep(100)
    assert closed.state == "open"


@pytest.mark.parametrize("how", ["assign", "milestone", "keep", "unlabel", "delete"])
def test_a_maintainer_can_save_a_reminded_thread(configure, waiting, sweep, how):
    configure(stale={"close_after_days": 7})
    sweep(14)
    {
        "assign": lambda: waiting.assign("maintainer", "maintainer"),
        "milestone": lambda: waiting.milestone("maintainer", "2.0"),
        "keep": lambda: waiting.comment("maintainer", "/keep"),
        "unlabel": lambda: waiting.unlabel("maintainer", "stale"),
        "delete": lambda: waiting.bot_comments[-1].delete("maintainer"),
    }[how]()
    comments = len(waiting.bot_comments)
    sweep(100)
    sweep(100)
    assert (waiting.state, len(waiting.bot_comments)) == ("open", comments)


def test_a_new_request_starts_a_new_clock(waiting, sweep):
    waiting.comment("reporter", "Which log?")
    sweep(30)
    waiting.comment("maintainer", "/needs-log the output of make")
    sweep(13)
    assert "stale" not in waiting.labels
    sweep(1)
    assert "stale" in waiting.labels


def test_muting_does_not_stop_the_sweep(waiting, sweep):
    waiting.comment("reporter", "/mute")
    sweep(14)
    assert "stale" in waiting.labels


@pytest.fixture
def discussed(repo):
    issue = repo.open_issue("reporter", "Export", QUESTION)
    issue.comment("maintainer", "Not yet.")
    return issue


def test_inactivity_is_swept_only_on_request_and_only_once_a_maintainer_has_answered(configure, repo, discussed, sweep):
    unanswered, pull = repo.open_issue("reporter", "Import", QUESTION), repo.open_pull("contributor")
    pull.review("maintainer")
    rules = {"close_after_days": 7, "close_label": "expired", "add_when_unstale": ["active"]}
    configure(stale={"inactive_issues": rules})
    sweep(59)
    assert discussed.labels == []
    sweep(1)
    sweep(7)
    assert (discussed.state, discussed.labels) == ("closed", ["expired", "stale"])
    assert (unanswered.bot_comments, pull.bot_comments) == ([], [])
    discussed.comment("bystander", "I need this too.")
    sweep(0)
    assert (discussed.state, discussed.labels) == ("open", ["active"])


def test_a_push_is_activity(github, configure, repo, sweep):
    configure(stale={"inactive_pull_requests": {"remind_after_days": 30}})
    pull = repo.open_pull("contributor")
    pull.review("maintainer")
    sweep(30)
    assert pull.labels == ["stale"]
    github.advance(days=1)
    pull.push()
    sweep(29)
    assert pull.labels == []


@pytest.mark.parametrize(
    ("rules", "swept"),
    [
        ({}, True),
        ({"exempt_labels": ["Idea"]}, False),
        ({"only_labels": ["idea", "old"]}, False),
        ({"any_of_labels": ["idea", "old"]}, True),
        ({"exempt_authors": ["@Reporter"]}, False),
        ({"exempt_votes": 2}, False),
        ({"exempt_votes": 3}, True),
        ({"only_assigned": True}, False),
        ({"only_types": ["Bug"]}, False),
        ({"created_after": "2999-01-01"}, False),
    ],
)
def test_exemptions_from_inactivity(configure, discussed, sweep, rules, swept):
    discussed.label("maintainer", "idea")
    discussed.react("a", "+1"), discussed.react("b", "+1")
    configure(stale={"inactive_issues": rules})
    sweep(61)
    assert ("stale" in discussed.labels) == swept


def test_closing_while_the_list_has_several_pages_skips_nothing(github, configure, repo, sweep):
    configure(stale={"close_after_days": 1})
    github.largest_page = 5
    with github.webhooks.muted():
        issues = [repo.open_issue("reporter", "Export", QUESTION, labels=["needs-info"]) for _ in range(12)]
    sweep(14)
    sweep(1)
    assert {issue.state for issue in issues} == {"closed"}
    assert github.reads <= 2 * len(issues) + 10


def test_nothing_is_swept_when_sweeps_are_off(configure, waiting, sweep):
    configure(features={"sweeps": False})
    sweep(100)
    assert len(waiting.bot_comments) == 1


def test_an_answer_edited_into_an_earlier_comment_stops_the_clock(github, repo, sweep):
    issue = repo.open_issue("reporter", "Export", QUESTION)
    comment = issue.comment("reporter", "I am on Linux.")
    issue.label("maintainer", "needs-info")
    github.advance(days=1)
    comment.edit("I am on Linux. Edit: version 2.1.")
    sweep(20)
    assert (issue.labels, issue.bot_comments) == ([], [])


def test_an_answer_edited_into_the_opening_post_outlasts_the_memory(configure, waiting, bot, sweep):
    configure(stale={"close_after_days": 7})
    sweep(14)
    waiting.edit(f"{NO_LOG}\n\nEdit: that machine is away until May.")
    bot.catch_up()
    bot.lose_database()
    sweep(15)
    assert waiting.state == "open"


def test_a_deleted_reminder_is_not_repeated_once_the_memory_is_lost(waiting, bot, sweep):
    sweep(14)
    waiting.bot_comments[-1].delete("maintainer")
    bot.catch_up()
    bot.lose_database()
    sweep(20)
    assert len(waiting.bot_comments) == 1


def test_a_keep_whose_event_was_lost_still_prevents_the_close(github, configure, waiting, sweep):
    configure(stale={"close_after_days": 7})
    sweep(14)
    with github.webhooks.muted():
        waiting.comment("maintainer", "/keep")
    sweep(8)
    assert (waiting.state, "stale" in waiting.labels) == ("open", False)


@pytest.mark.parametrize("how", ["assign", "milestone"])
def test_a_thread_that_is_taken_on_is_no_longer_stale(waiting, bot, sweep, how):
    sweep(14)
    getattr(waiting, how)("maintainer", "maintainer")
    bot.catch_up()
    assert "stale" not in waiting.labels


def test_a_reminder_does_not_wake_the_backlog(github, configure, repo, bot, sweep):
    github.advance(days=-100)
    issue = repo.open_issue("reporter", "Build fails", NO_LOG)
    configure(stale={"inactive_issues": {"exempt_unanswered": False}})
    sweep(101)
    issue.comment("reporter", "It still matters.")
    bot.catch_up()
    assert (issue.labels, len(issue.bot_comments)) == ([], 1)
