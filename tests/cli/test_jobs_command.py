import sqlalchemy as sa
from click.testing import CliRunner

from bot.cli import main
from bot.github.work import VisitThread, WorkItem
from bot.service.jobs import Job
from bot.service.queue import Queue
from bot.store.database import is_sqlite


class Novelty(WorkItem, frozen=True, tag="novelty"):
    pass


def test_a_job_of_a_newer_release_does_not_hold_up_the_others(engine, database_url):
    queue = Queue(engine)
    queue.add(
        Job(key="first", work=VisitThread(1)), Job(key="newer", work=Novelty()), Job(key="last", work=VisitThread(2))
    )
    with engine.begin() as connection:
        table = "workflow_status" if is_sqlite(engine) else "dbos.workflow_status"
        connection.execute(sa.text(f"UPDATE {table} SET status = 'ERROR'"))
    result = CliRunner().invoke(main, ["jobs", "retry", "--all"], env={"DATABASE_URL": database_url})
    assert sorted(result.stdout.splitlines()) == ["first queued again", "last queued again"]
    assert result.exit_code == 1 and "a newer release stored newer" in result.stderr
    assert ([failure.id for failure in queue.failures()], queue.depth()["ready"]) == (["newer"], 2)
