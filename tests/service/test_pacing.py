import itertools
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.github.work import VisitThread
from bot.service.jobs import Job
from bot.service.pacing import SETTLE_SECONDS, JobRun, NotYet, prune

pytestmark = pytest.mark.usefixtures("pass_time")


@pytest.fixture
def turn(engine):
    numbers = itertools.count(100)

    def begin(number=None, *, installation=1, per_minute=60, sweeping=False):
        job = Job(key="k", work=VisitThread(number or next(numbers), sweeping=sweeping), installation=installation)
        turn = JobRun(engine, job, per_minute)
        turn.begin()
        return turn

    return begin


@pytest.fixture
def wait_to_write(turn):
    def write(count, *number, **options):
        try:
            turn(*number, **options).reserve_writes(count)
        except NotYet as wait:
            return wait.seconds
        return 0

    return write


def test_a_minutes_writes_may_come_at_once_but_no_more(wait_to_write, pass_time):
    assert wait_to_write(20) == 0
    pass_time(10)
    assert [wait_to_write(40), wait_to_write(1), wait_to_write(1, installation=2)] == [0, 50, 0]
    pass_time(50)
    assert [wait_to_write(20), wait_to_write(1)] == [0, 10]


def test_once_paced_other_jobs_do_not_even_read(wait_to_write, turn):
    wait_to_write(60), wait_to_write(1)
    with pytest.raises(NotYet):
        turn()


def test_a_visit_larger_than_the_limit_gets_a_minute_to_itself(wait_to_write, pass_time):
    assert [wait_to_write(5, per_minute=2), wait_to_write(5, per_minute=2)] == [0, 60]
    pass_time(60)
    assert wait_to_write(5, per_minute=2) == 0


def test_zero_turns_pacing_off(wait_to_write):
    assert [wait_to_write(300, per_minute=0, sweeping=True) for _ in range(2)] == [0, 0]


def test_replicas_cannot_overspend_together(wait_to_write):
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(wait_to_write, [7] * 24)).count(0) == 8


def test_sweeps_keep_to_their_hourly_share_and_never_delay_a_first_reply(engine, wait_to_write, pass_time):
    swept = 0
    for _ in range(59):
        while not wait_to_write(2, sweeping=True):
            swept += 2
        assert wait_to_write(5) == 0
        pass_time(60)
        prune(engine, time.time())
    assert 220 <= swept <= 250
    pass_time(60)
    assert wait_to_write(2, sweeping=True) == 0


def test_a_pause_holds_one_installation_and_is_never_shortened(turn, wait_to_write):
    first, second = turn(), turn()
    first.pause_installation(600)
    second.pause_installation(5)
    assert [wait_to_write(1), wait_to_write(1, installation=2)] == [600, 0]


@pytest.mark.parametrize("ending", ["killed", "timed out"])
def test_a_thread_is_not_read_while_a_write_may_still_land(turn, wait_to_write, pass_time, ending):
    writer = turn(7)
    writer.reserve_writes(1)
    if ending == "timed out":
        pass_time(15)
        writer.end(settled=False)
    assert [wait_to_write(1, 7), wait_to_write(1, 8)] == [SETTLE_SECONDS, 0]
    pass_time(SETTLE_SECONDS)
    assert wait_to_write(1, 7) == 0


def test_a_worker_wrongly_taken_for_dead_cannot_write_after_its_successor(turn, wait_to_write):
    frozen, successor = turn(7), turn(7)
    successor.reserve_writes(1)
    successor.end(settled=True)
    with pytest.raises(NotYet, match="another worker"):
        frozen.reserve_writes(1)
    assert wait_to_write(1, 7) == 0
