"""Each key under `features` turns off what it names. Sweeps and CI are tried beside their other tests."""

import pytest

from bot.settings.policy import FeatureSwitches
from bot.settings.problem_messages import PATH
from tests.reports import BURIED, NO_KNOWN_FIX, NO_LOG, QUESTION, missing_header


def report(body):
    return lambda repo: repo.open_issue("reporter", "Build fails", body)


def attached(repo):
    return report(f"The build fails: {repo.github.attach('build.log', missing_header())}")(repo)


def second(repo, *comments):
    first = report(NO_KNOWN_FIX)(repo)
    for comment in comments:
        first.comment("maintainer", comment)
    return report(NO_KNOWN_FIX)(repo)


def documented(repo):
    repo.commit_file("FAQ.md", f"# Old headers\n\n{NO_KNOWN_FIX}\n\nUpdate them.")
    return report(NO_KNOWN_FIX)(repo)


def commanded(repo):
    return report(QUESTION)(repo).comment("maintainer", "/help").issue


# feature: (what happens, the sign that the feature was at work)
SCENES = {
    "labels": (report(NO_KNOWN_FIX), "failure:"),
    "fixes": (report(missing_header()), "libhwloc-dev"),
    "log_requests": (report(NO_LOG), "2>&1"),
    "causes": (report(BURIED), "tail_seq"),
    "attachments": (attached, "hwloc"),
    "notes": (report(QUESTION), "the viewer"),
    "docs": (documented, "FAQ.md"),
    "earlier_issues": (lambda repo: second(repo, "Fixed in v0.14, please upgrade."), "#1"),
    "remembered_answers": (lambda repo: second(repo, "/remember Update the headers."), "Update the headers."),
    "commands": (commanded, "/duplicate"),
    "config_check": (lambda repo: repo.open_pull("contributor", files={PATH: "dry: 1"}), "dry"),
}


def test_every_feature_is_tried():
    assert {*SCENES, "ci", "sweeps", "inbox"} == set(FeatureSwitches.__struct_fields__)


@pytest.mark.parametrize("on", [True, False])
@pytest.mark.parametrize("feature", SCENES)
def test_a_feature_works_only_while_it_is_on(repo, bot, configure, feature, on):
    configure(features={feature: on}, notes=[{"id": "csv", "pattern": "CSV", "text": "Ask the viewer."}])
    play, sign = SCENES[feature]
    thread = play(repo)
    bot.catch_up()
    assert any(sign in text for text in (*thread.labels, *(comment.body for comment in thread.bot_comments))) == on


def test_turning_labels_off_takes_none_away(repo, bot, configure):
    issue = report(NO_KNOWN_FIX)(repo)
    bot.catch_up()
    configure(features={"labels": False})
    issue.comment("bystander", "Same here")
    bot.catch_up()
    assert issue.labels == ["failure:compile-error"]


def test_no_answer_is_promised_while_remembered_answers_are_off(repo, bot, configure):
    configure(features={"remembered_answers": False})
    command = report(NO_KNOWN_FIX)(repo).comment("maintainer", "/remember Update.")
    bot.catch_up()
    assert "turned off" in command.issue.bot_comments[0].body
