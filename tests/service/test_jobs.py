from datetime import UTC, datetime
from typing import get_args

import msgspec
import pytest

from bot.github.work import ChangedConfig, FinishedRun, RefreshInbox, VisitThread, Work
from bot.service.jobs import Batch, ChangedInstallation, Chore, Job, Redeliver, RemovedIssue, Round, UpdateIndex
from bot.service.queue import lane
from bot.triage.inbox.ticks import Tick

# As released. Queues out there hold these, so add to the list and change nothing in it.
STORED = [
    ('{"kind":"thread","number":7,"is_pull":true,"sweeping":true}', VisitThread(7, is_pull=True, sweeping=True)),
    (
        '{"kind":"thread","number":7,"edited_at":"2025-01-31T00:00:00Z"}',
        VisitThread(7, edited_at=datetime(2025, 1, 31, tzinfo=UTC)),
    ),
    ('{"kind":"round","purpose":"catch-up"}', Round("catch-up")),
    ('{"kind":"run","head_sha":"abc","head":"fork:fix"}', FinishedRun("abc", "fork:fix")),
    ('{"kind":"config"}', ChangedConfig()),
    ('{"kind":"thread","number":7,"ticked":"ab"}', VisitThread(7, ticked="ab")),
    (
        '{"kind":"inbox","occasion":"edited","number":8,"ticks":[{"number":7,"key":"ab"}],"ticked_by":"me"}',
        RefreshInbox("edited", 8, (Tick(7, "ab"),), "me"),
    ),
    ('{"kind":"installation","added":[5]}', ChangedInstallation((5,))),
    ('{"kind":"round","purpose":"sweep"}', Round("sweep")),
    ('{"kind":"redeliver","rechecks":0}', Redeliver(0)),
    (
        '{"kind":"batch","jobs":[{"version":1,"key":"j","work":{"kind":"config"},"received_at":2.5}]}',
        Batch((Job(key="j", work=ChangedConfig(), received_at=2.5),)),
    ),
    ('{"kind":"installation","removed":[5],"uninstalled":true}', ChangedInstallation(removed=(5,), uninstalled=True)),
    ('{"kind":"round","purpose":"index"}', Round("index")),
    ('{"kind":"index","files_changed":true}', UpdateIndex(files_changed=True)),
    ('{"kind":"removed-issue","number":7}', RemovedIssue(7)),
]


@pytest.mark.parametrize(("text", "work"), STORED)
def test_the_stored_form_stays_as_released(text, work):
    where = '"installation":1,"repository_id":2,"repository":"a/b","delivery":"d","received_at":1.5'
    stored = f'{{"version":1,"key":"k","work":{text},{where}}}'
    job = Job(key="k", work=work, installation=1, repository_id=2, repository="a/b", delivery="d", received_at=1.5)
    assert msgspec.json.decode(stored, type=Job) == job
    assert msgspec.json.encode(job).decode() == stored


def test_every_kind_has_a_stored_example():
    assert {type(work) for _, work in STORED} == set(get_args(Work | Chore))


def test_a_job_that_was_put_back_stays_as_released():
    counts = '"not_before":9.5,"put_back":3,"failures":2,"rate_limits":1'
    stored = f'{{"version":1,"key":"k","work":{{"kind":"config"}},{counts}}}'
    job = msgspec.json.decode(stored, type=Job)
    assert (job.id, job.not_before, job.failures, job.rate_limits) == ("k.3", 9.5, 2, 1)


def test_lanes_stay_as_released_and_an_installation_has_few():
    lanes = [lane(Job(key="k", work=VisitThread(number), installation=1, repository_id=2)) for number in range(200)]
    assert lanes[:4] == ["1:1", "1:7", "1:5", "1:3"]
    assert len(set(lanes)) == 8


def test_a_retry_leads_to_the_same_next_jobs():
    job = Job(key="k", work=Round("sweep"))
    assert job.later(5).id != job.id
    assert job.later(5).next_job(VisitThread(1)) == job.next_job(VisitThread(1))
    assert job.next_job(VisitThread(1)).key != job.next_job(VisitThread(2)).key
