"""The second reader in a replay: its progress, and what it changed and cost."""

from collections.abc import Mapping, Sequence

import click

from bot.language_model.model_server import read_model_server
from bot.language_model.tally import Tally
from bot.triage.replay import Replayed

_SHOWN_EVERY = 10


def start_tally(variables: Mapping[str, str]) -> Tally | None:
    if not (server := read_model_server(variables)):
        return None

    def show(tally: Tally) -> None:
        if tally.calls == 1:
            click.echo(f"Sending posts to the language model {server.name}.", err=True)
        elif tally.calls % _SHOWN_EVERY == 0:
            click.echo(f"Question {tally.calls:,}; {tally.tokens_in + tally.tokens_out:,} tokens so far.", err=True)

    return Tally(server, show)


def tally_summary(tally: Tally, replayed: Sequence[Replayed]) -> str:
    changed = sum(bool(result.rehearsal.changes) for result in replayed)
    cost = f"tokens in {tally.tokens_in:,}, tokens out {tally.tokens_out:,}"
    failures = (f"Replayed without it: {count:,}, since {why}." for why, count in tally.failures.most_common())
    return "\n".join([f"Second reader: questions {tally.calls:,}, posts changed {changed:,}, {cost}.", *failures])
