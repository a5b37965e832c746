"""The YAML shipped in config/, and how one layer of settings goes over another."""

from functools import cache, reduce
from pathlib import Path
from typing import Any

import msgspec
import yaml

from bot.settings.knowledge import Knowledge, KnownFix, Rule

Layer = dict[str, Any]

_PACKAGE = Path(__file__).parent.parent
# A wheel carries config/ inside the package; a checkout has it beside.
CONFIG_DIR = _PACKAGE / "config" if (_PACKAGE / "config").is_dir() else _PACKAGE.parent / "config"
MERGED_BY_ID = frozenset({"rules", "notes", "support", "log_requests", "details"})


@cache
def shipped(name: str) -> Layer:
    layer: Layer = yaml.load((CONFIG_DIR / name).read_bytes(), yaml.CSafeLoader)
    return layer


@cache
def general_layer() -> Layer:
    layer: Layer = {}
    for path in sorted((CONFIG_DIR / "rules").glob("*.yml")):
        for key, entries in shipped(f"rules/{path.name}").items():
            layer.setdefault(key, []).extend(entries)
    return layer


def profile_names() -> list[str]:
    return sorted(shipped("projects.yml"))


def profile_for(repository: str | None) -> str | None:
    """A bare name in projects.yml stands for that repository under any owner, so forks are covered."""
    full_name = (repository or "").lower()
    names = {full_name, full_name.rpartition("/")[2]}
    profiles = shipped("projects.yml").items()
    return next((profile for profile, known in profiles if names & {name.lower() for name in known}), None)


def profile_layer(profile: str | None) -> Layer:
    return shipped(f"profiles/{profile}.yml") if profile else {}


def merge(*layers: Layer) -> Layer:
    """Later layers win: maps merge, lists replace, and entries merge by id with new ones first."""
    return reduce(_merge_two, layers, {})


def _merge_two(under: Layer, over: Layer) -> Layer:
    merged = dict(under)
    for key, value in over.items():
        if key in MERGED_BY_ID and isinstance(value, list):
            merged[key] = _merge_entries(under.get(key, []), value)
        elif isinstance(value, dict) and isinstance(under.get(key), dict):
            merged[key] = _merge_two(under[key], value)
        else:
            merged[key] = value
    return merged


def _merge_entries(under: list[Layer], over: list[Layer]) -> list[Layer]:
    changes = {entry["id"]: entry for entry in over}
    inherited = [_merge_two(entry, changes.pop(entry["id"])) if entry["id"] in changes else entry for entry in under]
    return [*changes.values(), *inherited]


def knowledge_in(layer: Layer) -> Knowledge:
    return msgspec.convert({key: layer[key] for key in Knowledge.__struct_fields__ if key in layer}, Knowledge)


@cache
def shipped_knowledge(profile: str | None = None) -> Knowledge:
    return knowledge_in(merge(general_layer(), profile_layer(profile)))


def is_general_rule(rule: Rule) -> bool:
    return rule.fixes == _fixes_by_rule(None).get(rule.id)


def is_shipped_rule(rule: Rule) -> bool:
    """False for one that a repository's config file adds, or gives other fixes."""
    return is_general_rule(rule) or any(rule.fixes == _fixes_by_rule(name).get(rule.id) for name in profile_names())


@cache
def _fixes_by_rule(profile: str | None) -> dict[str, tuple[KnownFix, ...]]:
    entries = (profile_layer(profile) if profile else general_layer()).get("rules", ())
    return {entry["id"]: msgspec.convert(entry.get("fixes", ()), tuple[KnownFix, ...]) for entry in entries}
