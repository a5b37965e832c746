import json

import pytest

from bot.github.api import Api, Server
from bot.github.config import read_policy
from bot.github.dispatch import do
from bot.github.errors import GitHubError, Unavailable
from bot.github.events import read_payload, work_for
from bot.github.repository import Repository
from bot.github.timeline import ACTIONS_BOT
from bot.github.work import ChangedConfig, VisitThread
from bot.service.jobs import Job, Round
from bot.settings.problem_messages import PATH
from bot.store.tables import SkippedThread
from tests.reports import NO_LOG, missing_header

RENAMED = "labels: {needs-log: waiting, 'failure:build': false}\n"
BROKEN = "labels: {needs-lgo: false}\n"


@pytest.fixture
def shared(github, repo):
    return github.add_repo("acme/.github", private=True)


def report(repo, bot):
    issue = repo.open_issue("reporter", "Build fails", NO_LOG)
    bot.catch_up()
    return issue


def push(repo, bot, text):
    repo.commit_file(PATH, text)
    bot.catch_up()


def push_unheard(repo, text):
    repo.commit_file(PATH, text)
    repo.github.webhooks.take()


def notices(repo):
    return [issue for issue in repo.issues.values() if issue.author == repo.github.bot_login]


def job(repo, work):
    return Job(key="", work=work, installation=repo.installation.id, repository_id=repo.id, repository=repo.full_name)


def test_a_push_takes_effect_at_once_and_other_branches_do_not(repo, bot):
    repo.commit_file(PATH, RENAMED, branch="draft")
    assert report(repo, bot).labels == ["failure:build", "needs-log"]
    push(repo, bot, RENAMED)
    assert report(repo, bot).labels == ["waiting"]
    push(repo, bot, None)
    assert report(repo, bot).labels == ["failure:build", "needs-log"]


def test_the_owners_file_lies_beneath_and_its_push_reaches_every_repository(repo, shared, bot):
    push(repo, bot, "labels: {needs-log: ours}")
    assert report(repo, bot).labels == ["failure:build", "ours"]
    push(shared, bot, RENAMED)
    assert report(repo, bot).labels == ["ours"]


def test_a_warm_visit_reads_no_file(repo, shared, bot, github):
    push(shared, bot, "features: {ci: false}")
    push(repo, bot, RENAMED)
    report(repo, bot)
    github.reset_calls()
    assert report(repo, bot).labels == ["waiting"]
    assert not [call for call in github.calls if "/contents/" in call.path]
    assert len(github.calls) <= 5


def test_a_lost_push_is_made_up_for_within_an_hour(repo, bot, github):
    report(repo, bot)
    push_unheard(repo, RENAMED)
    github.advance(minutes=59)
    assert "waiting" not in report(repo, bot).labels
    github.advance(minutes=2)
    assert report(repo, bot).labels == ["waiting"]


@pytest.mark.parametrize(("status", "error"), [(502, Unavailable), (403, GitHubError)])
@pytest.mark.parametrize("name", ["profiler", ".github"])
def test_only_a_404_means_no_file(repo, bot, github, name, status, error):
    push_unheard(repo, RENAMED)
    github.faults.fail(f"GET */{name}/contents/*", status)
    with pytest.raises(error):
        report(repo, bot)
    assert github.writes == 0
    bot.work()
    assert repo.issues[1].labels == ["waiting"]


@pytest.mark.parametrize(
    ("fields", "is_stored"),
    [
        ({"commits": [{"modified": ["README.md"]}]}, False),
        ({"commits": [{"modified": ["README.md"]}, {"removed": [PATH]}]}, True),
        ({"commits": [{"added": [PATH]}], "ref": "refs/tags/main"}, False),
        ({"commits": [{"added": [PATH]}], "sender": {"login": "renovate[bot]"}}, True),
        ({"commits": [{"modified": ["README.md"]}], "forced": True}, True),
        ({"commits": [{"modified": ["README.md"]}] * 2048}, True),
        ({"commits": [{"id": "as an Action gets it"}]}, True),
        ({"commits": []}, True),
    ],
)
def test_which_pushes_are_stored(fields, is_stored):
    push = {"ref": "refs/heads/main", "repository": {"id": 1, "full_name": "a/b", "default_branch": "main"}, **fields}
    assert work_for("push", read_payload(json.dumps(push))) == (ChangedConfig() if is_stored else None)


def test_a_broken_file_leaves_the_last_good_one_in_force_until_it_is_mended(repo, bot):
    push(repo, bot, RENAMED)
    push(repo, bot, BROKEN)
    [notice] = notices(repo)
    assert f'{PATH}:1: unknown key "needs-lgo"' in notice.body
    assert report(repo, bot).labels == ["waiting"]

    push(repo, bot, "\nerror: 'fatal error: hwloc.h: No such file or directory")
    assert notices(repo) == [notice]
    assert f"{PATH}:2:" in notice.body
    assert bot.redeliver_everything(wipe=True) == 0

    push(repo, bot, "labels: {'failure:build': false}")
    assert (notice.state, notice.labels, notice.comments) == ("closed", [], [])
    assert report(repo, bot).labels == ["needs-log"]
    push(repo, bot, BROKEN)
    assert [issue.state for issue in notices(repo)] == ["closed", "open"]


@pytest.mark.parametrize(
    "files", [{PATH: BROKEN}, {PATH: "#" * 2**21}, {f"{PATH}/inside": ""}], ids=["typo", "huge", "folder"]
)
def test_the_defaults_are_no_last_good_file(repo, bot, github, files):
    report(repo, bot)
    for path, text in files.items():
        repo.commit_file(path, text)
    github.advance(hours=2)
    issue = report(repo, bot)
    assert (issue.labels, issue.comments) == ([], [])
    [notice] = notices(repo)
    assert "does nothing" in notice.body


def test_the_notice_is_not_taken_for_a_report(repo, bot):
    push(repo, bot, RENAMED)
    push(repo, bot, BROKEN)
    [notice] = notices(repo)
    notice.comment("bystander", missing_header())
    bot.catch_up()
    assert (notice.labels, notice.bot_comments) == ([], [])


def test_visits_leave_the_notice_to_jobs_that_take_turns(repo, bot, github):
    push_unheard(repo, BROKEN)
    numbers = [repo.open_issue("reporter", "Build fails", NO_LOG).number for _ in range(2)]
    first, second = (bot.runner.run(job(repo, VisitThread(number)))[0] for number in numbers)
    assert github.writes == 0
    assert first.subject == second.subject
    bot.queue += [first, second]
    bot.work()
    assert len(notices(repo)) == 1


def test_a_notice_whose_answer_was_lost_is_not_posted_again(repo, bot, github):
    github.faults.fail("POST */issues", after=True)
    with pytest.raises(Unavailable):
        push(repo, bot, BROKEN)
    bot.work()
    assert len(notices(repo)) == 1


def test_closing_the_notice_is_final_for_that_version_and_a_copy_counts_for_nothing(repo, bot):
    push(repo, bot, BROKEN)
    [notice] = notices(repo)
    notice.close("maintainer")
    copy = repo.open_issue("stranger", notice.title, notice.body)
    assert bot.redeliver_everything(wipe=True) == 0
    push(repo, bot, "dry: 1")
    assert [issue.state for issue in notices(repo)] == ["closed", "open"]
    assert copy.state == "open"


def test_without_an_issue_tracker_the_notice_is_tried_once(repo, bot, github):
    repo.has_issues = False
    push(repo, bot, BROKEN)
    github.reset_calls()
    repo.open_pull("contributor")
    bot.catch_up()
    assert github.writes == 0


@pytest.mark.parametrize(
    "versions",
    [
        ["dry_run: true", BROKEN],
        [f"dry_run: true\n{BROKEN}"],
        [RENAMED, "labels: {\ndry_run: yes"],
        [RENAMED, "dry-run: true"],
    ],
)
def test_a_dry_run_writes_nothing_about_a_broken_file(repo, bot, github, versions):
    for text in versions:
        push(repo, bot, text)
    report(repo, bot)
    assert github.writes == 0


def test_reading_a_policy_never_writes(repo, bot, github):
    push_unheard(repo, BROKEN)
    with bot.runner.repository(job(repo, ChangedConfig())) as repository:
        assert read_policy(repository) is None
    assert github.writes == 0


def test_the_owners_broken_file_is_told_once_at_its_source(repo, shared, bot):
    push(shared, bot, RENAMED)
    report(repo, bot)
    push(shared, bot, "secret_chip: 1")
    push(repo, bot, "labels: {needs-log: ours}")
    assert report(repo, bot).labels == ["ours"]
    assert bot.redeliver_everything(wipe=True) == 0
    assert "secret_chip" in notices(shared)[0].body
    assert not notices(repo)


def test_where_it_cannot_be_told_there_it_is_not_quoted(repo, shared, bot):
    shared.has_issues = False
    push(shared, bot, "secret_chip: 1")
    assert report(repo, bot).labels == []
    [notice] = notices(repo)
    assert "secret_chip" not in notice.body


def test_a_workflow_with_no_memory_and_a_token_for_one_repository_tells_once(repo, shared, github):
    def run():
        token = github.actions_token(repo)
        api = Api(Server(github.url), lambda: token)
        repository = Repository(api=api, id=repo.id, name=repo.full_name, bot=ACTIONS_BOT, installed_at=github.now())
        do(repository, ChangedConfig())
        return [issue.state for issue in repo.issues.values()]

    shared.commit_file(PATH, BROKEN)
    assert run() == []
    repo.commit_file(PATH, BROKEN)
    assert run() == run() == ["open"]
    repo.commit_file(PATH, RENAMED)
    assert run() == ["closed"]


def test_a_pull_request_that_breaks_the_file_gets_one_comment(repo, bot):
    pull = repo.open_pull("contributor", files={PATH: BROKEN})
    bot.catch_up()
    [comment] = pull.bot_comments
    assert 'did you mean "needs-log"' in comment.body
    assert bot.redeliver_everything(wipe=True) == 0

    pull.push({PATH: "\nproject: 'nothing'"})
    bot.catch_up()
    assert f"{PATH}:2:" in comment.body
    pull.push({PATH: RENAMED})
    bot.catch_up()
    assert "fixed" in comment.body
    assert (pull.bot_comments, pull.labels, notices(repo)) == ([comment], [], [])
    assert "waiting" not in report(repo, bot).labels


@pytest.mark.parametrize("files", [{PATH: RENAMED}, {PATH: None}, {"docs/buildmedic.yml": BROKEN}])
def test_a_sound_change_gets_no_comment(repo, shared, bot, files):
    push(shared, bot, "rules: [{id: ours, pattern: boom}]")
    push(repo, bot, "dry_run: false")
    pulls = [repo.open_pull("contributor", files=each) for each in (files, {PATH: "rules: [{id: ours, enabled: no}]"})]
    bot.catch_up()
    assert [pull.bot_comments for pull in pulls] == [[], []]


def test_the_check_can_be_turned_off_and_its_comment_deleted(repo, bot):
    deleted = repo.open_pull("contributor", files={PATH: BROKEN})
    bot.catch_up()
    deleted.bot_comments[0].delete("maintainer")
    deleted.push({PATH: "dry: 1"})
    bot.catch_up()
    push(repo, bot, "features: {config_check: false}")
    unchecked = repo.open_pull("contributor", files={PATH: BROKEN})
    bot.catch_up()
    assert deleted.bot_comments == unchecked.bot_comments == []


@pytest.mark.parametrize(
    ("text", "comments"),
    [("features: {config_check: true}", 1), ("# config_check: false", 1), ("features: {config_check: false}", 0)],
)
def test_under_a_broken_file_only_a_clear_no_turns_the_check_off(repo, bot, text, comments):
    push(repo, bot, f"{BROKEN}{text}\n")
    pull = repo.open_pull("contributor", files={PATH: "dry: 1"})
    bot.catch_up()
    assert len(pull.bot_comments) == comments


@pytest.mark.parametrize("where", ["repo", "shared"])
def test_an_issue_opened_under_a_broken_file_is_answered_once_that_is_fixed(request, repo, bot, where):
    source = request.getfixturevalue(where)
    push(source, bot, BROKEN)
    issue = report(repo, bot)
    push(source, bot, BROKEN + "# still broken")
    assert issue.bot_comments == []
    push(source, bot, RENAMED)
    assert (len(issue.bot_comments), issue.labels) == (1, ["waiting"])
    assert bot.store.find(SkippedThread) == []


def test_the_sweep_answers_it_if_the_fix_went_unheard(github, repo, bot):
    push(repo, bot, BROKEN)
    issue = report(repo, bot)
    push_unheard(repo, RENAMED)
    github.advance(days=1)
    bot.queue.append(job(repo, Round("sweep")))
    bot.work()
    assert len(issue.bot_comments) == 1


def test_the_files_text_stays_text(repo, bot):
    pull = repo.open_pull("contributor", files={PATH: '"\\n````\\n/close @maintainer #1": 1'})
    bot.catch_up()
    before, quoted, after = pull.bot_comments[0].body.split("`````")
    assert "@maintainer" in quoted
    assert "@" not in before + after
    assert "\n/close" not in quoted


def test_a_file_that_github_still_served_after_the_push_is_not_kept_for_long(github, repo, bot):
    report(repo, bot)
    bot.runner.run(job(repo, ChangedConfig()))  # the event has come before the new file shows
    push_unheard(repo, RENAMED)
    github.advance(minutes=2)
    assert report(repo, bot).labels == ["waiting"]
