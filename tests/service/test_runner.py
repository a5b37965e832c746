import pytest

from bot.github.app.auth import App
from bot.github.work import RefreshInbox
from bot.service.jobs import Job, Redeliver, Round
from bot.service.runner import Runner
from tests.reports import NO_LOG


@pytest.fixture
def run(bot):
    def run(work):
        bot.queue.append(Job(key="k", work=work))
        bot.work()

    return run


def miss(github, status=0):
    for delivery in github.webhooks.take():
        delivery.status_code = status


def test_only_missed_deliveries_are_asked_for_and_each_once(github, repo, bot):
    miss(github, 202)
    issues = []
    for status in (0, 503, 401, 202, 400):
        issues.append(repo.open_issue("reporter", "Build fails", NO_LOG))
        miss(github, status)
    job = Job(key="k", work=Redeliver())
    [recheck] = bot.runner.run(job)
    miss(github)
    [recheck] = bot.runner.run(recheck)
    again = github.webhooks.take()
    assert [delivery.payload["issue"]["number"] for delivery in again] == [1, 2, 3]
    for delivery in again:
        delivery.status_code = 202
    assert (bot.runner.run(recheck), github.webhooks.take()) == ([], [])


def test_a_failed_request_for_a_delivery_is_made_again_however_much_later(github, repo, bot):
    miss(github, 202)
    first, second = (repo.open_issue("reporter", "Build fails", NO_LOG) for _ in range(2))
    miss(github)
    github.advance(hours=5)
    github.faults.fail("POST */attempts")
    bot.runner.run(Job(key="k", work=Redeliver()))
    bot.catch_up()
    assert (first.labels, bool(second.labels)) == ([], True)
    github.advance(hours=5)
    bot.runner.run(Job(key="k", work=Redeliver()))
    bot.catch_up()
    assert first.labels == second.labels


def test_a_long_list_of_deliveries_is_read_to_its_end_though_pages_fail(github, repo, bot):
    issue = repo.open_issue("reporter", "Build fails", NO_LOG)
    miss(github)
    for _ in range(500):
        github.webhooks.emit("ping", {})
    miss(github, 200)
    fault = github.faults.fail("GET */deliveries", rate=0.4)
    bot.runner.run(Job(key="k", work=Redeliver()))
    bot.catch_up()
    assert fault.hits and issue.labels


def test_a_github_without_these_endpoints_is_harmless(github, repo, bot, run):
    github.faults.switch_off("GET /app/hook/deliveries")
    github.faults.switch_off("GET /installation/repositories")
    run(Redeliver()), run(Round("catch-up"))
    assert (bot.queue, github.writes) == ([], 0)


def test_catching_up_looks_at_the_last_three_days_of_served_owners(github, repo, bot, run):
    stranger, suspended = github.add_repo("stranger/tool"), github.add_repo("asleep/tool")
    old = repo.open_issue("reporter", "Build fails", NO_LOG)
    github.advance(days=4)
    recent, *others = (each.open_issue("reporter", "Build fails", NO_LOG) for each in (repo, stranger, suspended))
    suspended.installation.suspend()
    github.advance(days=2)
    bot.runner.serves = lambda owner: owner != "stranger"
    run(Round("catch-up"))
    assert [len(issue.bot_comments) for issue in (recent, old, *others)] == [1, 0, 0, 0]


def test_a_sweep_is_a_job_for_each_repository_and_then_for_each_due_thread(github, repo, bot):
    other = github.add_repo("acme/tracer")
    issues = [each.open_issue("reporter", "Build fails", NO_LOG) for each in (repo, repo, other)]
    bot.catch_up()
    github.advance(days=15)
    [installation] = bot.runner.run(Job(key="k", work=Round("sweep")))
    repositories = bot.runner.run(installation)
    threads = [bot.runner.run(job) for job in repositories]
    assert [[job.sweeping for job in jobs[:-1]] for jobs in threads] == [[True, True], [True]]
    assert [jobs[-1].work for jobs in threads] == [RefreshInbox("daily")] * 2
    bot.queue += threads[0] + threads[1]
    bot.work()
    assert all("stale" in issue.labels for issue in issues)


def test_a_repository_added_later_keeps_its_backlog_asleep(github, repo, bot):
    github.advance(days=10)
    late = github.add_repo("acme/tracer", installed=False)
    old = late.open_issue("reporter", "Build fails", NO_LOG)
    github.advance(days=1)
    github.install(late)
    new = late.open_issue("reporter", "Build fails", NO_LOG)
    old.comment("bystander", "Same here")
    bot.catch_up()
    assert (len(old.bot_comments), len(new.bot_comments)) == (0, 1)


def test_an_addition_that_is_redelivered_counts_from_when_it_was_first_sent(github, repo, bot):
    miss(github, 202)
    github.advance(days=10)
    issue = github.add_repo("acme/tracer").open_issue("reporter", "Build fails", NO_LOG)
    miss(github)
    github.advance(days=1)
    bot.runner.run(Job(key="k", work=Redeliver()))
    bot.catch_up()
    assert len(issue.bot_comments) == 1


def test_every_replica_signs_in_again_after_an_installation_changes(github, repo, bot):
    bot.catch_up()
    replica = Runner(App(bot.app.api.server, str(github.app_id), github.private_key), bot.store)
    job = Job(key="k", work=Round("sweep"), installation=repo.installation.id, repository_id=repo.id)

    def credential():
        with replica.repository(job) as repository:
            return repository.api

    first = credential()
    assert credential() is first
    github.add_repo("acme/tracer")
    bot.catch_up()
    assert credential() is not first
