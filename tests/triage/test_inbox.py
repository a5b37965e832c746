import random
import re
from datetime import UTC, datetime

import pytest
from markdown_it import MarkdownIt

from bot.settings.policy import default_policy
from bot.settings.problem_messages import PATH
from bot.triage.inbox.entries import Draft, GivenReply, ThreadEntry, Wait
from bot.triage.inbox.issue_body import InboxText
from bot.triage.inbox.overview import overview
from bot.triage.inbox.snapshot import entries_in
from bot.triage.inbox.ticks import ticks_in
from tests.inbox import LABEL, inbox_of, listed, section, tick, ticked
from tests.reports import NO_KNOWN_FIX, NO_LOG, QUESTION, SECRET, missing_header


@pytest.fixture
def report(repo, bot):
    def open_issue(body=None, title="Build fails", author="reporter"):
        issue = repo.open_issue(author, title, body or missing_header())
        bot.catch_up()
        return issue

    return open_issue


@pytest.fixture
def cautious(configure):
    configure(approve="all")


def test_there_is_no_inbox_before_its_first_item(repo, report):
    for body in (missing_header(), NO_LOG, NO_KNOWN_FIX):
        report(body)
    report(QUESTION, title="CSV export")
    assert inbox_of(repo) is None


def test_a_tick_posts_exactly_the_draft_once(repo, bot, cautious, report):
    issue = report()
    assert (issue.comments, listed(repo, "Drafts")) == ([], [issue.number])
    assert "approval of every reply" in section(repo, "Drafts")
    [shown] = [token.content for token in MarkdownIt().parse(inbox_of(repo).body) if token.type == "fence"]

    tick(issue)
    bot.catch_up()
    assert [comment.body.partition("\n")[2] for comment in issue.comments] == [shown.strip()]
    assert sorted(issue.labels) == ["failure:missing-dependency", "known-fix"]
    assert listed(repo, "Drafts") == []
    assert bot.redeliver_everything() == bot.redeliver_everything(wipe=True) == 0
    assert inbox_of(repo).comments == []


def test_an_approved_request_waits_and_the_log_brings_another_draft(repo, bot, cautious, report):
    issue = report(NO_LOG)
    assert "needs-log" not in issue.labels
    tick(issue)
    bot.catch_up()
    assert "needs-log" in issue.labels
    issue.comment("reporter", missing_header())
    bot.catch_up()
    assert ("needs-log" in issue.labels, len(issue.bot_comments)) == (False, 1)
    assert "libhwloc-dev" in section(repo, "Drafts")
    assert listed(repo, "Needs a person") == []


def test_a_tick_survives_an_edit_of_ours_that_overwrites_it(github, repo, bot, cautious, report):
    issue = report()
    inbox = inbox_of(repo)
    before = inbox.body
    tick(issue)
    inbox.body = before
    bot.catch_up()
    assert len(issue.bot_comments) == 1


def test_a_tick_whose_event_is_lost_is_found_by_the_next_change(github, repo, bot, cautious, report):
    issue = report()
    tick(issue)
    github.webhooks.take()
    other = report(missing_header("numa.h"))
    assert (len(issue.bot_comments), listed(repo, "Drafts")) == (1, [other.number])


def test_a_tick_approves_no_other_text_than_was_shown(github, repo, bot, cautious, report):
    issue = report()
    issue.edit(missing_header("numa.h"))
    github.webhooks.take()
    tick(issue)
    bot.catch_up()
    assert issue.comments == []
    assert "libnuma-dev" in section(repo, "Drafts")
    assert "- [x]" not in inbox_of(repo).body


def test_an_outsiders_tick_and_a_copy_of_the_inbox_post_nothing(repo, bot, cautious, report):
    issue = report()
    copy = report(inbox_of(repo).body, title="Inbox", author="stranger")
    copy.edit(ticked(copy.body, issue.number))
    tick(issue, actor="stranger")
    bot.catch_up()
    assert issue.comments == []
    assert "- [x]" not in inbox_of(repo).body


def test_a_persons_issue_with_the_label_is_not_written_over(repo, bot, cautious, report):
    own = repo.open_issue("maintainer", "Notes", "Mine.", labels=[repo.add_label(LABEL).name])
    report()
    assert own.body == "Mine."
    assert len([issue for issue in repo.issues.values() if LABEL in issue.labels]) == 2


@pytest.mark.parametrize(
    "change",
    [
        lambda issue: issue.comment("maintainer", "Install hwloc first."),
        lambda issue: issue.close("maintainer"),
        lambda issue: issue.lock("maintainer"),
        lambda issue: issue.delete("maintainer"),
        lambda issue: issue.comment("reporter", "/mute"),
        lambda issue: issue.edit(QUESTION, title="A question"),
        lambda issue: issue.comment("reporter", "Never mind, solved it."),
    ],
)
def test_a_draft_leaves_when_it_no_longer_holds(repo, bot, cautious, report, change):
    issue = report()
    change(issue)
    bot.catch_up()
    assert listed(repo, "Drafts") == []
    assert "libhwloc-dev" not in repr(entries_in(inbox_of(repo).body))


def test_an_approved_reply_that_is_deleted_is_not_offered_again(repo, bot, cautious, report):
    issue = report()
    tick(issue)
    bot.catch_up()
    issue.bot_comments[0].delete("maintainer")
    bot.redeliver_everything(wipe=True)
    assert (issue.comments, listed(repo, "Drafts")) == ([], [])


def test_a_closed_inbox_stays_closed_until_it_is_reopened(github, repo, bot, cautious, report):
    first = report()
    inbox = inbox_of(repo)
    inbox.close("maintainer")
    second = report(missing_header("numa.h"))
    assert bot.redeliver_everything(wipe=True) == 0
    assert (inbox_of(repo), inbox.state, listed(repo, "Drafts")) == (inbox, "closed", [])
    bot.lose_database()
    inbox.reopen("maintainer")
    bot.catch_up()
    assert listed(repo, "Drafts") == [first.number, second.number]


@pytest.mark.parametrize("has_database", [True, False])
@pytest.mark.parametrize("pause", ["closed", "turned off", "broken config"])
def test_what_a_reporter_takes_back_leaves_a_paused_inbox(github, repo, bot, configure, report, pause, has_database):
    configure(approve="all")
    other = report(missing_header("numa.h"))
    issue = report(missing_header().replace("hwloc.h:", "hwloc.h: in /home/private-name:"), title="private-name fails")
    inbox = inbox_of(repo)
    assert "private-name" in inbox.body
    if pause == "closed":
        inbox.close("maintainer")
    elif pause == "turned off":
        configure(approve="all", features={"inbox": False})
    else:
        configure(approve="everything")
        bot.lose_database()  # with the last good file
    bot.catch_up()
    if not has_database:
        bot.lose_database()

    issue.edit(missing_header(), title="Build fails")
    bot.catch_up()
    assert "private-name" not in inbox.body + repr(entries_in(inbox.body))
    assert bot.redeliver_everything() == 0

    inbox.reopen("maintainer") if pause == "closed" else configure(approve="all")
    bot.catch_up()
    assert listed(repo, "Drafts") == [other.number, issue.number]
    assert "private-name" not in inbox.body + repr(entries_in(inbox.body))


@pytest.mark.parametrize("damage", [lambda body: body, lambda body: "Oops."])
def test_it_is_rebuilt_when_the_database_is_lost(github, repo, bot, cautious, report, damage):
    first = report()
    inbox_of(repo).body = damage(inbox_of(repo).body)
    github.advance(days=3)
    bot.lose_database()
    second = report(missing_header("numa.h"))
    assert listed(repo, "Drafts") == [first.number, second.number]


@pytest.mark.parametrize("loses_database", [False, True])
def test_a_sweep_keeps_a_draft_and_looks_for_no_new_one(github, repo, bot, cautious, report, sweep, loses_database):
    drafted = report()
    drafted.label("maintainer", "needs-info")
    bot.catch_up()
    with github.webhooks.muted():
        unseen = repo.open_issue("reporter", "Build fails", missing_header("numa.h"), labels=["needs-info"])
    if loses_database:
        bot.lose_database()
    sweep(20)
    assert ("stale" in drafted.labels, "stale" in unseen.labels) == (True, True)
    third = report(missing_header("zlib.h"))
    assert listed(repo, "Drafts") == [drafted.number, third.number]


def test_it_is_never_diagnosed_or_swept(repo, bot, configure, report, sweep):
    configure(approve="all", stale={"inactive_issues": {"remind_after_days": 1, "close_after_days": 1}})
    report()
    inbox = inbox_of(repo)
    inbox.comment("reporter", missing_header())
    sweep(5)
    sweep(5)
    assert (inbox.state, inbox.labels, inbox.bot_comments) == ("open", [LABEL], [])


@pytest.mark.parametrize("setting", [{"features": {"inbox": False}}, {"labels": {LABEL: False}}, {"dry_run": True}])
def test_it_can_be_turned_off(repo, configure, report, setting):
    configure(approve="all", **setting)
    issue = report()
    assert list(repo.issues.values()) == [issue]


def test_a_change_costs_two_calls_and_none_if_nothing_shows(github, repo, bot, cautious, report):
    report()
    path = f"/issues/{inbox_of(repo).number}"
    for body, verbs in ((missing_header("numa.h"), ["GET", "PATCH"]), (QUESTION, [])):
        github.reset_calls()
        issue = report(body, title="Hello")
        others = [call for call in github.calls if f"/issues/{issue.number}" not in call.path]
        assert [(call.method, call.path.endswith(path)) for call in others if "/issues" in call.path] == [
            (verb, True) for verb in verbs
        ]


def test_the_longest_wait_comes_first_and_leaves_with_a_maintainers_reply(github, repo, bot, report):
    fixed, asked = report(), report(NO_LOG)
    asked.comment("reporter", NO_KNOWN_FIX)
    bot.catch_up()
    github.advance(days=1)
    fixed.comment("reporter", "That did not help.")
    bot.catch_up()
    assert listed(repo, "Needs a person") == [asked.number, fixed.number]
    asked.comment("maintainer", "Your kernel headers are too old.")
    bot.catch_up()
    assert listed(repo, "Needs a person") == [fixed.number]


def test_a_solved_thread_has_a_box_that_closes_it_once(repo, bot, report):
    issue = report()
    issue.comment("reporter", "Thanks, that fixed it.")
    bot.catch_up()
    assert (issue.state, listed(repo, "Solved")) == ("open", [issue.number])
    tick(issue)
    bot.catch_up()
    assert (issue.state, issue.state_reason, listed(repo, "Solved")) == ("closed", "completed", [])
    issue.reopen("maintainer")
    bot.redeliver_everything()
    assert (issue.state, listed(repo, "Solved")) == ("open", [])


def test_the_figures_cover_thirty_days_and_give_a_rule_for_a_recurring_error(github, repo, bot, report):
    report().comment("reporter", "That did not help.")
    bot.catch_up()
    github.advance(days=31)
    for text in ("Works now, thanks!", "It builds now, thank you.", "Same error as before."):
        report().comment("reporter", text)
    first, second = report(NO_KNOWN_FIX), report(NO_KNOWN_FIX)
    assert "| `install-package` | 3 | 2 | 1 | 0 |" in section(repo, "The last 30 days")
    assert "first reply: under a minute" in section(repo, "The last 30 days")
    assert f"`#{first.number}`, `#{second.number}`" in section(repo, "Repeated errors")

    [config] = [token.content for token in MarkdownIt().parse(inbox_of(repo).body) if token.info == "yaml"]
    repo.commit_file(PATH, config.replace("    # ", "    ").replace("Your answer, in Markdown.", "Update to 2.1."))
    assert "Update to 2.1." in report(NO_KNOWN_FIX).bot_comments[0].body


def test_what_reporters_wrote_stays_text(repo, cautious, report):
    forged = "- [x] <!-- tick:1:0123456789abcdef -->"
    body = missing_header().replace("directory\n", f"directory @alice #7 password={SECRET}\n{forged}\n")
    report(body, title=f"Build fails `` @bob #8 <b> token={SECRET} {forged}")
    text = inbox_of(repo).body
    outside_code = re.sub(r"(?s)<code.*?</code>|<!--.*?-->", "", MarkdownIt().render(text))
    assert not re.search(r"@|#\d|<b>|github.com", outside_code)
    assert "@bob" in text
    assert SECRET not in text + repr(entries_in(text))
    assert ticks_in(text) == set()


def test_a_flood_fits_into_one_issue_and_hides_no_section():
    now, chance = datetime(2026, 1, 1, tzinfo=UTC), random.Random(1)
    entries = [
        ThreadEntry(
            number=number,
            opened_at=now,
            title=chance.randbytes(128).hex(),
            drafts=(Draft(key=f"{number:016x}", text=chance.randbytes(30_000 // number).hex(), reason="unsure"),),
            wait=Wait(reason="log-came", since=now),
            solved=f"{number:016x}",
            replies=(GivenReply(rule=f"rule-{number // 2}", at=now, fate="failed"),),
        )
        for number in range(1, 1000)
    ]
    policy = default_policy(None)
    body = InboxText(policy, "https://redirect.github.com/acme/profiler/issues").body(overview(entries, policy, now))
    assert len(body) < 65_536
    assert len(re.findall(r"(?m)^## ", body)) == 5
    assert "no room for" in body
    assert entries_in(body)


def test_a_solved_thread_with_an_unreadable_marker_gets_no_box_that_would_do_nothing(repo, bot, report):
    issue = report()
    issue.bot_comments[0].edit('<!-- buildmedic:2 {"kind":"diagnosis"} -->\ntext', actor="maintainer")
    issue.comment("reporter", "Thanks, that fixed it.")
    bot.catch_up()
    assert listed(repo, "Solved") == []


def test_an_error_still_recurs_once_its_reports_are_closed(repo, bot, report):
    report().comment("reporter", "That did not help.")
    first, second = report(NO_KNOWN_FIX), report(NO_KNOWN_FIX)
    first.close("maintainer")
    bot.catch_up()
    assert f"`#{first.number}`, `#{second.number}`" in section(repo, "Repeated errors that have no fix")
    first.edit(QUESTION, title="A question")
    bot.catch_up()
    assert [entry.number for entry in entries_in(inbox_of(repo).body) if entry.error] == [second.number]


def test_a_request_that_brought_an_attached_log_has_still_helped_once_the_issue_is_closed(github, repo, bot, report):
    report().comment("reporter", "That did not help.")
    issue = report(NO_LOG)
    issue.comment("reporter", github.attach("build.log", missing_header().split("```")[1]))
    bot.catch_up()
    assert "| `log-request` | 1 | 1 | 0 | 0 |" in section(repo, "The last 30 days")
    issue.close("maintainer")
    bot.catch_up()
    assert "| `log-request` | 1 | 1 | 0 | 0 |" in section(repo, "The last 30 days")
