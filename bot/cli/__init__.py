"""The command line: one module a command, each imported only when it is called."""

import errno
import gc
import importlib
import io
import sys
from contextlib import suppress

import click

COMMANDS = {
    "diagnose": "Find the cause of the failure in a log.",
    "replay": "Show what the bot would do with past issues.",
    "check": "Check a config file.",
    "init": "Write a first config file and an issue form.",
    "setup": "Register the GitHub App in your browser.",
    "doctor": "Check the key, the App, its deliveries and the database.",
    "serve": "Receive webhooks and do the work, in one process.",
    "web": "Only receive webhooks.",
    "worker": "Only run the queued jobs. This needs PostgreSQL.",
    "inbox": "Show a repository's drafts, waiting threads and statistics.",
    "sweep": "Remind and close stale threads now.",
    "jobs": "List, retry or discard failed jobs.",
    "action": "Handle the event of a GitHub Actions job.",
}


class LazyCommands(click.Group):
    """Holds only names and summaries, which is all that its help and its suggestions need."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        gc.set_threshold(20_000)  # at 700, the collector goes through all that start-up loads many times
        name, _, rest = super().resolve_command(ctx, args)
        return name, importlib.import_module(f"bot.cli.{name}").command if name else None, rest

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise
            with suppress(OSError):
                sys.stdout.close()  # or Python would try to flush it again at exit
            raise click.ClickException(f"cannot write: {error.strerror}") from None


@click.group(cls=LazyCommands, commands=[click.Command(name, short_help=text) for name, text in COMMANDS.items()])
@click.version_option(package_name="buildmedic")
def main() -> None:
    """The first reply on a profiling tool's repository."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a log holds characters that the locale may lack
