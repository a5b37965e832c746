"""An OpenAI-compatible server, as the operator's variables describe it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.language_model.interface import Completion
from bot.settings.problem_messages import SetupError
from bot.settings.variables import is_http_url, whole_number
from bot.triage.second_reader.prompt import Prompt


@dataclass(frozen=True, kw_only=True)
class ModelServer:
    url: str = field(repr=False)
    name: str
    key: str = field(repr=False)
    seconds: int  # for one question, from connecting to the last byte
    calls_per_day: int  # for each installation

    def complete(self, prompt: Prompt) -> Completion:
        from bot.language_model.openai_client import complete

        return complete(prompt, url=self.url, name=self.name, key=self.key, seconds=self.seconds)


def read_model_server(values: Mapping[str, str]) -> ModelServer | None:
    """`values` holds no empty variable."""
    if not (url := values.get("MODEL_URL")):
        return None
    if not is_http_url(url) or url.rstrip("/").endswith("/chat/completions"):
        raise SetupError("MODEL_URL must be a base URL, such as http://127.0.0.1:8080/v1")
    if "MODEL_NAME" not in values:
        raise SetupError("MODEL_URL is set, so MODEL_NAME must name one of that server's models")
    key = values.get("MODEL_KEY", "")
    if not (key.isascii() and key.isprintable()):
        raise SetupError("MODEL_KEY holds characters that no key has; copy it again")
    return ModelServer(
        url=url,
        name=values["MODEL_NAME"],
        key=key,
        seconds=whole_number(values, "MODEL_TIMEOUT", 30, range(1, 121)),
        calls_per_day=whole_number(values, "MODEL_CALLS_PER_DAY", 200, range(1, 1_000_001)),
    )
