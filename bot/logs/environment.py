"""The reporter's system, as far as their words and logs tell it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from typing import Any, Literal

import msgspec
from msgspec import Struct

from bot.settings.knowledge import Patterns, Section, System, each
from bot.settings.layers import shipped
from bot.settings.patterns import erased, matches, occurring
from bot.settings.versions import release

_LONGEST_VALUE = 60


class Environment(Struct, frozen=True, kw_only=True):
    """None means that the report does not tell."""

    os: System | None = None
    distribution: str | None = None  # the ID of os-release: ubuntu, debian, fedora, rhel, opensuse, arch...
    distribution_version: str | None = None
    kernel: str | None = None
    compiler: str | None = None
    gpu: str | None = None
    driver: str | None = None
    tool_version: str | None = None
    isolation: Literal["container", "vm", "wsl"] | None = None


class _Distribution(Section, frozen=True):
    named: Patterns
    traces: Patterns = ()
    os: System = "linux"
    releases: dict[str, str] = {}  # noqa: RUF012 (msgspec copies an empty default)


class _Signs(Section, frozen=True):
    elsewhere: Patterns
    systems: dict[System, dict[int, Patterns]]
    distributions: dict[str, _Distribution]
    isolation: dict[Literal["wsl", "container", "vm"], Patterns]
    kernel: Patterns
    compiler: Patterns
    gpu: Patterns
    driver: Patterns

    def patterns(self) -> Iterator[Patterns]:
        yield from (self.elsewhere, self.kernel, self.compiler, self.gpu, self.driver, *self.isolation.values())
        for by_weight in self.systems.values():
            yield from by_weight.values()
        for distribution in self.distributions.values():
            yield from (distribution.named, distribution.traces)


@cache
def _signs() -> _Signs:
    return msgspec.convert(shipped("system-patterns.yml"), _Signs)


@cache
def _all_patterns() -> Patterns:
    return tuple(pattern for patterns in _signs().patterns() for pattern in each(patterns))


class _SearchedText:
    """A few passes tell which of the signs a text holds, so that only those few are searched for."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._present = occurring(_all_patterns(), text)

    def held(self, patterns: Patterns) -> tuple[str, ...]:
        return tuple(filter(self._present.__contains__, each(patterns)))

    def matches(self, patterns: Patterns) -> Iterator[Any]:
        return matches(self.held(patterns), self.text)


def read_environment(report: str, version_pattern: Patterns = ()) -> Environment:
    signs, text = _signs(), _SearchedText(report)
    if elsewhere := text.held(signs.elsewhere):
        text = _SearchedText(erased(elsewhere, report))
    isolation = next((kind for kind, patterns in signs.isolation.items() if text.held(patterns)), None)
    distribution, distribution_version = _distribution(text)
    its_system = signs.distributions[distribution].os if distribution else None
    system = "linux" if isolation == "wsl" else _system(text, names_distribution=its_system == "linux")
    if (system or "linux") != its_system:
        distribution = distribution_version = None
    tool_version = _value(matches(version_pattern, text.text), "version")
    return Environment(
        os=system,
        distribution=distribution,
        distribution_version=distribution_version,
        kernel=_value(text.matches(signs.kernel)),
        compiler=_value(text.matches(signs.compiler)),
        gpu=_value(text.matches(signs.gpu)),
        driver=_value(text.matches(signs.driver)),
        tool_version=tool_version if tool_version and release(tool_version) else None,
        isolation=isolation,
    )


def _system(text: _SearchedText, names_distribution: bool) -> System | None:
    votes: Counter[System] = Counter({"linux": 2 * names_distribution})
    for system, by_weight in _signs().systems.items():
        votes[system] += sum(weight for weight, patterns in by_weight.items() if text.held(patterns))
    (best, most), (_, second) = votes.most_common(2)
    return best if most > second else None


def _distribution(text: _SearchedText) -> tuple[str | None, str | None]:
    """The one named first, or else one that left its traces in the output."""
    known = _signs().distributions
    named = [(found.start(), name, found) for name, signs in known.items() for found in text.matches(signs.named)]
    if not named:
        return next((name for name, signs in known.items() if text.held(signs.traces)), None), None
    _, name, _ = min(named, key=lambda mention: (known[mention[1]].os != "linux", mention[0]))
    versions = [found.groupdict().get("version") for _, other, found in named if other == name]
    lowered = text.text.lower()
    by_codename = (version for codename, version in known[name].releases.items() if codename in lowered)
    return name, next(filter(None, chain(versions, by_codename)), None)


def _value(matched: Iterable[Any], group: str = "value") -> str | None:
    values = (found.groupdict().get(group) for found in matched)
    return next((" ".join(value.split())[:_LONGEST_VALUE] for value in values if value), None)
