"""Where the App is installed."""

from datetime import datetime

import msgspec
from msgspec import Struct

from bot.github import api_fields
from bot.github.api import Api
from bot.github.app.auth import App

INSTALLATION_EVENTS = ("installation", "installation_repositories")


class Installed(Struct):
    id: int
    account: api_fields.User | None = None
    suspended_at: datetime | None = None

    @property
    def owner(self) -> str:
        return self.account.login if self.account else ""


class InstallationPayload(Struct):
    """The payload of an installation event."""

    action: str = ""
    installation: Installed | None = None
    repositories_added: list[api_fields.Repo] = []
    repositories_removed: list[api_fields.Repo] = []


class _Repositories(Struct):
    repositories: list[api_fields.Repo]


read_change = msgspec.json.Decoder(InstallationPayload).decode


def list_installations(app: App) -> list[Installed]:
    """Those that are not suspended."""
    return [each for each in app.api.items("/app/installations", Installed) if not each.suspended_at]


def list_repositories(api: Api) -> list[api_fields.Repo]:
    """Those of the installation that `api` acts for, unless archived."""
    pages = api.pages("/installation/repositories", _Repositories)
    return [repository for page in pages for repository in page.repositories if not repository.archived]


def find_repository(app: App, name: str) -> tuple[int, api_fields.Repo]:
    """The id of the installation that covers it, and the repository."""
    installed = app.api.get(f"/repos/{name}/installation", Installed)
    with app.installation(installed.id) as installation:
        return installed.id, installation.api.get(f"/repos/{name}", api_fields.Repo)
