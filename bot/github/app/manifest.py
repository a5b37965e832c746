"""Registering an App through GitHub's manifest flow, and what GitHub then knows of it."""

from ipaddress import ip_address
from urllib.parse import quote, urlsplit

import msgspec
from msgspec import Struct

from bot.github import api_fields
from bot.github.api import Api, Server
from bot.github.app.auth import PERMISSIONS
from bot.github.events import EVENTS

# GitHub takes no events without a webhook URL, even for a webhook that is switched off.
NO_WEBHOOK_YET = "https://example.com/webhook"


class Registered(Struct, frozen=True, kw_only=True):
    id: int
    slug: str
    html_url: str = ""
    owner: api_fields.User | None = None
    permissions: dict[str, str] = {}
    events: list[str] = []

    @property
    def install_url(self) -> str:
        return f"{self.html_url}/installations/new"

    def settings_url(self, server: Server) -> str:
        organization = self.owner.login if self.owner and self.owner.type == "Organization" else ""
        return f"{_apps_url(server, organization)}/{self.slug}"


class Created(Registered, frozen=True, kw_only=True):
    """GitHub gives out these secrets only once."""

    pem: str
    webhook_secret: str | None = None


class Plan(Struct, frozen=True, kw_only=True):
    server: Server
    name: str
    organization: str = ""  # empty for the account of whoever is signed in
    webhook_url: str = ""  # empty until the bot has an address

    def form_url(self, state: str) -> str:
        return f"{_apps_url(self.server, self.organization)}/new?state={state}"

    def manifest(self, redirect_url: str) -> str:
        fields = {
            "name": self.name,
            "description": "Gives the first reply to build and run-time failures.",
            "url": f"{self.server.web_url}/{self.organization}",
            "hook_attributes": {"url": self.webhook_url or NO_WEBHOOK_YET, "active": bool(self.webhook_url)},
            "redirect_url": redirect_url,
            "public": False,
            "default_permissions": PERMISSIONS,
            "default_events": EVENTS,
        }
        return msgspec.json.encode(fields).decode()


def redeem(server: Server, code: str) -> Created:
    """A code works once, and for an hour."""
    return Api(server, lambda: None).call("POST", f"/app-manifests/{quote(code, safe='')}/conversions").json(Created)


def can_reach(server: Server, url: str) -> bool:
    """As far as the URL alone tells. An Enterprise Server may share a private network with the bot."""
    host = (urlsplit(url).hostname or "localhost").rstrip(".")
    try:
        address = ip_address(host)
    except ValueError:
        is_local = host.rpartition(".")[2] == "localhost"
        return not is_local and not (server.is_public and ("." not in host or host.endswith(".local")))
    return address.is_global if server.is_public else not (address.is_loopback or address.is_unspecified)


def _apps_url(server: Server, organization: str) -> str:
    return f"{server.web_url}{f'/organizations/{organization}' if organization else ''}/settings/apps"
