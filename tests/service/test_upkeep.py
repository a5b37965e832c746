import time

import pytest
from sqlalchemy.exc import OperationalError

from bot.service.queue import RunningJob
from bot.service.stuck_jobs import GRACE_SECONDS, LONGEST_RUN_SECONDS, Watch
from bot.service.upkeep import Upkeep, trouble

pytestmark = pytest.mark.usefixtures("pass_time")


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'buildmedic.sqlite'}"


def test_a_running_job_is_stuck_only_once_it_hangs(pass_time):
    watch, claims = Watch(), [RunningJob("job", "local", time.time())]
    with watch.running("job"):
        assert watch.stuck(claims) == []
        pass_time(LONGEST_RUN_SECONDS)
        assert watch.stuck(claims) == []
        pass_time(1)
        assert watch.stuck(claims) == ["job"]


def test_a_job_gets_a_moment_to_start_each_time_that_it_is_claimed(pass_time):
    watch, first = Watch(), RunningJob("job", "local", time.time())
    assert watch.stuck([first]) == []
    pass_time(GRACE_SECONDS)
    assert watch.stuck([first]) == ["job"]
    assert watch.stuck([RunningJob("job", "local", time.time())]) == []


def test_a_stuck_job_shows_in_health_until_it_is_taken_over(queue, monkeypatch, pass_time):
    def refuse(job_ids):
        raise OperationalError("UPDATE", {}, OSError("disk full"))

    claims = [RunningJob("job", "local", time.time())]
    monkeypatch.setattr(queue, "claims", lambda: claims)
    monkeypatch.setattr(queue, "restart", refuse)
    upkeep = Upkeep("local", queue, Watch())
    upkeep.take_over()
    pass_time(GRACE_SECONDS)
    with pytest.raises(OperationalError):
        upkeep.take_over()
    upkeep.beat()
    assert trouble(queue.engine) == "a job is stuck"
    claims.clear()
    upkeep.take_over()
    upkeep.beat()
    assert trouble(queue.engine) is None


def test_a_killed_workers_jobs_are_taken_over_well_within_ten_seconds(queue, monkeypatch, pass_time):
    taken_from = []
    monkeypatch.setattr(queue, "claims", lambda: [RunningJob("job", "killed", 0)])
    monkeypatch.setattr("dbos.DBOS.recover_workflows", lambda workers: taken_from.extend(workers) or [])
    Upkeep("killed", queue, Watch()).beat()
    for expected in ([], ["killed"]):
        pass_time(3)
        Upkeep("successor", queue, Watch()).take_over()
        assert taken_from == expected
