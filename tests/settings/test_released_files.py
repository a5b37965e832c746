"""A config file that an earlier release accepted must still load, with the same meaning."""

from pathlib import Path

import msgspec
import pytest
import yaml

from bot.settings.problem_messages import ConfigFile
from bot.triage.config_file.policies import load

RELEASED = Path(__file__).parent / "released"
IDS = yaml.safe_load((RELEASED / "ids.yml").read_bytes())


def test_every_name_keeps_its_value():
    content = (RELEASED / "config.yml").read_bytes()
    read = msgspec.to_builtins(load(None, ConfigFile("config.yml", content)))
    for key, value in yaml.safe_load(content).items():
        kept = {name: read[key][name] for name in value} if isinstance(value, dict) else read[key]
        assert kept == value


@pytest.mark.parametrize("profile", IDS)
def test_every_built_in_entry_can_still_be_turned_off(profile):
    lists = {kind: [{"id": name, "enabled": False} for name in names] for kind, names in IDS[profile].items()}
    policy = load(None, ConfigFile("config.yml", yaml.safe_dump({"project": profile, **lists}).encode()))
    for kind, names in IDS[profile].items():
        assert set(names) <= {entry.id for entry in getattr(policy, kind) if not entry.enabled}
