import pytest

from bot.github.work import RefreshInbox
from bot.service.jobs import Job
from tests.inbox import inbox_of, listed, section, tick
from tests.reports import NO_LOG, missing_header

FIXED = ["failure:missing-dependency", "known-fix"]
STUCK = ["failure:missing-dependency", "needs-maintainer"]


@pytest.fixture
def thread(github, repo, bot):
    """Opens an issue, and lets the bot see each (author, text) after it."""

    def run(body, *comments):
        issue = repo.open_issue("reporter", "Build fails", body)
        bot.catch_up()
        for author, text in comments:
            say(issue, author, text)
        return issue

    def say(issue, author, text):
        github.advance(minutes=1)
        issue.comment(author, text)
        bot.catch_up()

    run.say = say
    return run


@pytest.fixture
def daily_look(github, repo, bot):
    def run():
        github.advance(days=1)
        where = {"installation": repo.installation.id, "repository_id": repo.id, "repository": repo.full_name}
        bot.queue.append(Job(key="daily", work=RefreshInbox("daily"), **where))
        bot.work()

    return run


@pytest.mark.parametrize(
    ("text", "still_waits"),
    [("Nothing works now", True), ("I don't think this is fixed", True), ("Never mind, solved it", False)],
)
def test_only_a_solved_problem_ends_the_wait_for_its_log(repo, thread, text, still_waits):
    issue = thread(NO_LOG, ("reporter", text))
    assert ("needs-log" in issue.labels) == still_waits
    assert listed(repo, "Solved") == ([] if still_waits else [issue.number])


def test_a_bystander_cannot_call_it_solved_and_the_reporter_can_take_it_back(repo, thread):
    issue = thread(missing_header(), ("bystander", "Works now, thanks!"))
    assert inbox_of(repo) is None
    thread.say(issue, "reporter", "Works now, thanks!")
    thread.say(issue, "reporter", "I spoke too soon, it still fails.")
    assert (listed(repo, "Solved"), sorted(issue.labels)) == ([], STUCK)


@pytest.mark.parametrize(
    "act",
    [
        lambda issue: issue.comment("maintainer", "Reproduced, no log needed, this is our bug"),
        lambda issue: issue.comment("maintainer", "No need to post the log."),
        lambda issue: issue.label("maintainer", issue.repo.add_label("bug").name),
    ],
)
def test_a_maintainers_reply_or_triage_ends_our_wait(configure, thread, sweep, act):
    configure(stale={"close_after_days": 7})
    issue = thread(NO_LOG)
    act(issue)
    sweep(15)
    sweep(8)
    assert (issue.state, "needs-log" in issue.labels, len(issue.bot_comments)) == ("open", False, 1)


def test_a_maintainers_request_for_output_keeps_it(thread):
    issue = thread(NO_LOG, ("maintainer", "Could you attach the whole output of the script?"))
    assert "needs-log" in issue.labels
    thread.say(issue, "reporter", missing_header())
    assert sorted(issue.labels) == FIXED


def test_a_log_after_no_need_to_post_the_log_gets_no_diagnosis(thread):
    issue = thread(NO_LOG, ("maintainer", "No need to post the log."), ("reporter", missing_header()))
    assert not any("libhwloc-dev" in comment.body for comment in issue.bot_comments)


def test_a_promise_restarts_the_clock(thread, sweep):
    issue = thread(NO_LOG)
    sweep(10)
    thread.say(issue, "reporter", "I will get the log tomorrow")
    sweep(10)
    assert len(issue.bot_comments) == 1
    sweep(5)
    assert ("still waiting" in issue.bot_comments[-1].body, "stale" in issue.labels) == (True, True)
    thread.say(issue, "reporter", "Sorry, I'll send it next week.")
    assert sorted(issue.labels) == ["failure:build", "needs-log"]


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("I solved it long ago, fine to leave closed", "closed"),
        ("Still broken.", "open"),
        ("Will do.", "open"),
    ],
)
def test_only_a_reply_that_wants_it_open_reopens(configure, thread, sweep, text, state):
    configure(stale={"close_after_days": 7})
    issue = thread(NO_LOG)
    sweep(15)
    sweep(8)
    assert issue.state == "closed"
    thread.say(issue, "reporter", text)
    assert issue.state == state


def test_a_fix_that_did_not_help_needs_a_maintainer_until_one_replies(bot, thread):
    issue = thread(missing_header(), ("bystander", "That did not help"))
    assert sorted(issue.labels) == FIXED
    before = issue.bot_comments[0].body
    thread.say(issue, "reporter", "That did not help")
    assert (sorted(issue.labels), [comment.body for comment in issue.bot_comments]) == (STUCK, [before])
    thread.say(issue, "maintainer", "Which compiler is this?")
    assert issue.labels == ["failure:missing-dependency"]
    assert bot.redeliver_everything(wipe=True) == 0


def test_a_person_who_takes_the_label_off_has_the_last_word(repo, bot, thread):
    issue = thread(missing_header(), ("reporter", "That did not help"))
    issue.unlabel("maintainer", "needs-maintainer")
    thread.say(issue, "reporter", "Still the same error.")
    assert (issue.labels, listed(repo, "Needs a person")) == (["failure:missing-dependency"], [])


def test_the_same_error_gets_no_second_guess(configure, thread):
    fixes = [{"id": step, "text": f"Run `prof {step}`."} for step in ("reset", "grow", "heal")]
    configure(rules=[{"id": "ring", "pattern": "ring buffer is wedged", "type": "runtime-error", "fixes": fixes}])
    log = "```\nprof: error: ring buffer is wedged\n```"
    issue = thread(f"It fails:\n{log}", ("reporter", f"I tried `prof reset`, but it still fails:\n{log}"))
    assert ["prof heal" in comment.body for comment in issue.bot_comments] == [False]
    assert "needs-maintainer" in issue.labels


def test_a_new_error_gets_its_fix_after_one_that_did_not_help(thread):
    issue = thread(missing_header(), ("reporter", "That did not help"), ("reporter", missing_header("numa.h")))
    assert (len(issue.bot_comments), sorted(issue.labels)) == (2, FIXED)


def test_a_new_error_without_a_fix_changes_the_type_and_needs_a_person(repo, thread):
    issue = thread(missing_header(), ("reporter", "Built now, thanks, but running gives `ERROR: invalid task file`"))
    assert not set(FIXED) & set(issue.labels)
    assert listed(repo, "Needs a person") == [issue.number]
    assert "| `install-package` | 1 | 1 | 0 | 0 |" in section(repo, "The last 30 days")


@pytest.mark.parametrize(("who", "labels"), [("reporter", STUCK), ("stranger", FIXED), ("maintainer", FIXED)])
def test_the_daily_look_finds_a_thumb_down(github, thread, daily_look, who, labels):
    issue = thread(missing_header())
    github.advance(minutes=1)
    issue.bot_comments[0].react(who, "-1")
    daily_look()
    assert sorted(issue.labels) == labels
    github.reset_calls()
    daily_look()
    assert not [call for call in github.calls if f"/issues/{issue.number}" in call.path]


def test_what_follows_a_maintainers_advice_says_nothing_of_our_fix(repo, thread):
    issue = thread(missing_header(), ("maintainer", "Try the 2.0 branch."), ("reporter", "That did not help"))
    assert (sorted(issue.labels), inbox_of(repo)) == (FIXED, None)


@pytest.mark.parametrize("loses_database", [False, True])
@pytest.mark.parametrize("failure", [("maintainer", "/wrong"), ("reporter", "That did not help")])
def test_a_rule_that_fails_twice_only_drafts_until_it_is_trusted(repo, bot, configure, thread, failure, loses_database):
    for _ in range(2):
        assert thread(missing_header(), failure).bot_comments
        if loses_database:
            bot.lose_database()
    third = thread(missing_header())
    assert (third.comments, listed(repo, "Drafts")) == ([], [third.number])
    assert "`install-package`. Failed: 2." in section(repo, "Rules that only make drafts")
    assert "trusted_rules" in section(repo, "Rules that only make drafts")
    tick(third)
    bot.catch_up()
    assert len(third.bot_comments) == 1

    configure(trusted_rules=["install-package"])
    assert len(thread(missing_header()).bot_comments) == 1
    assert section(repo, "Rules that only make drafts") == ""


def test_a_rule_that_helps_as_often_as_it_fails_keeps_posting(bot, thread):
    for _ in range(2):
        helped = thread(missing_header())
        helped.comment("reporter", "Thanks, that fixed it.")
        helped.close("reporter")
        thread(missing_header(), ("maintainer", "/wrong"))
    assert len(thread(missing_header()).bot_comments) == 1


def test_strangers_reactions_and_other_repositories_do_not_count(github, bot, thread, daily_look):
    elsewhere = github.add_repo("acme/other", roles={"maintainer": "write"})
    for _ in range(3):
        thread(missing_header()).bot_comments[0].react("stranger", "-1")
        issue = elsewhere.open_issue("reporter", "Build fails", missing_header())
        bot.catch_up()
        thread.say(issue, "maintainer", "/wrong")
    daily_look()
    assert len(thread(missing_header()).bot_comments) == 1
