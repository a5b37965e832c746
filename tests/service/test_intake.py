import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.github.work import VisitThread
from bot.service.intake import Intake
from bot.service.jobs import Job, Redeliver
from tests.processes import wait_until


def test_deliveries_that_arrive_during_a_commit_share_the_next_and_wait_for_it(bot):
    jobs, commits, disk = [Job(key=str(number), work=VisitThread(number)) for number in range(5)], [], threading.Event()
    intake = Intake(lambda job: (commits.append(job), disk.wait()))
    with ThreadPoolExecutor(len(jobs)) as threads:
        answers = [threads.submit(intake.store, jobs[0])]
        wait_until(lambda: commits)
        answers += [threads.submit(intake.store, job) for job in jobs[1:]]
        wait_until(lambda: intake._waiting.qsize() == 4)
        answered_early = any(answer.done() for answer in answers)
        disk.set()
    alone, batch = commits
    assert not answered_early
    assert {alone, *bot.runner.run(batch)} == set(jobs)


def test_a_failed_commit_fails_its_delivery_and_is_followed_by_a_look_for_it():
    commits = []

    def add(job):
        commits.append(job)
        if len(commits) == 1:
            raise OSError("disk full")

    with pytest.raises(OSError, match="disk full"):
        Intake(add).store(Job(key="a", work=VisitThread(1)))
    assert wait_until(lambda: commits[1:])[0].work == Redeliver()
