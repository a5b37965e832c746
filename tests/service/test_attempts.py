import errno
import logging
import time

import pytest

from bot.github.api import Server
from bot.github.app.auth import App
from bot.github.retries import LATE_RETRY_SECONDS
from bot.github.work import VisitThread
from bot.service.attempts import RETRY_SECONDS, attempt
from bot.service.jobs import Batch, Job, JobFailed, Redeliver, UpdateIndex
from bot.service.json_logging import JsonFormatter
from bot.service.pacing import SETTLE_SECONDS, JobRun
from tests.reports import NO_LOG, missing_header


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'buildmedic.sqlite'}"


@pytest.fixture
def issue(repo):
    return repo.open_issue("reporter", "Build fails", NO_LOG)


@pytest.fixture
def job(repo, issue):
    where = {"installation": repo.installation.id, "repository_id": repo.id, "repository": repo.full_name}
    return Job(key="k", work=VisitThread(issue.number), **where)


@pytest.fixture
def run(bot, engine):
    """Leaves out the job that starts to fill the index."""

    def once(job):
        jobs = attempt(job, bot.runner, JobRun(engine, job, 60))
        return [each for each in jobs if not isinstance(each.work, UpdateIndex)]

    return once


def test_after_a_lost_answer_nothing_is_read_until_the_write_has_settled(github, issue, job, run, pass_time):
    github.faults.drop("POST */comments", after=True)
    [retry] = run(job)
    github.reset_calls()
    [retry] = run(retry)
    assert (github.calls, retry.failures) == ([], 1)
    pass_time(SETTLE_SECONDS)
    assert run(retry) == []
    assert (len(issue.bot_comments), issue.labels) == (1, ["failure:build", "needs-log"])


def test_retries_back_off_and_then_the_job_is_kept(github, job, run, pass_time):
    github.faults.fail("GET */issues/1", times=100)
    for seconds in RETRY_SECONDS:
        [job] = run(job)
        assert seconds <= job.not_before - time.time() <= seconds * 1.25
    with pytest.raises(JobFailed, match="502"):
        run(job)


def test_a_rate_limit_puts_back_the_installations_jobs_without_calls(github, repo, job, run, pass_time):
    github.faults.secondary_limit(repo.installation, 300)
    [later] = run(job)
    github.reset_calls()
    [other] = run(job.next_job(VisitThread(2)))
    assert later.not_before == other.not_before == time.time() + 300
    assert (github.calls, later.failures) == ([], 0)


def test_a_limit_that_names_no_time_is_given_longer_and_longer(github, repo, job, run, pass_time):
    github.faults.secondary_limit(repo.installation, 3000, retry_after=False)
    for seconds in (60, 120):
        [job] = run(job)
        assert seconds <= job.not_before - time.time() <= seconds + 1
        pass_time(seconds)


def test_a_stated_minute_is_not_doubled(github, repo, job, run, pass_time):
    for _ in range(3):
        github.faults.secondary_limit(repo.installation, 60)
        [job] = run(job)
        assert 60 <= job.not_before - time.time() <= 63
        pass_time(63)


@pytest.fixture
def deliver(github, bot, run, pass_time):
    """Stores the last delivery, and works on it while time passes. Returns how many attempts that took."""

    def deliver(after_each=lambda: None):
        delivery = github.webhooks.take()[-1]
        bot.client.post("/webhook", data=delivery.body, headers=delivery.headers)
        attempts = 0
        while bot.queue:
            pass_time(max(0, bot.queue[0].not_before - time.time()))
            bot.queue += run(bot.queue.pop(0))
            attempts += 1
            after_each()
        return attempts

    return deliver


@pytest.mark.parametrize("lag", ["late_threads", "late_tokens"])
def test_an_issue_is_answered_though_github_is_some_seconds_behind(github, issue, deliver, lag):
    fault = getattr(github.faults, lag)(5)
    deliver()
    assert (fault.hits > 1, len(issue.bot_comments)) == (True, 1)


def test_a_command_is_run_though_the_first_read_lacks_it(issue, deliver):
    deliver()
    command = issue.comment("maintainer", "/close")
    issue.timeline.remove(command)
    deliver(after_each=lambda: command in issue.timeline or issue.timeline.append(command))
    assert issue.state == "closed"


def test_an_edit_is_read_though_the_first_read_lacks_it(github, issue, deliver):
    deliver()
    before = {"body": issue.body, "updated_at": issue.updated_at}
    github.advance(minutes=1)
    issue.edit(missing_header())
    late = [{"body": issue.body, "updated_at": issue.updated_at}]
    vars(issue).update(before)
    deliver(after_each=lambda: late and vars(issue).update(late.pop()))
    assert "libhwloc-dev" in issue.bot_comments[-1].body


def test_a_thread_that_never_appears_is_given_up(github, issue, deliver):
    github.faults.switch_off("GET */issues/1")
    assert deliver() == 1 + len(LATE_RETRY_SECONDS)


def test_a_full_disk_is_waited_out(bot, job, run):
    def write():
        raise OSError(errno.ENOSPC, "No space left on device")

    bot.runner.clock = write
    assert run(job)[0].failures == 1


def test_a_limit_on_the_app_itself_does_not_hold_up_stored_deliveries(github, job, run):
    github.faults.fail("GET /app/hook/deliveries", 429)
    assert run(Job(key="r", work=Redeliver()))[0].rate_limits == 1
    assert run(Job(key="b", work=Batch((job,)))) == [job]


@pytest.mark.parametrize(
    "end",
    [
        lambda issue: issue.repo.archive(),
        lambda issue: issue.lock("maintainer"),
        lambda issue: issue.delete("maintainer"),
        lambda issue: issue.transfer("maintainer", issue.github.add_repo("acme/other")),
        lambda issue: issue.repo.installation.suspend(),
        lambda issue: issue.repo.installation.uninstall(),
    ],
)
def test_a_dead_end_is_no_failure(issue, job, run, end):
    end(issue)
    assert (run(job), issue.bot_comments) == ([], [])


def test_a_wrong_app_id_is_not_taken_for_an_uninstall(github, bot, job, run):
    bot.runner.app = App(Server(github.url), "999", github.private_key)
    with pytest.raises(JobFailed, match="APP_ID"):
        run(job)


def test_a_bug_is_kept_and_logged_without_the_text_that_it_choked_on(bot, job, run, caplog):
    bot.runner.clock = lambda: int(NO_LOG)
    with caplog.at_level(logging.ERROR), pytest.raises(JobFailed, match="ValueError") as failure:
        run(job)
    line = JsonFormatter().format(caplog.records[-1])
    assert "test_attempts.py" in line
    assert "build script" not in line + str(failure.value)
