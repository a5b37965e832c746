"""The text of the files that `init` writes."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bot.cli.init.checkout import Checkout
from bot.settings.layers import CONFIG_DIR, profile_layer
from bot.settings.problem_messages import PATH

FORM = ".github/ISSUE_TEMPLATE/failure.yml"


def starter_files(checkout: Checkout, profile: str | None) -> dict[str, str]:
    """By their paths in the checkout."""
    templates = Environment(
        loader=FileSystemLoader(CONFIG_DIR / "starter"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    requests = profile_layer(profile).get("log_requests", ())
    values = {
        "checkout": checkout,
        "profile": profile,
        "has_log_request": any(each["id"] == "build-output" or each.get("phase") == "build" for each in requests),
        "log_advice": _log_advice(checkout),
    }
    return {path: templates.get_template(f"{path.rpartition('/')[2]}.j2").render(values) for path in (PATH, FORM)}


def _log_advice(checkout: Checkout) -> str:
    example = f", such as `{checkout.command}`" if checkout.command else ""
    sentences = [f"To save it, add `> build.log 2>&1` to the command that fails{example}."]
    sentences += (system.log for system in checkout.systems if system.log)
    if checkout.logs:
        sentences.append(f"If you have {' or '.join(f'`{name}`' for name in checkout.logs)}, attach that too.")
    return " ".join(sentences)
