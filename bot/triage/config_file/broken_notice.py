"""The text of the issue that tells of a broken file on the default branch."""

from bot.settings.problem_messages import PATH, BrokenConfig
from bot.triage.marker import Marker, UnreadableMarker, digest, read_marker
from bot.triage.quoting import fenced

# The file that would reword these is the one that cannot be read, so they are not among the messages.
TITLE = "buildmedic cannot use its config file"
FIXED_NOTICE = Marker(kind="config").stamp("The config file has been fixed, and buildmedic uses it again.")


def version_of(broken: BrokenConfig | None) -> str:
    return digest(broken.file.content) if broken else ""


def notice(broken: BrokenConfig, *, has_stopped: bool) -> str:
    # An owner's file may be more private than this repository.
    problems = (
        f"`{PATH}` on the default branch has problems:\n\n{fenced(str(broken))}"
        if broken.file.name == PATH
        else f"`{PATH}` in the owner's `.github` repository has problems. They are not shown, as it may be private."
    )
    meanwhile = "does nothing here" if has_stopped else "uses the last good version, as long as it has a copy"
    advice = "Run `buildmedic check` on the file to test a change. This issue closes when the file is fixed."
    return Marker(kind="config", key=version_of(broken)).stamp(
        f"{problems}\n\nFor now buildmedic {meanwhile}. {advice}"
    )


def version_in(body: str) -> str | None:
    """Empty in a notice whose file was fixed; None in any other text."""
    try:
        marker = read_marker(body)
    except UnreadableMarker:
        return None
    return marker.key if marker and marker.kind == "config" else None
