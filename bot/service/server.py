"""A process of the service: the webhook, the workers, or both."""

import gc
import logging
import os
import resource
import select
import signal
import socket
import threading
from contextlib import nullcontext, suppress
from functools import partial
from typing import NoReturn

import sqlalchemy as sa
from flask import Flask
from waitress.server import BaseWSGIServer, create_server

from bot.service import metrics
from bot.service.intake import Intake
from bot.service.jobs import look_for_missed_deliveries
from bot.service.json_logging import start_logging
from bot.service.operator_settings import OperatorSettings
from bot.service.queue import Queue
from bot.service.upkeep import trouble
from bot.service.webhook import LARGEST_BODY, create_app
from bot.service.worker import DRAIN_SECONDS, working
from bot.settings.problem_messages import SetupError
from bot.store.database import connect, open_database

logger = logging.getLogger(__name__)

_WEB_THREADS = 32  # a request gets one only once it has arrived whole
_MOST_CONNECTIONS = 2000
_OPEN_FILES = 8192  # a connection may need a second one for a large body, and the workers need theirs
_ACCEPTED_AT_ONCE = 100
_SILENCE_SECONDS = 30
_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)
_LAST_SECOND = DRAIN_SECONDS + 5

_stopping = threading.Event()


def _stop(*_: object) -> None:
    """A stuck job or a stalled client cannot keep the process alive; what it leaves undone is taken over."""
    _stopping.set()
    deadline = threading.Timer(_LAST_SECOND, os._exit, [1])
    deadline.daemon = True
    deadline.start()


def _stop_serving(*_: object) -> NoReturn:
    _stop()
    raise SystemExit  # waitress ends its loop on this


def run(settings: OperatorSettings, *, web: bool, work: bool) -> None:
    """Returns after SIGTERM or SIGINT, once what was under way has finished."""
    if web and settings.metrics_port == settings.port:
        raise SetupError("METRICS_PORT must not be the same as PORT")
    listener = _open_port(settings.host, settings.port) if web else None
    start_logging()
    queue = Queue(open_database(settings.database_url))
    if settings.metrics_port:
        metrics.publish(settings.metrics_host, settings.metrics_port, queue.depth)
    for number in _STOP_SIGNALS:
        signal.signal(number, _stop)
    queue.add(look_for_missed_deliveries())
    with working(settings, queue) if work else nullcontext():
        gc.freeze()  # or each full collection goes through all that start-up has loaded, while every thread waits
        if listener:
            _serve(_web_app(settings, connect(queue.engine.url, flushing=True)), listener)
        else:
            _stopping.wait()


def _web_app(settings: OperatorSettings, engine: sa.Engine) -> Flask:
    store = Intake(Queue(engine).add).store
    return create_app(settings.webhook_secret, store, serves=settings.serves, trouble=partial(trouble, engine))


def _open_port(host: str, port: int) -> socket.socket:
    """Before all else, so that a delivery during start-up waits and is not refused."""
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))  # IPv4 first
        return socket.create_server(address, family=family, dualstack_ipv6=family == socket.AF_INET6)
    except (OSError, UnicodeError, ValueError) as error:
        raise SetupError(f"cannot listen on HOST {host}, PORT {port}: {getattr(error, 'strerror', error)}") from error


def _serve(app: Flask, listener: socket.socket) -> None:
    _allow_open_files()
    server = create_server(
        app,
        sockets=[listener],
        threads=_WEB_THREADS,
        connection_limit=_MOST_CONNECTIONS,
        channel_timeout=_SILENCE_SECONDS,
        cleanup_interval=5,
        max_request_body_size=LARGEST_BODY + 1,  # the first size that it refuses
        asyncore_use_poll=True,  # `select` takes only 1,024 connections
    )
    assert isinstance(server, BaseWSGIServer)
    _accept_in_bursts(server, listener)
    host, port, *_ = listener.getsockname()
    logger.info("listening", extra={"host": host, "port": port})
    with suppress(SystemExit):
        for number in _STOP_SIGNALS:
            signal.signal(number, _stop_serving)
        if not _stopping.is_set():
            server.run()
    for number in _STOP_SIGNALS:
        signal.signal(number, _stop)
    server.close()


def _accept_in_bursts(server: BaseWSGIServer, listener: socket.socket) -> None:
    """waitress takes one connection for each pass over all its others, so a delivery would wait long behind a crowd."""
    accept_one = server.handle_accept

    def accept_waiting() -> None:
        for _ in range(_ACCEPTED_AT_ONCE):
            accept_one()
            if not (server.readable() and select.select([listener], [], [], 0)[0]):
                return

    server.handle_accept = accept_waiting  # type: ignore[method-assign]


def _allow_open_files() -> None:
    """Many systems start a process with a limit of 256 or 1,024, and let it ask for more."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
