"""Rewrite the JSON Schema of the config file, and the docs' tables, from the code.

A table stands between `<!-- generated: NAME -->` and `<!-- end generated -->` in README.md or under docs/.
To add one, give TABLES its name and a function that returns its Markdown.
"""

import json
import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from bot.settings.labels import label_looks
from bot.settings.layers import shipped
from bot.settings.schema import Schema, file_schema, holds_entries, kinds
from bot.triage.commands.registry import help_table

ROOT = Path(__file__).parent.parent
SCHEMA = ROOT / "config" / "buildmedic.schema.json"
_SECTION = re.compile(r"(<!-- generated: (\S+) -->\n).*?(<!-- end generated -->)", re.DOTALL)
_KINDS = {"string": "text", "array": "list", "object": "map", "integer": "number"}
_MOST_VALUES = 7


def table(head: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    lines = [[" ".join(cell.split()).replace("|", r"\|") for cell in row] for row in (head, *rows)]
    lines.insert(1, ["---"] * len(lines[0]))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def keys_table(path: str = "") -> str:
    """The keys of one section, such as `stale.inactive_issues`, or of a list's entries."""
    schema, defaults = file_schema(), shipped("defaults.yml")
    for key in filter(None, path.split(".")):
        schema, defaults = schema["properties"][key], defaults.get(key) or {}
        schema = schema.get("items", schema)
    required = {*schema.get("required", ()), *schema.get("x-required-if-new", ())}
    rows = (
        (f"`{key}`", _values(child), "required" if key in required else _default(child, defaults.get(key)), text)
        for key, child in schema["properties"].items()
        for text in [child.get("description", "")]
    )
    return table(("Key", "Value", "Default", "Meaning"), rows)


def _values(schema: Schema) -> str:
    choices = schema.get("enum") or schema.get("items", {}).get("enum")
    if choices and len(choices) <= _MOST_VALUES:
        return "list of " * ("items" in schema) + ", ".join(f"`{choice}`" for choice in choices if choice)
    if schema.get("format"):
        return "patterns" if schema["format"] == "re2" else str(schema["format"])
    if holds_entries(schema):
        return "entries"
    return " or ".join(_KINDS.get(kind, kind) for kind in kinds(schema) if kind != "null")


def _default(schema: Schema, shipped_value: object) -> str:
    value = schema.get("default", shipped_value)
    if isinstance(value, str):
        return f"`{value}`" if " " not in value else value
    return f"`{json.dumps(value)}`" if isinstance(value, int | float) else ""


def labels_table() -> str:
    return table(("Label", "Meaning"), ((f"`{key}`", look.description) for key, look in label_looks().items()))


def messages_table() -> str:
    messages = shipped("defaults.yml")["messages"].items()
    return table(("Message", "Default"), ((f"`{key}`", f"`` {text} ``") for key, text in messages))


def profiles_table() -> str:
    profiles = sorted(shipped("projects.yml").items())
    rows = ((f"`{profile}`", ", ".join(f"`{name}`" for name in names)) for profile, names in profiles)
    return table(("Profile", "Repositories"), rows)


TABLES: dict[str, Callable[[], str]] = {
    "commands": help_table,
    "keys": keys_table,
    "labels": labels_table,
    "messages": messages_table,
    "profiles": profiles_table,
}


def _table_named(name: str) -> Callable[[], str]:
    return partial(keys_table, name.removeprefix("keys.")) if name.startswith("keys.") else TABLES[name]


def pages() -> list[Path]:
    return [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def generated(path: Path) -> str:
    """What the file should hold."""
    if path == SCHEMA:
        return json.dumps(file_schema(), indent=1, ensure_ascii=False) + "\n"
    text = path.read_text(encoding="utf-8")
    return _SECTION.sub(lambda found: f"{found[1]}{_table_named(found[2])()}\n{found[3]}", text)


if __name__ == "__main__":
    for path in (SCHEMA, *pages()):
        text = generated(path)
        if not path.exists() or text != path.read_text(encoding="utf-8"):
            path.write_text(text, encoding="utf-8")
            print(f"wrote {path.relative_to(ROOT)}")
