"""Checking the values of environment variables."""

from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import urlsplit

from bot.settings.problem_messages import SetupError


def filled(values: Mapping[str, str | None]) -> dict[str, str]:
    return {name: value.strip() for name, value in values.items() if value and value.strip()}


def whole_number(values: Mapping[str, str], name: str, default: int, allowed: range) -> int:
    with suppress(ValueError):
        if (number := int(values.get(name, default))) in allowed:
            return number
    raise SetupError(f"{name} must be a whole number from {allowed[0]} to {allowed[-1]}, not {values[name]!r}")


def is_http_url(url: str) -> bool:
    with suppress(ValueError):
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and url.isprintable()
    return False
