"""Doing a piece of work, in the App and in the Action alike."""

from typing import assert_never

from msgspec import Struct

from bot.github.config_notice import owes_notice, refresh_config
from bot.github.inbox.refreshing import owes_refresh, refresh_inbox
from bot.github.repository import Repository
from bot.github.visit import VisitOutcome, visit
from bot.github.work import ChangedConfig, FinishedRun, RefreshInbox, VisitThread, Work
from bot.github.workflow_runs import pulls_of


class Result(Struct, frozen=True):
    outcome: VisitOutcome | None = None
    next_work: tuple[Work, ...] = ()  # to be queued, so that all writes to a thread take turns


def do(repository: Repository, work: Work) -> Result:
    match work:
        case VisitThread():
            outcome = visit(repository, work)
            notice = (ChangedConfig(),) if owes_notice(repository) else ()
            is_listed = not (outcome and (outcome.case.thread.pull or outcome.case.thread.is_inbox))
            return Result(outcome, (*notice, *(_refresh(repository, work.number) if is_listed else ())))
        case FinishedRun():
            return Result(next_work=pulls_of(repository, work))
        case ChangedConfig():
            refresh_config(repository)
            return Result(next_work=_refresh(repository))
        case RefreshInbox():
            return Result(next_work=refresh_inbox(repository, work))
        case _:
            assert_never(work)


def _refresh(repository: Repository, number: int | None = None) -> tuple[RefreshInbox, ...]:
    return (RefreshInbox(),) if owes_refresh(repository, number) else ()
