"""The operator's settings: the environment, with a `.env` file in the working directory beneath it."""

import base64
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values

from bot.github.api import PUBLIC_API, OnCall, Server
from bot.github.app.auth import App, read_key
from bot.github.errors import Unauthorized
from bot.language_model.model_server import ModelServer, read_model_server
from bot.settings.problem_messages import SetupError
from bot.settings.variables import filled, is_http_url, whole_number

ENV_FILE = Path(".env")
CREDENTIALS = ("APP_ID", "PRIVATE_KEY", "WEBHOOK_SECRET")
_LAST_PORT = 65_535


@dataclass(frozen=True, kw_only=True)
class OperatorSettings:
    app_id: str
    private_key: str = field(repr=False)  # PEM
    webhook_secret: str = field(repr=False)
    github_api_url: str
    download_hosts: frozenset[str]
    database_url: str = field(repr=False)
    host: str
    port: int
    allowed_owners: frozenset[str]  # in lower case; empty for all
    writes_per_minute: int
    metrics_host: str
    metrics_port: int | None
    model: ModelServer | None

    def serves(self, owner: str) -> bool:
        return not self.allowed_owners or owner.lower() in self.allowed_owners

    def server(self, on_call: OnCall | None = None) -> Server:
        return Server(self.github_api_url, on_call, self.download_hosts)

    def app(self, on_call: OnCall | None = None) -> App:
        return App(self.server(on_call), self.app_id, self.private_key)


def read_variables() -> dict[str, str]:
    """An empty variable counts as unset."""
    try:
        saved = filled(dotenv_values(ENV_FILE, interpolate=False, encoding="utf-8-sig"))
    except (OSError, UnicodeError) as error:
        raise SetupError(f"{ENV_FILE} cannot be read as UTF-8 text: {error}") from error
    given = filled(os.environ)
    if "PRIVATE_KEY_PATH" in given:
        saved.pop("PRIVATE_KEY", None)
    return saved | given


def read_settings(
    environment: Mapping[str, str] | None = None, *, needs: tuple[str, ...] = CREDENTIALS
) -> OperatorSettings:
    """`needs` names the credentials that the caller cannot do without; the others may be empty."""
    values = read_variables() if environment is None else filled(environment)
    present = {*values, "PRIVATE_KEY"} if "PRIVATE_KEY_PATH" in values else set(values)
    if missing := [name for name in needs if name not in present]:
        names = ", ".join(missing).replace("PRIVATE_KEY", "PRIVATE_KEY (or PRIVATE_KEY_PATH)")
        raise SetupError(f"missing from the environment and {ENV_FILE}: {names}. `buildmedic setup` creates an App.")
    return OperatorSettings(
        app_id=values.get("APP_ID", ""),
        private_key=_private_key(values) if "PRIVATE_KEY" in needs else "",
        webhook_secret=values.get("WEBHOOK_SECRET", ""),
        github_api_url=_api_url(values.get("GITHUB_API_URL", PUBLIC_API)),
        download_hosts=_names(values, "DOWNLOAD_HOSTS"),
        database_url=values.get("DATABASE_URL", "sqlite:///buildmedic.sqlite"),
        host=values.get("HOST", "127.0.0.1"),
        port=whole_number(values, "PORT", 3000, range(1, _LAST_PORT + 1)),
        allowed_owners=_names(values, "ALLOWED_OWNERS"),
        writes_per_minute=whole_number(values, "WRITES_PER_MINUTE", 60, range(1_000_001)),
        metrics_host=values.get("METRICS_HOST", "127.0.0.1"),
        metrics_port=whole_number(values, "METRICS_PORT", 0, range(_LAST_PORT + 1)) or None,
        model=read_model_server(values),
    )


def checked_token(token: str) -> str:
    if not (token.isascii() and token.isprintable()):
        raise SetupError("GITHUB_TOKEN holds characters that no token has; copy it again")
    return token


def _names(values: Mapping[str, str], name: str) -> frozenset[str]:
    return frozenset(values.get(name, "").lower().replace(",", " ").split())


def _api_url(url: str) -> str:
    if is_http_url(url):
        return url
    raise SetupError(f"GITHUB_API_URL must look like {PUBLIC_API} or https://HOST/api/v3")


def _private_key(values: Mapping[str, str]) -> str:
    name = "PRIVATE_KEY" if "PRIVATE_KEY" in values else "PRIVATE_KEY_PATH"
    try:
        text = values.get("PRIVATE_KEY") or Path(values[name]).expanduser().read_text("utf-8", "replace")
        if "-----BEGIN" not in text:
            with suppress(ValueError):
                text = base64.b64decode(text).decode()
        pem = text.replace("\\r", "").replace("\\n", "\n")
        read_key(pem)
    except OSError as error:  # without the path, which may be the key itself, put in the wrong variable
        raise SetupError(f"{name} names a file that cannot be read: {error.strerror}") from error
    except Unauthorized as error:
        raise SetupError(f"{name}: {error}") from error
    return pem
