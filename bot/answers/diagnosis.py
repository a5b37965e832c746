"""What a diagnosis says."""

from msgspec import Struct

from bot.logs.cause import Cause
from bot.logs.environment import Environment
from bot.posts.post import Stance
from bot.settings.knowledge import FailureType, Phase


class Fix(Struct, frozen=True, kw_only=True):
    id: str
    text: str  # Markdown, caution included
    source: str | None = None
    packages: tuple[str, ...] = ()  # those that it installs for this error
    tried: bool = False  # the reporter has tried or named it
    chance: float = 1  # that it tells the reporter something new and right


class Note(Struct, frozen=True, kw_only=True):
    id: str
    text: str
    source: str | None = None


class Diagnosis(Struct, frozen=True, kw_only=True):
    phase: Phase = "none"
    is_sure: bool = True  # if not, the phase is a guess, and no ground for a label or a reply
    failure: FailureType | None = None
    needs_log: bool = False
    request_chance: float = 1  # that a maintainer would ask for the log too
    stance: Stance | None = None
    cause: Cause | None = None
    is_cause_clear: bool = True  # if not, another line may be the one that matters
    fixes: tuple[Fix, ...] = ()
    notes: tuple[Note, ...] = ()
    environment: Environment = Environment()
    log_request: str = ""  # what to ask for; set even when no log is needed, since a maintainer may still ask
    missing_details: tuple[str, ...] = ()
    screenshot: bool = False  # the report shows a picture that was not read
    posts_with_output: tuple[str, ...] = ()  # the ids of posts that hold or link a usable log


def clearest_first(found: Diagnosis) -> tuple[bool, ...]:
    """A key by which to sort the diagnoses of several logs."""
    return (
        not found.cause,
        found.needs_log,
        not found.failure,
        not found.fixes,
        not (found.cause and found.cause.specific),
    )
