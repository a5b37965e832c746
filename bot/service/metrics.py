"""Prometheus metrics. No label holds a repository's name or anything that a user wrote."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress

from prometheus_client import REGISTRY, Counter, Histogram, start_http_server
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from bot.github.visit import VisitOutcome
from bot.service.jobs import Job
from bot.settings.problem_messages import SetupError
from bot.store.records import OUTAGES
from bot.triage.actions import CountWrong, PostComment

deliveries = Counter("buildmedic_deliveries", "Webhook deliveries, by our answer", ["status"])
jobs = Counter("buildmedic_jobs", "Runs of jobs, by how they ended", ["result"])
_api_calls = Counter("buildmedic_api_calls", "Calls to GitHub that it answered", ["method", "status"])
_actions = Counter("buildmedic_actions", "Actions carried out", ["action"])
_rule_hits = Counter("buildmedic_rule_hits", "Visits that acted on a rule's match", ["rule"])
_wrong = Counter("buildmedic_wrong", "Uses of /wrong", ["rule"])
_first_reply = Histogram(
    "buildmedic_first_reply_seconds",
    "From a delivery to the bot's first comment in a thread",
    buckets=(0.5, 1, 2, 5, 15, 60, 300, 3600),
)


def count_call(method: str, status: int) -> None:
    _api_calls.labels(method, status).inc()


def count_outcome(outcome: VisitOutcome, job: Job) -> None:
    if not (outcome.applied and outcome.actions):
        return
    case = outcome.case
    for action in outcome.actions:
        _actions.labels(type(action).__name__).inc()
        if isinstance(action, CountWrong):
            _wrong.labels(action.rule).inc()
    if case.diagnosis.cause:
        _rule_hits.labels(case.diagnosis.cause.rule).inc()
    is_first = not any(comment.author == case.bot for comment in case.thread.comments)
    if job.delivery and is_first and any(isinstance(action, PostComment) for action in outcome.actions):
        _first_reply.observe(time.time() - job.received_at)


class _QueueDepth(Collector):
    def __init__(self, depth: Callable[[], Mapping[str, int]]) -> None:
        self._depth = depth

    def collect(self) -> Iterator[GaugeMetricFamily]:
        family = GaugeMetricFamily("buildmedic_queue_depth", "Jobs in the database, by state", labels=["state"])
        with suppress(*OUTAGES):
            for state, count in self._depth().items():
                family.add_metric([state], count)
        yield family


def publish(host: str, port: int, depth: Callable[[], Mapping[str, int]]) -> None:
    REGISTRY.register(_QueueDepth(depth))
    try:
        start_http_server(port, host)
    except OSError as error:
        raise SetupError(f"cannot listen on METRICS_HOST {host}, METRICS_PORT {port}: {error.strerror}") from error
