"""Deliveries that never arrived. GitHub does not send one again unless it is asked."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import partial
from itertools import takewhile

from msgspec import Struct

from bot.github.api import Api
from bot.github.app.installations import INSTALLATION_EVENTS
from bot.github.errors import GitHubError
from bot.github.events import EVENTS
from bot.github.retries import Retrier

REDELIVERABLE_FOR = timedelta(days=3)
_REFUSED_FOR_GOOD = (400, 413)
# The list is longest just after an outage. Starting over at each failed page, we might never reach its end.
_rereading = Retrier(longest_wait=0, pauses=(0, 0, 0))


class DeliveryAttempt(Struct, frozen=True):
    id: int
    guid: str
    event: str
    delivered_at: datetime
    status_code: int | None = None

    @property
    def is_final(self) -> bool:
        return self.status_code in range(200, 300) or self.status_code in _REFUSED_FOR_GOOD


def missed_deliveries(api: Api, since: datetime) -> list[DeliveryAttempt]:
    """Oldest first. GitHub's own filter for failures leaves out those that got no answer at all."""
    attempts = list(takewhile(lambda each: each.delivered_at >= since, _attempts(api)))
    arrived = {attempt.guid for attempt in attempts if attempt.is_final}
    missed = {attempt.guid: attempt for attempt in attempts if attempt.guid not in arrived}
    return [attempt for attempt in reversed(missed.values()) if attempt.event in (*EVENTS, *INSTALLATION_EVENTS)]


def _attempts(api: Api) -> Iterator[DeliveryAttempt]:
    page: str | None = "/app/hook/deliveries?per_page=100"
    while page:
        response = _rereading.run(partial(api.call, "GET", page))
        yield from response.json(list[DeliveryAttempt])
        page = response.next_page


def ask_again(api: Api, attempt: DeliveryAttempt) -> None:
    try:
        api.call("POST", f"/app/hook/deliveries/{attempt.id}/attempts")
    except GitHubError as error:
        if error.status not in (400, 404, 422):  # too old by now, which must not hold up the others
            raise
