"""`buildmedic inbox`: a repository's inbox in the terminal, or as a web page."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial

import click
from rich.console import Console
from rich.padding import Padding
from rich.table import Table

from bot.cli.repositories import checked_name
from bot.github.api import Api
from bot.github.api_fields import Repo
from bot.github.config import read_policy
from bot.github.errors import GitHubError, NotFound, Unauthorized
from bot.github.inbox.rereading import read_inbox
from bot.github.repository import Repository
from bot.github.retries import Retrier
from bot.github.timeline import ACTIONS_BOT
from bot.service.on_demand import Sweep
from bot.service.operator_settings import checked_token, read_settings, read_variables
from bot.service.runner import Runner
from bot.settings.policy import Policy
from bot.settings.problem_messages import PATH, SetupError
from bot.store.database import open_database
from bot.store.records import Store
from bot.triage.gate import in_words
from bot.triage.inbox.entries import ThreadEntry
from bot.triage.inbox.issue_body import distrust_in_words, totals_in_words, wait_in_words
from bot.triage.inbox.overview import RECENT, Overview
from bot.triage.quoting import visible
from bot.web.inbox_page import inbox_page


@click.command("inbox")
@click.option("--html", is_flag=True, help="Print a web page with charts; save it with `> inbox.html`.")
@click.argument("name", metavar="OWNER/NAME", type=checked_name)
def command(html: bool, name: str) -> None:
    """Show a repository's drafts, the threads that need a person, and how often the replies helped.

    It needs the App's credentials or GITHUB_TOKEN, and writes nothing to GitHub.
    """
    retrier = Retrier(0, on_wait=_announce_wait)
    try:
        with _opened(name, retrier) as repository:
            if not (policy := retrier.run(partial(read_policy, repository))):
                raise SetupError(f"{PATH} of {name} has problems; `buildmedic check` names them")
            found = retrier.run(partial(read_inbox, repository, policy))
    except Unauthorized as error:
        raise SetupError(f"GitHub does not accept the credentials ({error})") from error
    except NotFound as error:
        raise SetupError(f"{name} is not a repository whose issues these credentials can see") from error
    except GitHubError as error:
        raise SetupError(f"cannot read {name}: {error}") from error
    if html:
        issues_url = f"{repository.api.server.web_url}/{repository.name}/issues"
        click.echo(inbox_page(repository.name, issues_url, found, policy).encode())
    else:
        _show(found, policy)


def _announce_wait(seconds: float, why: Exception) -> None:
    click.echo(f"Waiting {seconds:.0f} s: {why}", err=True)


@contextmanager
def _opened(name: str, retrier: Retrier) -> Iterator[Repository]:
    """As the App, with its database; or with a token, and no memory but the inbox's issue."""
    variables = read_variables()
    if variables.get("APP_ID"):
        settings = read_settings(variables, needs=("APP_ID", "PRIVATE_KEY"))
        engine = open_database(settings.database_url)
        click.get_current_context().call_on_close(engine.dispose)
        runner = Runner(settings.app(), Store(engine), settings.serves)
        with runner.repository(Sweep(runner, engine, 0, _announce_wait).repository(name)) as repository:
            yield repository
    elif token := variables.get("GITHUB_TOKEN"):
        api = Api(read_settings(variables, needs=()).server(), partial(checked_token, token))
        found = retrier.run(partial(api.get, f"/repos/{name}", Repo))
        since = datetime.now(UTC) - RECENT
        yield Repository(api=api, id=found.id, name=found.full_name, bot=ACTIONS_BOT, installed_at=since)
    else:
        raise SetupError("set APP_ID and PRIVATE_KEY, or a token: export GITHUB_TOKEN=$(gh auth token)")


def _show(found: Overview, policy: Policy) -> None:
    console = Console(markup=False, emoji=False, highlight=False)

    def title(message: str) -> str:
        """Only its first line: the rest is about the issue."""
        return visible(policy.say(message).partition("\n")[0].lstrip("# "))

    def heading(message: str, count: int) -> None:
        if count:
            console.print(f"\n{title(message)} ({count})", style="bold")

    def item(line: str, details: str = "") -> None:
        console.print(Padding(visible(line), (0, 2), expand=False))
        if details:
            console.print(Padding(visible(details), (1, 6), expand=False), style="dim")

    if not found.has_task:
        console.print("Nothing needs you right now.")
    heading("inbox_drafts", len(found.drafts))
    for entry, draft in found.drafts:
        item(f"{_thread(entry)}: {in_words(draft.reason)}", draft.text)
    heading("inbox_waits", len(found.waits))
    for entry, wait in found.waits:
        item(f"{_thread(entry)}: {wait_in_words(wait, policy)}")
    heading("inbox_solved", len(found.solved))
    for entry in found.solved:
        item(_thread(entry))
    heading("inbox_distrusted_rules", len(found.distrusted))
    for score in found.distrusted:
        item(distrust_in_words(score, policy))
    console.print(f"\n{title('inbox_recent')}", style="bold")
    item(totals_in_words(found, policy))
    if found.scores:
        console.print(Padding(_table(found), (1, 1, 0, 1), expand=False))
    heading("inbox_errors", len(found.recurring))
    for error in found.recurring:
        item(f"{error.message} ({', '.join(f'#{number}' for number in error.reports)})")
        click.echo(f"\n{error.config}")  # unwrapped, so that it can be pasted


def _thread(entry: ThreadEntry) -> str:
    return f"#{entry.number} {entry.title}"


def _table(found: Overview) -> Table:
    table = Table("Rule", box=None)
    for column in ("Replies", "Helped", "Failed", "Withdrawn"):
        table.add_column(column, justify="right")
    for score in found.scores:
        table.add_row(visible(score.rule), *map(str, (score.replies, score.helped, score.failed, score.withdrawn)))
    return table
