"""The page's routes. All lie under the token, so every link, form and redirect carries it."""

import hmac
from collections.abc import Callable

from flask import Blueprint, Flask, Response, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadGateway, Forbidden, HTTPException, RequestEntityTooLarge

from bot.github.api import Server
from bot.github.app.auth import PERMISSIONS
from bot.github.downloads import LARGEST_DOWNLOAD
from bot.github.events import EVENTS
from bot.github.linked_logs import MOST_DOWNLOADS
from bot.posts.links import links, pictures
from bot.service.operator_settings import ENV_FILE
from bot.settings.layers import shipped
from bot.settings.policy import default_policy
from bot.settings.problem_messages import SetupError
from bot.web.rendering import render_page, templates
from bot.web.setup import credentials
from bot.web.setup.form import WrongField, needs_forwarding, read_plan
from bot.web.setup.registration import Registration
from bot.web.setup.trial import try_issue

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
# A form's redirects count too, and signing in to GitHub may lead through any identity provider.
_ALLOWED = {"connect-src": "'self'", "form-action": "*"}
_TOO_LARGE = f"That is over {LARGEST_DOWNLOAD >> 20} MiB, the most that GitHub lets anyone attach."


def create_app(
    token: str, port: int, registration: Registration, server: Server | None, finish: Callable[[], None]
) -> Flask:
    """`server` is the GitHub that the settings name, if they name one."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_FORM_MEMORY_SIZE"] = LARGEST_DOWNLOAD
    app.config["MAX_CONTENT_LENGTH"] = (MOST_DOWNLOADS + 1) * LARGEST_DOWNLOAD  # the files and the text
    app.register_blueprint(_routes(registration, server, finish), url_prefix=f"/{token}")

    @app.before_request
    def guard() -> Response | None:
        # Another site can point its own name at this machine, but its name then stands in the Host header.
        if request.headers.get("Host") not in (f"127.0.0.1:{port}", f"localhost:{port}"):
            return _as_text(Forbidden("This page answers only at 127.0.0.1."))
        if not hmac.compare_digest(request.path.split("/")[1].encode(), token.encode()):
            return _as_text(Forbidden("Open the whole address that `buildmedic setup` printed. It changes each time."))
        return None

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> ResponseReturnValue:
        if request.endpoint == "setup.trial":  # the script shows the text
            return _as_text(error)
        return _page("failed", error=error.description, may_pass=isinstance(error, BadGateway)), error.code or 500

    @app.errorhandler(SetupError)
    def explain(error: SetupError) -> ResponseReturnValue:
        return _page("failed", error=error.message, may_pass=True), 500

    return app


def _as_text(error: HTTPException) -> Response:
    text = _TOO_LARGE if isinstance(error, RequestEntityTooLarge) else error.description
    return Response(f"{text}\n", error.code, mimetype="text/plain")


def _page(step: str, **values: object) -> str:
    return render_page(
        "setup",
        allow=_ALLOWED,
        step=step,
        url_for=url_for,
        projects=shipped("projects.yml"),
        largest_file=LARGEST_DOWNLOAD,
        too_large=_TOO_LARGE,
        **values,
    )


def _routes(registration: Registration, server: Server | None, finish: Callable[[], None]) -> Blueprint:
    routes = Blueprint("setup", __name__)

    def form(wrong: WrongField | None = None) -> str:
        return _page("form", typed=request.args, wrong=wrong, server=server)

    @routes.get("/")
    def home() -> str:
        if not registration.done:
            names = credentials.present()
            return _page("present", names=names, unusable=credentials.why_unusable()) if names else form()
        plan, app = registration.done
        files = (ENV_FILE.absolute(), credentials.key_file(app))
        for_a_host = credentials.for_a_host(plan.server, app)
        return _page("created", plan=plan, app=app, unsaved=registration.unsaved, files=files, for_a_host=for_a_host)

    @routes.get("/review")  # after a POST, reload and Back would show the browser's error page
    def review() -> ResponseReturnValue:
        if registration.done or credentials.present():
            return redirect(url_for(".home"), 303)
        try:
            plan = read_plan(request.args, server)
        except WrongField as wrong:
            return form(wrong), 400
        return _page(
            "review",
            plan=plan,
            needs_forwarding=needs_forwarding(plan),
            action=plan.form_url(registration.begin(plan)),
            manifest=plan.manifest(url_for(".created", _external=True)),
            permissions=PERMISSIONS,
            events=EVENTS,
        )

    @routes.get("/created")
    def created() -> ResponseReturnValue:
        registration.complete(request.args.get("state", ""), request.args.get("code", ""))
        return redirect(url_for(".home"), 303)

    @routes.post("/save")
    def save() -> ResponseReturnValue:
        if registration.unsaved:
            registration.save()
        return redirect(url_for(".home"), 303)

    @routes.post("/finish")
    def finished() -> Response:
        response = Response(_page("finished"))
        response.call_on_close(finish)
        return response

    @routes.post("/try")
    def trial() -> str:
        title, body, repository = (request.form.get(name, "") for name in ("title", "body", "repository"))
        files = [file for file in request.files.getlist("log") if file.filename]
        rehearsal = try_issue(title, body, files, default_policy(repository))
        linked = [*links(body), *pictures(body)]
        return templates.get_template("setup/reply.html").render(rehearsal=rehearsal, files=files, links=linked)

    return routes
