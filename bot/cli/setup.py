"""`buildmedic setup`: a local page that registers the App."""

import logging
import os
import secrets
import signal
import socket
import threading

import click
from werkzeug.serving import make_server

from bot.github.api import Server
from bot.service.operator_settings import ENV_FILE, read_settings, read_variables
from bot.settings.problem_messages import SetupError
from bot.web.setup import credentials
from bot.web.setup.registration import Registration
from bot.web.setup.routes import create_app

_LOOPBACK = "127.0.0.1"


@click.command("setup")
@click.option(
    "--port", type=click.IntRange(0, 65_535), default=3001, show_default=True, help="Use 0 for any free port."
)
@click.option("--if-needed", is_flag=True, help="Do nothing where all the credentials are set.")
def command(port: int, if_needed: bool) -> None:
    """Register the GitHub App, and try the bot, in your browser."""
    if if_needed and not credentials.why_unusable():
        return
    named = read_variables().get("GITHUB_API_URL")
    github = read_settings({"GITHUB_API_URL": named}, needs=()).server() if named else None
    registration = Registration()
    try:
        _serve(port, registration, github)
    finally:
        _hand_over(registration)


def _serve(port: int, registration: Registration, github: Server | None) -> None:
    token, finished = secrets.token_urlsafe(24), threading.Event()
    with _listen(port) as listener:
        port = listener.getsockname()[1]
        app = create_app(token, port, registration, github, finished.set)
        server = make_server(_LOOPBACK, port, app, threaded=True, fd=listener.fileno())
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # its lines would hold GitHub's code
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    click.echo(
        f"Open this address, and do not share it. Press Ctrl+C to stop.\n\n  http://{_LOOPBACK}:{port}/{token}/\n"
    )
    finished.wait()


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        why = os.strerror(error.errno or 0)
        raise SetupError(f"cannot listen on port {port}: {why}. Choose another with `setup --port`.") from error


def _hand_over(registration: Registration) -> None:
    if not registration.done:
        return
    plan, app = registration.done
    if registration.unsaved:
        click.echo(f"\n{credentials.for_a_host(plan.server, app)}")
        raise SetupError(f"{registration.unsaved}. Keep the lines above: GitHub will not show them again.")
    click.echo(f"Saved in {ENV_FILE} and {credentials.key_file(app)}. Install the App at {app.install_url}")
