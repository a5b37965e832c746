"""Whether the App, as GitHub has it, can do its work. Only reads."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import Literal
from urllib.parse import urlsplit

from msgspec import Struct, field

from bot.github.api import Server
from bot.github.app.auth import PERMISSIONS, App
from bot.github.app.deliveries import DeliveryAttempt
from bot.github.app.installations import Installed
from bot.github.app.manifest import NO_WEBHOOK_YET, Registered, can_reach
from bot.github.errors import GitHubError, NotFound, Unauthorized
from bot.github.events import EVENTS

_LEVELS = (None, "read", "write", "admin")
_RECENT_DELIVERIES = 100
_NOT_REACHED = "Start `buildmedic serve`, and see that the webhook URL leads to its HOST and PORT."
_WRONG_PATH = "The webhook URL must lead to the path /webhook, without a redirect."
_ADVICE = {
    401: "WEBHOOK_SECRET on the host is not the App's. Set one new secret both there and at {settings}",
    413: "Let the proxy in front of the bot pass bodies of 25 MB.",
    503: "The bot is down or cannot reach its database. Run `buildmedic doctor` on its host.",
    **dict.fromkeys((301, 302, 307, 308, 404, 405), _WRONG_PATH),
}


class CheckResult(Struct, frozen=True):
    verdict: Literal["ok", "note", "problem"]
    subject: str
    text: str
    advice: str = ""


class _Hook(Struct):
    url: str = ""
    content_type: str = "form"
    secret: str = ""  # only asterisks
    insecure_ssl: str | int = "0"


class _InstalledWithRights(Installed):
    html_url: str = ""
    permissions: dict[str, str] = field(default_factory=dict)


def check_app(app: App, serves: Callable[[str], bool]) -> Iterator[CheckResult]:
    try:
        registered = app.api.get("/app", Registered)
    except GitHubError as error:
        yield CheckResult("problem", "App", str(error), _mend_sign_in(app.api.server, error))
        return
    yield CheckResult("ok", "App", f"{registered.slug} (id {registered.id}) accepts the private key")
    settings = registered.settings_url(app.api.server)
    checks = {
        "Permissions": _permissions(registered, settings),
        "Events": _events(registered, settings),
        "Webhook": _webhook(app, settings),
        "Installations": _installations(app, registered, serves),
        "Deliveries": _deliveries(app, settings),
    }
    for subject, results in checks.items():
        try:
            yield from results
        except GitHubError as error:
            yield CheckResult("problem", subject, f"could not be read: {error}", f"Try again, or look at {settings}")


def _mend_sign_in(server: Server, error: GitHubError) -> str:
    if isinstance(error, NotFound):
        return f"{server.url} knows no such App. Copy APP_ID from the App's settings page, and check GITHUB_API_URL."
    if not isinstance(error, Unauthorized):
        return "Check GITHUB_API_URL and this machine's network, then try again."
    if "('exp')" in str(error) or "('iat')" in str(error):
        return "This machine's clock is wrong. Set it."
    return "The private key is not one of this App's. Check APP_ID, or generate a new key on the App's settings page."


def _beyond(wanted: Mapping[str, str], granted: Mapping[str, str]) -> str:
    above = (name for name, level in wanted.items() if _LEVELS.index(level) > _LEVELS.index(granted.get(name)))
    return ", ".join(f"{name}: {wanted[name]}" for name in above)


def _permissions(registered: Registered, settings: str) -> Iterator[CheckResult]:
    if missing := _beyond(PERMISSIONS, registered.permissions):
        yield CheckResult("problem", "Permissions", f"missing {missing}", f"Grant that at {settings}/permissions")
    elif needless := _beyond(registered.permissions, PERMISSIONS):
        yield CheckResult("note", "Permissions", f"not needed: {needless}", f"Take that away at {settings}/permissions")
    else:
        yield CheckResult("ok", "Permissions", "those that the bot needs, and no more")


def _events(registered: Registered, settings: str) -> Iterator[CheckResult]:
    if missing := ", ".join(event for event in EVENTS if event not in registered.events):
        yield CheckResult("problem", "Events", f"not subscribed to {missing}", f"Tick that at {settings}/permissions")
    else:
        yield CheckResult("ok", "Events", ", ".join(EVENTS))


def _webhook(app: App, settings: str) -> Iterator[CheckResult]:
    hook = app.api.find("/app/hook/config", _Hook) or _Hook()
    parts = urlsplit(hook.url)
    url = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"  # a password or a query may be a secret
    set_url = f"Enter https://YOUR-HOST/webhook and tick Active at {settings}"
    if hook.url in ("", NO_WEBHOOK_YET):
        yield CheckResult("problem", "Webhook", "has no URL yet", set_url)
        return
    if not can_reach(app.api.server, hook.url):
        yield CheckResult("problem", "Webhook", f"GitHub cannot reach {url}", set_url)
    elif not hook.secret:
        yield CheckResult("problem", "Webhook", "has no secret", f"Enter the value of WEBHOOK_SECRET at {settings}")
    elif parts.scheme != "https" or str(hook.insecure_ssl) != "0":
        yield CheckResult("note", "Webhook", f"{url} is not protected by TLS", f"Use https, verified, at {settings}")
    else:
        yield CheckResult("ok", "Webhook", f"{url} ({hook.content_type})")
    if hook.content_type != "json":
        advice = 'The bot reads both, but a relay may not. Set {"content_type": "json"} with PATCH /app/hook/config.'
        yield CheckResult("note", "Webhook", "sends forms, not JSON", advice)


def _installations(app: App, registered: Registered, serves: Callable[[str], bool]) -> Iterator[CheckResult]:
    working = []
    installations = list(app.api.items("/app/installations", _InstalledWithRights))
    for each in installations:
        # What the App itself lacks has been reported; no owner could grant it.
        asked = {name: level for name, level in PERMISSIONS.items() if registered.permissions.get(name) == level}
        if not serves(each.owner):
            yield CheckResult(
                "note", "Installations", f"{each.owner} is ignored", "To serve it, add it to ALLOWED_OWNERS."
            )
        elif each.suspended_at:
            yield CheckResult("note", "Installations", f"{each.owner} is suspended", f"Unsuspend it at {each.html_url}")
        elif missing := _beyond(asked, each.permissions):
            advice = f"Its owner must accept the new permissions at {each.html_url}"
            yield CheckResult("problem", "Installations", f"{each.owner} has not granted {missing}", advice)
        else:
            working.append(each.owner)
    if working:
        more = f" and {len(working) - 5} more" if len(working) > 5 else ""
        yield CheckResult("ok", "Installations", ", ".join(working[:5]) + more)
    elif not any(serves(each.owner) and not each.suspended_at for each in installations):
        yield CheckResult("problem", "Installations", "none is served", f"Install the App at {registered.install_url}")


def _deliveries(app: App, settings: str) -> Iterator[CheckResult]:
    """The newest decides: what failed before it has been fixed, and the service asks for that again."""
    attempts = list(islice(app.api.items("/app/hook/deliveries", DeliveryAttempt), _RECENT_DELIVERIES))
    if not attempts:
        yield CheckResult(
            "note", "Deliveries", "none lately", f"If you expected some, see that Active is on at {settings}"
        )
        return
    failed = [attempt for attempt in attempts if attempt.status_code not in range(200, 300)]
    tally = f"{len(failed)} of the last {len(attempts)} failed"
    newest = attempts[0]
    if newest in failed:
        text = f"the newest, at {newest.delivered_at:%Y-%m-%d %H:%M %Z}, got {newest.status_code or 'no answer'}"
        advice = _ADVICE.get(newest.status_code or 0, _NOT_REACHED).format(settings=settings)
        yield CheckResult("problem", "Deliveries", f"{text}; {tally}", advice)
    else:
        yield CheckResult("ok", "Deliveries", f"the newest arrived; {tally}")
