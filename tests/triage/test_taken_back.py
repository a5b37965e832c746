"""What a reporter edits out of their post leaves our comments too."""

import pytest

from bot.settings.problem_messages import PATH
from tests.reports import missing_header

RULE = {
    "id": "old-cache",
    "pattern": r"error: cache (?P<cache>\S+) has an old format",
    "type": "configure-error",
    "match": ["error: cache build/syms.db has an old format"],
    "fixes": [{"text": "Delete `{{ cache }}` and build again."}],
}


def report(cache, user="alice"):
    return f"The build fails:\n\n```\n/home/{user}/setup: error: cache {cache} has an old format\n```"


def all_said(issue):
    return "\n".join(comment.body for comment in issue.bot_comments)


@pytest.fixture
def answered(repo, bot, configure):
    def post(body):
        configure(rules=[RULE])
        issue = repo.open_issue("reporter", "Build fails", body)
        bot.catch_up()
        return issue

    return post


@pytest.mark.parametrize("state", ["open", "closed", "locked", "hidden", "broken config"])
def test_a_name_leaves_the_quote_and_the_fix(repo, bot, answered, state):
    issue = answered(report("moonshot/syms.db"))
    assert "Delete `moonshot/syms.db`" in all_said(issue)
    issue.edit("The build fails.")
    if state == "closed":
        issue.close("maintainer")
    elif state == "locked":
        issue.lock("maintainer")
    elif state == "hidden":
        issue.bot_comments[0].hide()
    elif state == "broken config":
        repo.commit_file(PATH, "rules: [")
        bot.lose_database()
    bot.catch_up()
    assert "moonshot" not in all_said(issue)
    assert "removed" in issue.bot_comments[0].body
    assert bot.redeliver_everything() == 0


def test_a_name_leaves_a_fix_that_a_maintainer_asked_for(bot, answered):
    issue = answered(report("moonshot"))
    issue.comment("maintainer", "/fix old-cache")
    bot.catch_up()
    assert "Delete `moonshot`" in issue.bot_comments[1].body
    issue.edit("The build fails.")
    bot.catch_up()
    assert "moonshot" not in all_said(issue)


def test_the_fix_stays_while_the_post_still_holds_its_name(bot, answered):
    issue = answered(report("moonshot"))
    issue.comment("maintainer", "I will look.")
    issue.edit(report("moonshot", user="me"))
    bot.catch_up()
    assert ("alice" in all_said(issue), "Delete `moonshot`" in all_said(issue)) == (False, True)
    issue.edit("The build fails.")
    bot.catch_up()
    assert "moonshot" not in all_said(issue)


@pytest.mark.parametrize("state", ["closed", "locked"])
def test_a_quote_stays_although_markup_stands_between_it_and_the_post(bot, answered, state):
    issue = answered(missing_header().replace("fatal error:", "\x1b[01;31mfatal error:\x1b[0m"))
    said = all_said(issue)
    issue.close("maintainer") if state == "closed" else issue.lock("maintainer")
    issue.comment("maintainer", "Done.")
    bot.catch_up()
    assert "fatal error: hwloc.h" in said
    assert all_said(issue) == said


def test_a_dry_run_in_a_broken_config_still_writes_nothing(repo, bot, answered):
    issue = answered(report("moonshot"))
    repo.commit_file(PATH, "dry_run: true\nrules: [")
    bot.lose_database()
    issue.edit("The build fails.")
    bot.catch_up()
    assert "moonshot" in all_said(issue)
