"""`buildmedic worker`: the Procfile's worker process."""

import click

from bot.service.operator_settings import read_settings
from bot.service.server import run
from bot.settings.problem_messages import SetupError
from bot.store.database import is_sqlite, read_url


@click.command("worker")
def command() -> None:
    """Do the work that `web` processes have stored in PostgreSQL."""
    settings = read_settings(needs=("APP_ID", "PRIVATE_KEY"))
    if is_sqlite(read_url(settings.database_url)):
        raise SetupError("a worker needs PostgreSQL in DATABASE_URL; on SQLite, `buildmedic serve` does the work")
    run(settings, web=False, work=True)
