"""Asking for an installation: each question once, and only so many a day."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from bot.language_model.interface import LanguageModel, NoAnswer
from bot.language_model.model_server import ModelServer
from bot.store.records import Store, insert
from bot.store.tables import KeptChoice, ModelCalls
from bot.triage.marker import digest
from bot.triage.second_reader.prompt import Choice, Prompt, read_choice

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class KeptChoices:
    model: LanguageModel
    calls_per_day: int
    store: Store
    installation: int

    def choice(self, prompt: Prompt, repository_id: int, now: datetime, may_send: Callable[[], bool]) -> Choice | None:
        """Nonsense is kept too, since asking again would only buy more of it."""
        key = digest(self.model.name, prompt.digest)
        if kept := self.store.get(KeptChoice, repository_id, key):
            return kept.choice
        if not may_send():
            return None
        if not self._count_call(now):
            _warn(f"today's {self.calls_per_day:,} calls are used up")
            return None
        try:
            completion = self.model.complete(prompt)
        except NoAnswer as error:
            _warn(str(error))
            return None
        logger.info("asked the language model", extra={"tokens": completion.tokens_in + completion.tokens_out})
        if not (choice := read_choice(prompt, completion.text)):
            _warn("its answer does not fit the schema")
        self.store.put(KeptChoice(repository_id=repository_id, prompt=key, choice=choice))
        return choice

    def _count_call(self, now: datetime) -> bool:
        """One statement, so that workers side by side cannot pass the limit together."""
        table = ModelCalls.__table__
        first = {"installation": self.installation, "day": f"{now:%F}", "calls": 1, "written_at": now.timestamp()}
        with self.store.engine.begin() as connection:
            statement = insert(connection, table).values(first)
            counting = statement.on_conflict_do_update(
                index_elements=list(table.primary_key),
                set_={"calls": table.c.calls + 1},
                where=table.c.calls < self.calls_per_day,
            )
            return connection.execute(counting.returning(table.c.calls)).first() is not None


def kept_choices(server: ModelServer | None, store: Store, installation: int) -> KeptChoices | None:
    return KeptChoices(server, server.calls_per_day, store, installation) if server else None


def _warn(reason: str) -> None:
    logger.warning("going on without the language model", extra={"reason": reason})
