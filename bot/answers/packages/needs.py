"""From the names that rules captured to the things that our own data knows."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from msgspec import Struct

from bot.answers.packages.complaints import things_lacked
from bot.answers.packages.index import NameKind, Provider, look_up
from bot.answers.packages.names import Sdk, is_valid, meanings, normalized, sdk_of, spellings, words
from bot.logs.hits import RuleMatch
from bot.settings.knowledge import Patterns
from bot.settings.patterns import compiled, occurs

KINDS: tuple[NameKind, ...] = get_args(NameKind)


class Need(Struct, frozen=True):
    kind: NameKind
    name: str
    provider: Provider = Provider("")
    sdk: Sdk | None = None
    called: str | None = None  # the project's own word for it, which does not tell its kind


def is_about_a_dependency(match: RuleMatch) -> bool:
    return match.rule.type in ("missing-dependency", "library-load")


def needs_of(found: Sequence[RuleMatch], own_files: Patterns = ()) -> list[Need]:
    """The cause comes first. A hint above it may be about an optional part, so it counts only if nothing else does."""
    surer = [match for match in found if match.rule.weight != "hint" or match.line >= found[0].line]
    return _named_by(surer, own_files) or _named_by(found, own_files)


def _named_by(found: Sequence[RuleMatch], own_files: Patterns) -> list[Need]:
    lines: dict[int, list[Mapping[str, str]]] = defaultdict(list)
    for match in found:
        lines[match.line].append(match.captures)
    needs: dict[str, Need] = {}
    for on_line in lines.values():
        if any(is_valid(name) and occurs(own_files, name) for captures in on_line for name in captures.values()):
            continue
        for need in _on_one_line(on_line):
            if not occurs(own_files, need.name):
                needs.setdefault(need.sdk.id if need.sdk else need.provider.package or need.name, need)
    # gtk/gtk.h is in several releases of GTK, and the module's name tells which one is meant.
    modules = {_without_version(need) for need in needs.values() if need.kind == "pkgconfig"}
    return [need for need in needs.values() if need.kind != "header" or _without_version(need) not in modules]


def _on_one_line(on_line: list[Mapping[str, str]]) -> list[Need]:
    """All the items of a list count, or else the first name that is known. A sentence counts if it says more."""
    if listed := [need for captures in on_line if "list" in captures for need in known_needs(captures)]:
        return listed
    named = next(filter(None, map(known_needs, on_line)), [])
    complaint = next((captures for captures in on_line if "complaint" in captures), {})
    said = _lacked(complaint.get("complaint", ""))
    if not (named and said):
        return named or said or _lacked(f"missing {complaint.get('sought', '')}")
    if said[0].kind == "program" and named[0].called:  # `checking for zip` does not tell the program from libzip
        return said
    is_list = len({need.provider.package for need in said}) > 1
    says_more = is_list or named[0].kind == "program" or (said[0].called or "").startswith("lib")
    surer = set(map(_without_version, named))
    return [*(need for need in said if says_more and _without_version(need) not in surer), *named]


def _lacked(complaint: str) -> list[Need]:
    needs = (need for names in things_lacked(complaint) for need in next(filter(None, map(known_needs, names)), []))
    return [need for need in needs if need.kind != "program" or need.name not in words().ordinary]


def known_needs(captures: Mapping[str, str]) -> list[Need]:
    """`captures` holds someone's text by the name of its group. A name that our data lacks gives nothing."""
    if sign := captures.get("sign"):
        parts = [*filter(None, [captures.get("owner")]), sign]
        is_own_variable = sign.startswith(f"{parts[0]}_")  # Boost_INCLUDE_DIR says no more than Boost
        called = " ".join(parts[:1] if is_own_variable else parts) if all(map(is_valid, parts)) else None
        meant = (_known(kind, name, None if kind == "program" else called) for kind, name in meanings(":".join(parts)))
        if needs := list(filter(None, meant)):
            return needs
    return next(([need] for need in _readings(captures) if need), [])


def _readings(captures: Mapping[str, str]) -> Iterator[Need | None]:
    for kind in KINDS:
        name = normalized(kind, captures.get(kind) or "")
        if kind != "package" or _is_for_building(name):
            yield _known(kind, name)
    if component := captures.get("qt6_component"):
        yield _known("cmake_package", f"Qt6{component}")
    if (dependency := captures.get("dependency") or "") and all(map(is_valid, dependency.split(" "))):
        yield from (_known(kind, name, called=dependency) for kind, name in spellings(dependency))


def _known(kind: NameKind, name: str, called: str | None = None) -> Need | None:
    if not is_valid(name):
        return None
    if sdk := sdk_of(kind, name):
        return Need(kind, name, sdk=sdk, called=called)
    provider = look_up(kind, name)
    return Need(kind, name, provider, called=called) if provider else None


def _without_version(need: Need) -> str:
    return "".join(filter(str.isalpha, need.provider.package))


def _is_for_building(package: str) -> bool:
    """Anyone can write a log, so it must not get just any package recommended."""
    return bool(compiled(words().build_packages).fullmatch(package))
