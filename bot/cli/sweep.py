"""`buildmedic sweep`: the daily stale sweep, now."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from bot.cli.repositories import checked_name
from bot.github.errors import GitHubError, Gone, NotFound, Unauthorized
from bot.github.visit import VisitOutcome
from bot.github.work import RefreshInbox, VisitThread
from bot.service.jobs import Job
from bot.service.on_demand import Sweep
from bot.service.operator_settings import read_settings
from bot.service.runner import Runner
from bot.settings.problem_messages import SetupError
from bot.store.database import open_database
from bot.store.records import Store
from bot.triage.actions import Action, AddLabels, PostComment, RemoveLabel


@click.command("sweep")
@click.option("--dry-run", is_flag=True, help="Show what would be done, and write nothing to GitHub.")
@click.argument("name", metavar="[OWNER/NAME]", type=checked_name, required=False)
def command(dry_run: bool, name: str | None) -> None:
    """Remind and close stale threads, in one repository or in all where the App is installed."""
    settings = read_settings(needs=("APP_ID", "PRIVATE_KEY"))
    engine = open_database(settings.database_url)
    click.get_current_context().call_on_close(engine.dispose)
    runner = Runner(settings.app(), Store(engine), settings.serves, model=settings.model)
    report = _SweepTable()
    try:
        with report.progress:
            sweep = Sweep(runner, engine, settings.writes_per_minute, report.wait)
            repositories = [sweep.repository(name)] if name else report.gather(sweep.installations(), sweep.expand)
            jobs = report.gather(repositories, sweep.expand)
            threads = [job for job in jobs if isinstance(job.work, VisitThread)]
            for job in report.track(threads, "Sweeping"):
                with report.alone(job):
                    report.add(job, sweep.visit(job, dry_run=dry_run))
            for job in (job for job in jobs if isinstance(job.work, RefreshInbox) and not dry_run):
                with report.alone(job):
                    sweep.refresh_inbox(job)
    except (Unauthorized, NotFound) as error:  # an unknown App is a 404
        raise SetupError(f"GitHub does not accept APP_ID with this private key ({error})") from error
    except GitHubError as error:
        raise SetupError(str(error)) from error
    finally:
        report.show()
    click.echo(
        f"{report.changed} of {len(threads)} checked threads {'would be ' * dry_run}changed; {report.failures} failed"
    )
    sys.exit(bool(report.failures))


class _SweepTable:
    def __init__(self) -> None:
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        console = Console(stderr=True, markup=False)
        self.progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
        self.table = Table("Thread", "Done", "Why", box=None)
        self.changed = self.failures = 0

    def track(self, jobs: list[Job], description: str) -> Iterator[Job]:
        yield from self.progress.track(jobs, description=description)

    def gather(self, jobs: list[Job], expand: Callable[[Job], list[Job]]) -> list[Job]:
        found = []
        for job in self.track(jobs, "Collecting"):
            with self.alone(job):
                found += expand(job)
        return found

    @contextmanager
    def alone(self, job: Job) -> Iterator[None]:
        """One failure does not stop the rest."""
        try:
            yield
        except Gone as error:
            self.table.add_row(_where(job), "skipped", str(error))
        except GitHubError as error:
            self.failures += 1
            self.table.add_row(_where(job), "FAILED", str(error))

    def wait(self, seconds: float, why: Exception) -> None:
        self.progress.console.print(f"Waiting {seconds:.0f} s: {why}")

    def add(self, job: Job, outcome: VisitOutcome | None) -> None:
        if outcome and outcome.actions:
            self.changed += 1
            done = ", ".join(map(_describe, outcome.actions)) + " (dry run)" * (not outcome.applied)
            self.table.add_row(_where(job), done, outcome.actions[0].reason)

    def show(self) -> None:
        if self.table.rows:
            Console(markup=False, emoji=False).print(self.table)


def _where(job: Job) -> str:
    number = f"#{job.work.number}" if isinstance(job.work, VisitThread) else ""
    return f"{job.repository}{number}" or f"installation {job.installation}"


def _describe(action: Action) -> str:
    match action:
        case PostComment():
            return "comment"
        case AddLabels(names):
            return f"add {' '.join(names)}"
        case RemoveLabel(name):
            return f"remove {name}"
    return type(action).__name__.lower()
