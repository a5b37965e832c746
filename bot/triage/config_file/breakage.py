"""What the bot makes of a broken file on the default branch."""

import re
from collections.abc import Iterable, Sequence

import webencodings
from msgspec.structs import replace

from bot.settings.labels import label_looks
from bot.settings.policy import FeatureSwitches, Policy, default_policy
from bot.settings.problem_messages import ConfigFile

_NO = ("false", "no", "off")


def asks_for_dry_run(files: Iterable[ConfigFile]) -> bool:
    """Anything but a clear no counts as yes."""
    return _last_value(files, "dry[_-]?run") not in (None, *_NO)


def policy_for_mending(files: Sequence[ConfigFile]) -> Policy | None:
    """With no good file to go by, a pull request that changes the file is checked, and nothing else is done."""
    if asks_for_dry_run(files) or _last_value(files, "config[_-]?check") in _NO:
        return None
    features = FeatureSwitches(**{name: name == "config_check" for name in FeatureSwitches.__struct_fields__})
    return replace(default_policy(None), features=features, labels=dict.fromkeys(label_looks(), False))


def _last_value(files: Iterable[ConfigFile], key: str) -> str | None:
    """Read by line, since the YAML may not parse. `key` is a pattern."""
    setting = rf"(?im)^[^#\n]*?\b{key}[\"']?[ \t]*+[:=][ \t\"']*+(\w*)"
    said: list[str] = [value.lower() for file in files for value in re.findall(setting, _text(file))]
    return said[-1] if said else None


def _text(file: ConfigFile) -> str:
    return webencodings.decode(file.content or b"", webencodings.UTF8)[0]
