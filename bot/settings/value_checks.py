"""What can be wrong with a file's values: their shape, their ids, their patterns and their texts."""

import re
from collections.abc import Iterator
from typing import Any

import re2
from jsonschema import Draft7Validator, FormatChecker, ValidationError

from bot.settings.labels import REMEMBERED, TYPE_LABELS, label_looks
from bot.settings.layers import Layer, shipped
from bot.settings.patterns import compiled, occurs
from bot.settings.placeholders import placeholders
from bot.settings.policy import LONGEST_LABEL
from bot.settings.problem_messages import Flaw, Place, TooMuch, named, nearest, shown, suggestion
from bot.settings.schema import Schema, file_schema, holds_entries, kinds, known_keys, walk
from bot.settings.versions import release

_KINDS = {
    "string": "text",
    "boolean": "true or false",
    "number": "a number",
    "integer": "a whole number",
    "array": "a list",
    "object": 'a map of "key: value" lines',
    "null": "null",
}
_BOUNDS = {
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
    "exclusiveMinimum": "must be more than {}",
    "minLength": "must not be empty",
    "minItems": "must not be empty",
    "maxLength": "must have at most {} characters",
    "maxItems": "must have at most {} entries",
    "format": "must be a date such as 2025-01-31",
    "not": "must be a name, or false to turn it off",
}
# In RE2's instructions, since a short pattern such as `\pL{200}` can be a huge one.
LARGEST_PATTERN = 10_000
LARGEST_TOTAL = 200_000
LARGEST_UNSCREENED = 20_000  # only a rule's own pattern is screened by its literals and held to a time limit
MOST_PATTERNS = 5000
_UNRELATED = ("a", "Zq 7", "Thanks!")
_URL = re.compile(r"https?://[^\s<>]+")
_VERSIONS = ("version_from", "version_before", "first", "last")


def shape_flaws(settings: Any) -> Iterator[Flaw]:
    for error in Draft7Validator(file_schema(), format_checker=FormatChecker(["date"])).iter_errors(settings):
        yield from _explained(error, tuple(error.absolute_path), error.instance, error.schema)


def _explained(error: ValidationError, place: Place, value: Any, schema: Any) -> Iterator[Flaw]:
    match error.validator:
        case "additionalProperties":
            known = schema["properties"]
            yield from (Flaw((*place, key), _unknown_key(key, place, schema)) for key in value if key not in known)
        case "required":
            missing = (key for key in schema["required"] if key not in value)
            yield from (Flaw(place, f'{named(place)} needs "{key}"') for key in missing)
        case "type":
            yield Flaw(place, f"{named(place)} {_wrong_kind(value, kinds(schema))}")
        case "enum" if isinstance(value, str):
            choices = filter(None, schema["enum"])
            yield Flaw(place, f"{named(place)} cannot be {shown(value)}{suggestion(value, choices)}")
        case "enum":
            pass  # its type is wrong too, and that says more
        case "pattern":
            place = (*place, value) if "propertyNames" in error.schema_path else place
            yield Flaw(place, f"{shown(value)} is not allowed here. {schema.get('description', schema['pattern'])}")
        case keyword:
            bound = _BOUNDS.get(str(keyword), f"breaks the schema's {keyword}: {{}}")
            yield Flaw(place, f"{named(place)} {bound.format(error.validator_value)}")


def _unknown_key(key: str, place: Place, schema: Schema) -> str:
    unknown = f"unknown key {shown(key)}{f' in {named(place)}' if place else ''}"
    if not key.isprintable():
        return f"{unknown}; retype it, since it holds a no-break space or an invisible character"
    homes = [home[:-1] for home, _ in known_keys(file_schema()) if home[-1] == key]
    hint = suggestion(key, schema["properties"])
    is_misspelt = key.replace("_", "-") in schema["properties"] or f"{key}s" in schema["properties"]
    if len(homes) == 1 and not is_misspelt:
        return f"{unknown}; it belongs {f'under {named(homes[0])}' if homes[0] else 'at the top level'}"
    return unknown + hint


def _wrong_kind(value: object, expected: list[str]) -> str:
    if "string" in expected and "boolean" in expected:
        return _BOUNDS["not"]
    wanted = f"must be {' or '.join(_KINDS[kind] for kind in expected)}"
    match value:
        case None:
            return f"has no value; it {wanted}"
        case bool() if "string" in expected:
            return f"{wanted}, but YAML reads this word as {str(value).lower()}; put it in quotes if it is the text"
        case dict() if "string" in expected:
            return f'{wanted}, not a map; put text that holds ": " in single quotes'
        case dict() | str() if expected == ["array"]:
            return f'{wanted}; start each item on a new line with "- "'
        case dict() | list():
            return f"{wanted}, not a {'map' if isinstance(value, dict) else 'list'}"
        case str() if value.lower() in ("true", "false") or value.isdecimal():
            return f"{wanted}, not the text {shown(value)}; look for quotes around it"
        case str():
            return f"{wanted}, not the text {shown(value)}"
    return f"{wanted}, not {str(value).lower()}"


def entries(settings: Layer) -> Iterator[tuple[Place, Layer, Schema]]:
    """The items of the lists that merge by id: rules, notes and the like."""
    for place, items, schema in walk(settings, file_schema(), depth=2):
        if holds_entries(schema) and isinstance(items, list):
            for index, entry in enumerate(items):
                if isinstance(entry, dict) and isinstance(entry.get("id"), str):
                    yield (*place, index), entry, schema["items"]


def ids(settings: Layer) -> set[tuple[Place, str]]:
    return {(place[:-1], entry["id"]) for place, entry, _ in entries(settings)}


def entry_flaws(settings: Layer, inherited: Layer, built_in: Layer, flawed: set[Place]) -> Iterator[Flaw]:
    """Only built-in ids are suggested: an organisation's file may be private."""
    known, public, seen = ids(inherited), ids(built_in), set()
    for place, entry, schema in entries(settings):
        identity = kind, name = place[:-1], entry["id"]
        if identity in seen:
            yield Flaw((*place, "id"), f"the id {shown(name)} is used twice in {named(kind)}")
        elif identity not in known and place not in flawed and (missing := _missing_keys(kind, entry, schema)):
            other = nearest(name, (other for where, other in public if where == kind))
            hint = f'; or did you mean the built-in "{other}"?' if other else ""
            yield Flaw(place, f"{shown(name)} is not inherited, so it needs {' and '.join(map(shown, missing))}{hint}")
        seen.add(identity)


def _missing_keys(kind: Place, entry: Layer, schema: Schema) -> list[str]:
    if kind == ("rules",) and not (entry.get("pattern") or entry.get("detector")):
        return ["pattern"]
    if entry.get("scope") == "fallback" and not entry.get("type"):
        return ["type"]
    return [key for key in schema["x-required-if-new"] if not entry.get(key)]


def pattern_flaws(settings: object) -> Iterator[Flaw]:
    values = walk(settings, file_schema())
    patterns = [(at, text) for at, text, schema in values if isinstance(text, str) and schema.get("format") == "re2"]
    if len(patterns) > MOST_PATTERNS:
        raise TooMuch(patterns[MOST_PATTERNS][0], f"the file has more than {MOST_PATTERNS} patterns")
    total = unscreened = 0
    for place, pattern in patterns:
        size, refusal = _pattern_size(pattern)
        total += size
        unscreened += 0 if (place[0], *place[2:3]) == ("rules", "pattern") else size
        if size > LARGEST_PATTERN:
            raise TooMuch(place, f"the pattern {shown(pattern)} is too large; lower its repeat counts")
        if total > LARGEST_TOTAL or unscreened > LARGEST_UNSCREENED:
            raise TooMuch(place, "the patterns up to here are too large together; lower their repeat counts")
        if cause := refusal or _why_useless(pattern, place):
            yield Flaw(place, f"the pattern {shown(pattern)} {cause}")


def _pattern_size(pattern: str) -> tuple[int, str | None]:
    """Also why RE2 refuses it, if it does."""
    try:
        return compiled(pattern).programsize, None
    except re2.error as error:
        reason = error.args[0].decode(errors="replace").partition(":")[0]
    if any(sign in pattern for sign in ("(?=", "(?!", "(?<=", "(?<!")):
        return 0, 'is not RE2, which has no look-ahead or look-behind; a rule has "unless" and "near" for that'
    return LARGEST_TOTAL if "too large" in reason else 0, f"is not RE2: {reason}"


def _why_useless(pattern: str, place: Place) -> str | None:
    if r"\C" in pattern.replace("\\\\", ""):
        return r"uses \C, which can cut a character in two"
    if "\xa0" in pattern:
        return r"holds a no-break space; type a space, or \xA0 if you mean it"
    if pattern.endswith("\n"):
        return 'ends in a line break; start its block with "|-" or ">-"'
    if all(occurs(pattern, text) for text in _UNRELATED):
        return "matches everything"
    if place[0] == "version_pattern" and "version" not in compiled(pattern).groupindex:
        return "needs a group (?P<version>...)"
    return None


def text_flaws(settings: Layer) -> Iterator[Flaw]:
    """What the schema cannot check: placeholders, links, versions and label names."""
    for place, text, schema in walk(settings, file_schema()):
        if isinstance(text, str) and text:
            yield from (Flaw(place, f"{named(place)} {cause}") for cause in _text_causes(place, text, schema))


def _text_causes(place: Place, text: str, schema: Schema) -> Iterator[str]:
    key = next(step for step in reversed(place) if isinstance(step, str))
    if "\b" in text or "\0" in text:
        yield r"holds a control character, as \b and \0 are in double quotes; use single quotes"
    elif schema.get("format") == "re2":
        return
    elif "{{\xa0" in text or "\xa0}}" in text:
        yield "has a no-break space in a placeholder; type a space"
    elif text.isspace() and schema.get("minLength"):
        yield "must not be empty"
    elif place[0] in ("messages", "replies"):
        yield from _placeholder_causes(text, schema.get("default", ""))
    elif schema.get("maxLength") == LONGEST_LABEL:
        yield from _label_causes(key, text)
    elif key.endswith(("text", "message")) and "fixes" not in place:
        yield from _placeholder_causes(text, "")
    elif key == "source" and not _URL.fullmatch(text):
        yield f"must be a URL that starts with https://, not {shown(text)}"
    elif key in _VERSIONS and not release(text):
        yield f"must be a version such as 3.10, not {shown(text)}"
    elif key == "distribution" and text not in (known := shipped("system-patterns.yml")["distributions"]):
        yield f"cannot be {shown(text)}{suggestion(text, known)}"


def _label_causes(key: str, name: str) -> Iterator[str]:
    # GitHub trims a name, and one of dots alone would be a step in the URL's path.
    if name != name.strip() or "\n" in name or not name.strip("."):
        yield f"cannot be {shown(name)}: a label is a name on one line, with no space at either end"
    elif key == REMEMBERED and "," in name:
        yield "cannot hold a comma, since GitHub could not list its issues"


def _placeholder_causes(text: str, default: str) -> Iterator[str]:
    offered, used = placeholders(default), placeholders(text)
    for name in sorted(used - offered)[:3]:
        yield f"has no placeholder {shown(name)}{suggestion(name, offered) or '; it is posted as it is written'}"
    if "fix" in offered and not used:
        yield "needs {{ fix }}, where the fix goes"


def shared_label_names(own: Layer, merged: Layer) -> Iterator[Flaw]:
    """The bot reads its labels back, so only the failure types can do with one name between them."""
    names = {key: str(name).lower() for key in label_looks() if (name := merged.get(key, key))}
    for key in own.keys() & names.keys():
        others = (other for other in names if other != key and names[other] == names[key])
        if clash := next((other for other in others if not {key, other} <= set(TYPE_LABELS)), None):
            yield Flaw(("labels", key), f'the labels "{key}" and "{clash}" need different names')
