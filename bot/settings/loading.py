"""Every check of one file, over the files beneath it."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice
from typing import Any

import msgspec

from bot.settings.layers import Layer, merge, profile_names
from bot.settings.parsing import Document
from bot.settings.policy import Policy, built_in_settings
from bot.settings.problem_messages import MOST_PROBLEMS, BrokenConfig, ConfigFile, Flaw, Place, TooMuch
from bot.settings.schema import MOST_RULES
from bot.settings.value_checks import entry_flaws, ids, pattern_flaws, shape_flaws, shared_label_names, text_flaws

ExampleCheck = Callable[[Layer, Policy, set[str]], Iterable[Flaw]]
"""Runs a file's examples, which takes the log engine from a later package."""


def checked_policy(profile: str | None, files: Sequence[ConfigFile], example_flaws: ExampleCheck) -> Policy:
    """Raises BrokenConfig for the first file that has problems."""
    documents = [Document(file) for file in files]
    # Any of the files may choose the profile, which lies under them all.
    chosen = (document.settings.get("project") for document in documents if isinstance(document.settings, dict))
    profile = [profile, *(name for name in chosen if name in profile_names())][-1]
    built_in = settings = built_in_settings(profile)
    for file, document in zip(files, documents, strict=True):
        try:
            flaws = _flaws(document.settings, settings, built_in, example_flaws)
        except TooMuch as error:
            flaws = [error.flaw]
        if flaws or document.problems:
            raise BrokenConfig(file, [*document.problems, *map(document.locate, flaws)])
        settings = _merged(settings, document.settings)
    return msgspec.convert({**settings, "project": profile}, Policy)


def _flaws(own: Any, inherited: Layer, built_in: Layer, example_flaws: ExampleCheck) -> list[Flaw]:
    if not isinstance(own, dict):
        return _first(shape_flaws(own))
    if isinstance(own.get("rules"), list) and len(own["rules"]) > MOST_RULES:
        raise TooMuch(("rules", MOST_RULES), f"the file has more than {MOST_RULES} rules")
    flaws = _first(chain(pattern_flaws(own), shape_flaws(own), text_flaws(own)))
    flaws += _first(entry_flaws(own, inherited, built_in, _units(flaws)))
    if len(flaws) > MOST_PROBLEMS:
        return flaws
    # The rest needs a policy, so it looks at what is sound so far.
    sound = _without(own, _units(flaws))
    merged = _merged(inherited, sound)
    flaws += shared_label_names(sound.get("labels", {}), merged["labels"])
    unnamed = {name for _, name in ids(inherited) - ids(built_in)}
    try:
        policy = msgspec.convert(merged, Policy)
        return flaws + _first(example_flaws(sound, policy, unnamed))
    except ValueError as error:  # a Struct's own check, or RE2's of all patterns together
        return [*flaws, Flaw((), str(error))]


def _first(flaws: Iterable[Flaw]) -> list[Flaw]:
    return list(islice(flaws, MOST_PROBLEMS + 1))


def _units(flaws: list[Flaw]) -> set[Place]:
    """For each flaw, the list item that holds it, or else its own key."""
    ends = ((place, next((n for n, step in enumerate(place, 1) if isinstance(step, int)), None)) for place, _ in flaws)
    return {place[:end] for place, end in ends}


def _without(value: Any, flawed: set[Place], place: Place = ()) -> Any:
    """A flawed list item becomes None, so that the others keep their places."""
    if isinstance(value, list):
        return [None if (*place, index) in flawed else item for index, item in enumerate(value)]
    if isinstance(value, dict):
        kept = (key for key in value if (*place, key) not in flawed)
        return {key: _without(value[key], flawed, (*place, key)) for key in kept}
    return value


def _merged(inherited: Layer, own: Any) -> Layer:
    labels = {key: name or False for key, name in own.get("labels", {}).items()}
    return merge(inherited, {**_compact(own), "labels": labels})


def _compact(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _compact(child) for key, child in value.items()}
    return [item for item in value if item is not None] if isinstance(value, list) else value
