"""The JSON Schema of a config file, made from the Policy Struct."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec

from bot.settings.labels import label_looks
from bot.settings.layers import profile_names, shipped
from bot.settings.policy import Policy
from bot.settings.problem_messages import PATH, Place

Schema = dict[str, Any]

MOST_RULES = 500
_MAY_BE_EMPTY = ("footer", "source")


@cache
def file_schema() -> Schema:
    """Has no `$ref` and no `anyOf`, so each value has one schema and each mistake one error."""
    generated = msgspec.json.schema(Policy)
    schema = _partial(_inlined(generated, generated.pop("$defs")))
    keys = schema["properties"]
    keys["project"]["enum"] = [*profile_names(), None]
    keys["rules"]["maxItems"] = MOST_RULES
    label = {**keys["labels"]["additionalProperties"], "type": ["string", "boolean", "null"]}
    labels = {key: {**label, "description": look.description} for key, look in label_looks().items()}
    messages = {
        key: {"type": "string", "minLength": int(not key.startswith(_MAY_BE_EMPTY)), "default": text}
        for key, text in shipped("defaults.yml")["messages"].items()
    }
    keys["labels"] |= {"properties": labels, "additionalProperties": False}
    keys["messages"] |= {"properties": messages, "additionalProperties": False}
    return {"$schema": "http://json-schema.org/draft-07/schema#", **schema, "title": PATH}


def _inlined(schema: Schema, definitions: dict[str, Schema]) -> Schema:
    own = {key: value for key, value in schema.items() if key not in ("$ref", "anyOf", "default")}
    if isinstance(schema.get("default"), str | int | float):
        own["default"] = schema["default"]
    if "$ref" in schema:
        return _inlined(definitions[schema["$ref"].rpartition("/")[2]], definitions) | own
    if "anyOf" in schema:
        return _either([_inlined(option, definitions) for option in schema["anyOf"]]) | own
    for key in ("items", "additionalProperties"):
        if isinstance(own.get(key), dict):
            own[key] = _inlined(own[key], definitions)
    if "properties" in own:
        own["properties"] = {key: _inlined(value, definitions) for key, value in own["properties"].items()}
    if "enum" in own:
        own["type"] = "boolean" if own["enum"] == [False] else "string"
    if own.get("type") == "string":
        own.setdefault("minLength", 1)
    return own


def _either(options: list[Schema]) -> Schema:
    """The options differ in type, and a keyword binds only its own type, so they can stand side by side."""
    either: Schema = {key: value for option in options for key, value in option.items()}
    either["type"] = [option["type"] for option in options]
    if either.get("enum") == [False]:
        del either["enum"]
        either["not"] = {"const": True}
    elif "enum" in either and "null" in either["type"]:
        either["enum"] = [*either["enum"], None]
    return either


def _partial(schema: Schema) -> Schema:
    """A file names only what it changes. What an entry needs unless it is inherited moves to `x-required-if-new`."""
    schema.pop("required", None)
    for child in schema.get("properties", {}).values():
        if holds_entries(child):
            entry = child["items"]
            entry |= {"required": ["id"], "x-required-if-new": [key for key in entry["required"] if key != "id"]}
        elif "properties" in child:
            _partial(child)
    return schema


def holds_entries(schema: Schema) -> bool:
    return "id" in schema.get("items", {}).get("required", ())


def kinds(schema: Schema) -> list[str]:
    kind = schema.get("type", [])
    return [kind] if isinstance(kind, str) else list(kind)


def below(schema: Schema, step: str | int) -> Schema:
    """Empty where the schema allows nothing."""
    if isinstance(step, int):
        return schema.get("items") or {}
    return schema.get("properties", {}).get(step) or schema.get("additionalProperties") or {}


def walk(
    value: object, schema: Schema, place: Place = (), depth: int | None = None
) -> Iterator[tuple[Place, Any, Schema]]:
    """Every value that the schema knows of, outer ones first."""
    yield place, value, schema
    if len(place) == depth:
        return
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, child in children:
        if inner := below(schema, step):
            yield from walk(child, inner, (*place, step), depth)


def known_keys(schema: Schema, place: Place = ()) -> Iterator[tuple[Place, Schema]]:
    for key, child in schema.get("items", schema).get("properties", {}).items():
        yield (*place, key), child
        yield from known_keys(child, (*place, key))
