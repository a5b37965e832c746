"""Keeping a new App's credentials: in `.env` and a key file, for their owner's eyes only."""

import base64
import os
import tempfile
from pathlib import Path

from bot.github.api import Server
from bot.github.app.manifest import Created
from bot.service.operator_settings import CREDENTIALS, ENV_FILE, read_settings, read_variables
from bot.settings.problem_messages import SetupError


def present() -> list[str]:
    """The names of the credentials that are already set, be it only some."""
    values = read_variables()
    return [name for name in (*CREDENTIALS, "PRIVATE_KEY_PATH") if name in values]


def why_unusable() -> str | None:
    """Why the service could not start with the credentials that are set."""
    values = read_variables()
    given = {name: values[name] for name in present()}
    if missing := [name for name in CREDENTIALS if name not in given and f"{name}_PATH" not in given]:
        return f"Still missing: {', '.join(missing)}."
    try:
        read_settings(given)
    except SetupError as error:
        return f"{error.message}."
    return None


def key_file(app: Created) -> Path:
    return Path(f"buildmedic-{app.id}.pem")


def for_a_host(server: Server, app: Created) -> str:
    """The key is in Base64, as many hosts take no value of several lines."""
    return _settings(server, app, PRIVATE_KEY=base64.b64encode(app.pem.encode()).decode())


def save(server: Server, app: Created) -> None:
    """Keeps what `.env` holds. After a SetupError it is unchanged, and saving may be tried again."""
    if names := present():
        raise SetupError(f"{', '.join(names)} is already set, and is never overwritten")
    key, pem = key_file(app), app.pem.encode()
    try:
        if key.exists() and key.read_bytes() != pem:
            raise SetupError(f"{key} already exists, and is never overwritten")
        _write_private(key, pem)
        earlier = ENV_FILE.read_bytes().rstrip() + b"\n\n" if ENV_FILE.exists() else b""
        _write_private(ENV_FILE, earlier + _settings(server, app, PRIVATE_KEY_PATH=str(key)).encode())
    except OSError as error:
        raise SetupError(f"cannot write in {Path.cwd()}: {error.strerror}") from error


def _settings(server: Server, app: Created, **key: str) -> str:
    values = {"APP_ID": app.id, **key, "WEBHOOK_SECRET": app.webhook_secret or ""}
    values |= {} if server.is_public else {"GITHUB_API_URL": server.url}
    return "".join(f"{name}={value}\n" for name, value in values.items())


def _write_private(path: Path, content: bytes) -> None:
    """All or nothing. A temporary file is born readable by its owner only."""
    path = path.resolve()
    descriptor, temporary = tempfile.mkstemp(dir=path.parent, prefix=path.name)
    try:
        with open(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, path)
    finally:
        Path(temporary).unlink(missing_ok=True)
