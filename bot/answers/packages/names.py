"""Which names may be looked up, and which belong to a vendor's SDK."""

from functools import cache

import msgspec
import re2
from msgspec import Struct

from bot.answers.packages.index import Key, NameKind
from bot.answers.packages.systems import debians_name
from bot.settings.layers import shipped
from bot.settings.patterns import compiled

# Nothing here means anything to a shell or to Markdown inside backticks, and nothing starts like an option.
_NAME = re2.compile(r"\w[\w.+-]{0,99}((/|::)\w[\w.+-]{0,99}){0,9}")


class Sdk(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    names: dict[NameKind, str]
    advice: str
    run_advice: str
    windows_advice: str
    source: str
    packages: dict[str, str] = {}

    def package_of(self, name: str) -> str | None:
        return next((package for package, pattern in self.packages.items() if re2.search(pattern, name)), None)


class Words(Struct, frozen=True, forbid_unknown_fields=True):
    ordinary: frozenset[str]
    programs: frozenset[str]
    build_packages: str
    signs: dict[str, tuple[Key, ...]]


@cache
def words() -> Words:
    return msgspec.convert(shipped("packages/words.yml"), Words)


def is_valid(name: str) -> bool:
    return _NAME.fullmatch(name) is not None


def letters_and_digits(name: str) -> str:
    return "".join(filter(str.isalnum, name))


def spellings(dependency: str) -> list[Key]:
    """A project's own words give a name in any case, with or without `lib`, and do not say what kind of thing it is."""
    word = dependency.lower().removesuffix("-devel").removesuffix("-dev")
    if alias := meanings(f"called:{word}") or meanings(f"function:{dependency}"):
        return alias
    if word in words().ordinary or word.rstrip("0123456789.") in ("", "v"):
        return []
    if " " in word:  # `GTK+ 3.0`, `Qt5 Svg`
        is_ordinary = word.partition(" ")[0] in words().ordinary
        return [] if is_ordinary else [("cmake_package", letters_and_digits(compiled(r"\.\d.*").sub("", word)))]
    if word in words().programs:
        return [("program", word)]
    stem = word.removeprefix("lib")
    names = dict.fromkeys((word, stem, f"lib{stem}"))
    kinds: tuple[NameKind, ...] = ("cmake_package", "pkgconfig")
    exact: list[Key] = [*((kind, name) for name in names for kind in kinds), ("library", stem), ("program", word)]
    loose: list[Key] = [("cmake_package", letters_and_digits(stem))]
    if word.startswith("lib") or word != dependency.lower():
        loose += [("package", f"{word}-dev")]
    loose += [("program", f"{word}-config")]
    if dependency.endswith("-devel") and (package := debians_name(dependency)):
        loose += [("package", package)]
    return exact + loose


def meanings(sign: str) -> list[Key]:
    for pattern, keys in words().signs.items():
        if found := compiled(pattern).fullmatch(sign):
            return [(kind, found.expand(name)) for kind, name in keys]
    return []


def normalized(kind: NameKind, captured: str) -> str:
    name = captured.strip()
    if kind == "library" and name.startswith(":"):  # -l:libfoo.a
        return name.removeprefix(":lib").removesuffix(".a").removesuffix(".so")
    if kind == "program":
        return name.removeprefix("/usr/bin/").removeprefix("/bin/")
    if kind == "pkgconfig":  # glib-2.0>=2.56
        return name.replace(">", " ").replace("<", " ").replace("=", " ").partition(" ")[0]
    return name


@cache
def sdks() -> tuple[Sdk, ...]:
    return msgspec.convert(shipped("packages/sdks.yml")["sdks"], tuple[Sdk, ...])


@cache
def _sdk_patterns(kind: NameKind) -> list[tuple[re2._Regexp, Sdk]]:
    return [(re2.compile("".join(sdk.names[kind].split())), sdk) for sdk in sdks() if kind in sdk.names]


def sdk_of(kind: NameKind, name: str) -> Sdk | None:
    if kind == "shared_object":
        kind, name = "library", name.removeprefix("lib").partition(".so")[0]
    return next((sdk for pattern, sdk in _sdk_patterns(kind) if pattern.fullmatch(name)), None)
