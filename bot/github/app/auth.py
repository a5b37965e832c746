"""Acting as a GitHub App: its own identity, and a token for each installation."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import cache

import jwt
from cachetools import TTLCache, cached
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from github import Auth
from msgspec import Struct

from bot.github.api import Api, Server
from bot.github.errors import GitHubError, NotFound, Unauthorized, Unavailable
from bot.triage.thread import Person

PERMISSIONS = {"issues": "write", "pull_requests": "write", "contents": "read", "actions": "read", "metadata": "read"}
_RENEW_BEFORE = timedelta(minutes=5)
_NEW_FOR_SECONDS = 15  # so long, some of GitHub's servers may not know a token


class _Grant(Struct):
    app_slug: str
    permissions: dict[str, str]
    created_at: datetime


class _Token(Struct):
    token: str
    expires_at: datetime


class Installation(Struct, frozen=True):
    api: Api
    bot: Person
    created_at: datetime
    expires_at: datetime


class App:
    def __init__(self, server: Server, app_id: str, private_key: str) -> None:
        # Parsing the key takes far longer than signing with it, and PyGithub would parse it for every call.
        key = jwt.Key.load(read_key(private_key), "RS256")
        auth = Auth.AppAuth(app_id, sign_func=lambda claims: jwt.encode(claims, key))
        self.api = Api(server, auth.create_jwt)
        self._installations: TTLCache[int, Installation] = TTLCache(10_000, ttl=3600)
        self._untried_since: dict[int, float] = {}  # by installation, until its token has done a piece of work
        self._guard = threading.Condition()
        self._signed_in = cached(self._installations, key=int, condition=self._guard)(self._sign_in)

    @contextmanager
    def installation(self, installation_id: int) -> Iterator[Installation]:
        """Raises Gone if the App was uninstalled or suspended there."""
        if self._signed_in(installation_id).expires_at - datetime.now(UTC) < _RENEW_BEFORE:
            self.forget(installation_id)
        installation = self._signed_in(installation_id)
        try:
            yield installation
        except Unauthorized as error:
            if time.time() - self._untried_since.get(installation_id, 0) < _NEW_FOR_SECONDS:
                # Another token would be just as new.
                raise Unavailable("the installation's token does not work yet", error.status) from error
            self.forget(installation_id)
            raise Unavailable("the installation's token was revoked", error.status) from error
        self._untried_since.pop(installation_id, None)

    def forget(self, installation_id: int) -> None:
        with self._guard:
            self._installations.pop(installation_id, None)

    def _sign_in(self, installation_id: int) -> Installation:
        path = f"/app/installations/{installation_id}"
        try:
            grant = self.api.get(path, _Grant)
        except (NotFound, Unauthorized):
            self.check_identity()
            raise
        # Asking for more than the owner granted would fail the whole request.
        wanted = {
            name: "read" if grant.permissions[name] == "read" else level
            for name, level in PERMISSIONS.items()
            if name in grant.permissions
        }
        minted = self.api.call("POST", f"{path}/access_tokens", {"permissions": wanted}).json(_Token)
        self._untried_since[installation_id] = time.time()
        bot = Person(f"{grant.app_slug}[bot]", is_bot=True)
        return Installation(Api(self.api.server, lambda: minted.token), bot, grant.created_at, minted.expires_at)

    def check_identity(self) -> None:
        """Or a wrong APP_ID would look as if everyone had uninstalled the App."""
        try:
            self.api.call("GET", "/app")
        except (NotFound, Unauthorized) as error:
            raise GitHubError(f"GitHub knows no App with this APP_ID and private key ({error})") from error


@cache
def read_key(pem: str) -> RSAPrivateKey:
    try:
        key = load_pem_private_key(pem.encode(), password=None)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, RSAPrivateKey):
        raise Unauthorized("the private key is not the RSA key in PEM format that GitHub gives out for an App")
    return key
