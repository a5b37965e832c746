"""One repository, and the means to read and write it."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING

from cachetools import TTLCache

from bot.github import api_fields
from bot.github.api import Api
from bot.language_model.kept_choices import KeptChoices
from bot.store.records import Store
from bot.store.search_index import StoredIndex
from bot.triage.thread import Person

if TYPE_CHECKING:
    from bot.github.config import LoadedConfig

_labels: TTLCache[tuple[Api, int], dict[str, str]] = TTLCache(10_000, ttl=3600)
_labels_guard = threading.Lock()


@dataclass(kw_only=True)
class Repository:
    api: Api
    id: int
    name: str  # OWNER/NAME; brought up to date when a read shows a rename
    bot: Person
    installed_at: datetime
    store: Store = field(default_factory=Store.in_memory)
    choices: KeptChoices | None = None  # where there is a second reader
    reserve_writes: Callable[[int], None] = lambda count: None
    clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    config: "LoadedConfig | None" = None  # once it is read, it holds for the rest of the job
    searches_left: int = 30  # what GitHub allows in a minute

    @property
    def path(self) -> str:
        return f"/repos/{self.name}"

    @cached_property
    def index(self) -> StoredIndex:
        return StoredIndex(self.store, self.id)

    def labels(self, *, fresh: bool = False) -> dict[str, str]:
        """The repository's labels as it spells them, by their lower case."""
        with _labels_guard:
            known = None if fresh else _labels.get((self.api, self.id))
        if known is None:
            known = {
                label.name.lower(): label.name for label in self.api.items(f"{self.path}/labels", api_fields.Named)
            }
            with _labels_guard:
                _labels[self.api, self.id] = known
        return known
