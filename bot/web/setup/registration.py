"""How far the registration of one App has come."""

import secrets
import threading
from dataclasses import dataclass, field

from werkzeug.exceptions import BadGateway, BadRequest, Conflict, Forbidden

from bot.github.app.manifest import Created, Plan, redeem
from bot.github.errors import GitHubError, NotFound
from bot.settings.problem_messages import SetupError
from bot.web.setup import credentials


@dataclass
class Registration:
    done: tuple[Plan, Created] | None = None
    unsaved: str | None = None  # why the credentials are only in this process
    _begun: dict[str, Plan] = field(default_factory=dict)  # by `state`
    _turn: threading.Lock = field(default_factory=threading.Lock)

    def begin(self, plan: Plan) -> str:
        """Returns the `state` that GitHub must come back with."""
        state = secrets.token_urlsafe(24)
        self._begun[state] = plan
        return state

    def complete(self, state: str, code: str) -> None:
        with self._turn:
            if not (plan := self._begun.get(state)):
                raise Forbidden("This page did not start that registration. Delete its App on GitHub, and start again.")
            if self.done and self.done[0] is not plan:
                raise Conflict("An App has been registered here meanwhile. Delete this second one on GitHub.")
            if self.done:
                return
            try:
                self.done = plan, redeem(plan.server, code)
            except NotFound as error:
                raise BadRequest(
                    "GitHub's code is used up, or over an hour old. Delete the App on GitHub, and start again."
                ) from error
            except GitHubError as error:
                raise BadGateway(f"The credentials could not be fetched: {error}.") from error
            self.save()

    def save(self) -> None:
        if self.done:
            plan, app = self.done
            try:
                credentials.save(plan.server, app)
                self.unsaved = None
            except SetupError as error:
                self.unsaved = error.message
