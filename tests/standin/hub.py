"""The stand-in as a whole: the App, its accounts, the clock and the record of calls."""

import hashlib
import io
import itertools
import secrets
import threading
import uuid
import zipfile
from datetime import UTC, datetime, timedelta
from urllib.parse import quote

from .accounts import ACTIONS_LOGIN, EVENTS, PERMISSIONS, Credential, Installation, app_key
from .faults import Faults
from .repository import Repo
from .server import Server
from .webhooks import Webhooks


class StandIn:
    app_id = 4242
    slug = "buildmedic"
    bot_login = "buildmedic[bot]"

    def __init__(self, permissions=PERMISSIONS, events=EVENTS):
        self.permissions = dict(permissions)
        self.events = list(events)
        self.webhook_secret = secrets.token_hex(16)
        self.token_lifetime = timedelta(hours=1)
        self.lock = threading.RLock()
        self.next_id = itertools.count(1001).__next__
        self.repos = {}  # by id
        self.repo_names = {}  # by lower-case full name, former names included
        self.installations = {}  # by id
        self.organizations = set()
        self.credentials = {}  # by token
        self.manifest_codes = set()
        self.downloads = {}  # path -> bytes
        self.pictures = {}  # the signed link of each upload
        self.redirects = {}  # path -> URL
        self.signed = {}  # signature -> (bytes, expiry)
        self.largest_page = 100
        self.calls = []
        self.faults = Faults()
        self.webhooks = Webhooks(self)
        self.deliveries = self.webhooks.deliveries
        self._user_ids = {}
        self._time = None

    def __enter__(self):
        self._server = Server(self)
        self.url = f"http://127.0.0.1:{self._server.server_address[1]}"
        self._server.start()
        return self

    def __exit__(self, *exception):
        self.webhooks.stop()
        self._server.stop()

    @property
    def private_key(self):
        return app_key().pem

    def environment(self):
        return {
            "APP_ID": str(self.app_id),
            "PRIVATE_KEY": self.private_key,
            "WEBHOOK_SECRET": self.webhook_secret,
            "GITHUB_API_URL": self.url,
        }

    def now(self):
        """The time that changes are stamped with. JWTs, tokens and rate limits keep to real time, as clients do."""
        return (self._time or datetime.now(UTC)).replace(microsecond=0)

    def set_time(self, time):
        """Stop the clock at `time`; None lets it follow real time again."""
        self._time = time and time.astimezone(UTC)

    def advance(self, **duration):
        self.set_time(self.now() + timedelta(**duration))

    def user_id(self, login):
        return self._user_ids.setdefault(login.lower(), len(self._user_ids) + 1)

    def add_repo(self, full_name, roles=None, *, private=False, installed=True, organization=True):
        """Make a repository and, unless `installed` is false, install the App on it."""
        with self.lock:
            repo = Repo(self, full_name, roles or {}, private)
            if organization:
                self.organizations.add(repo.owner)
            if installed:
                self.install(repo)
            return repo

    def install(self, repo):
        with self.lock:
            installation = next((each for each in self.installations.values() if each.account == repo.owner), None)
            if installation:
                installation.add(repo)
            else:
                Installation(self, repo)
            return repo.installation

    def grant(self, prefix, credential):
        token = prefix + secrets.token_hex(18)
        self.credentials[token] = credential
        return token

    def personal_token(self, login):
        return self.grant("ghp_", Credential("personal", login, quota=login))

    def actions_token(self, repo, permissions=PERMISSIONS):
        """A workflow's GITHUB_TOKEN."""
        permissions = {"metadata": "read", **permissions}
        return self.grant("ghs_", Credential("actions", ACTIONS_LOGIN, repo, permissions, {repo.id}))

    def expire_tokens(self):
        """Make every installation token given out so far answer 401."""
        with self.lock:
            for credential in self.credentials.values():
                if credential.kind == "installation":
                    credential.expires_at = datetime.now(UTC)

    def manifest_code(self):
        """The single-use code that GitHub redirects with once a person has accepted an App's manifest."""
        code = secrets.token_hex(20)
        self.manifest_codes.add(code)
        return code

    def attach(self, name, content, *, private=False):
        """Upload a file and return its URL. No token can read an attachment of a private repository."""
        path = f"/user-attachments/files/{self.next_id()}/{name}"
        if not private:
            self.redirects[path] = self.sign(content)
        return self.url + quote(path)

    def upload_picture(self, content, *, private=False):
        """Upload a picture and return its URL. In a private repository, only `body_html` has a link that works."""
        name = str(uuid.uuid4())
        path = f"/user-attachments/assets/{name}"
        self.pictures[self.url + path] = self.sign(content).replace("/storage?", f"/storage/1-{name}.png?x=y&")
        if not private:
            self.redirects[path] = self.sign(content)
        return self.url + path

    def add_gist(self, login, files):
        """Make a gist of {name: bytes} and return its URL, in Enterprise Server's form."""
        path = f"/gist/{login}/{secrets.token_hex(16)}"
        self.downloads[f"{path}/raw"] = next(iter(files.values()))
        for name, content in files.items():
            self.downloads[f"{path}/raw/{name}"] = content
            self.downloads[f"{path}/raw/{hashlib.sha1(content).hexdigest()}/{name}"] = content
        with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            folder = f"{path.rpartition('/')[2]}-HEAD/"
            for name, content in {"": b"", **files}.items():
                archive.writestr(folder + name, content)
        self.redirects[f"{path}/archive/HEAD.zip"] = self.sign(packed.getvalue())
        return self.url + path

    def sign(self, content, expiry=None):
        signature = secrets.token_hex(16)
        self.signed[signature] = (content.encode() if isinstance(content, str) else content, expiry)
        return f"{self.url}/storage?sig={signature}"

    @property
    def reads(self):
        """How many API calls were GETs. Downloads are no API calls."""
        return sum(call.method == "GET" and call.is_api for call in self.calls)

    @property
    def writes(self):
        """How many API calls tried to change something. Asking for a token does not count."""
        return sum(call.method != "GET" and not call.path.endswith("/access_tokens") for call in self.calls)

    def reset_calls(self):
        self.calls.clear()
