"""What a project itself says that its build needs: in its docs, scripts, Dockerfile, CI, packaging and build files."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache, cached_property
from itertools import filterfalse, islice

import msgspec
import re2
from msgspec import Struct
from msgspec.structs import replace

from bot.answers.packages.names import letters_and_digits
from bot.answers.packages.needs import Need, known_needs
from bot.answers.packages.systems import install_texts, manager_of, releases_with_all
from bot.logs.environment import Environment, read_environment
from bot.search.files import Files, lists_prerequisites
from bot.settings.knowledge import Patterns, Section
from bot.settings.layers import shipped
from bot.settings.patterns import by_line, compiled, listed_groups, occurs

MOST_FILES = 20
MOST_LINES, MOST_CHARACTERS = 2000, 100_000  # of one file
MOST_COMMANDS = 40  # of one file
MOST_PACKAGES = 80  # of one command, or of one kind of statement in a build file
_PACKAGING_TRUST = 2  # as much as a Dockerfile

_PACKAGE = re2.compile(r"[A-Za-z0-9][\w.+@:-]*(?:\([\w.+:-]+\))?")
_DEVELOPMENT_PACKAGE = re2.compile(r"\b[a-z][a-z0-9.+-]*-dev\b")
_COMPUTED_WORD = re2.compile(r"\S*\$(?:\{\{[^}]*\}\}|\([^)]*\))\S*")
_COMMENT = re2.compile(r"(?m)(?:^|[ \t])(?:#|dnl\b).*")


class _Conditional(Section, frozen=True):
    opens: str
    closes: str
    otherwise: Patterns = ()
    turns_on: str | None = None


class _ListFile(Section, frozen=True):
    paths: str
    section: str
    is_prose: bool = False


class _Packaging(Section, frozen=True):
    paths: str
    manager: str
    field: str
    item: str
    skipped: str
    conditional: _Conditional | None = None


class _Declaration(Section, frozen=True):
    pattern: str
    items: str | None = None
    is_a_condition: bool = False


class _BuildFile(Section, frozen=True):
    paths: str
    shown_by: str
    conditional: _Conditional
    needs: tuple[_Declaration, ...]


class _Sources(Section, frozen=True):
    lists: tuple[_ListFile, ...]
    packaging: tuple[_Packaging, ...]
    for_building: str
    not_for_building: str
    found: str
    build_files: tuple[_BuildFile, ...]


class PackageList(Struct, frozen=True, kw_only=True):
    manager: str
    packages: tuple[str, ...]
    path: str
    line: int
    section: int = 0  # the commands of one section add up
    system: Environment = Environment()  # what the text around it says that it is for
    trust: int = 0  # the lower, the more it was written for people who build


class Declared(Struct, frozen=True):
    """What a build file asks for by default."""

    path: str
    needs: tuple[Need, ...]


@cache
def _sources() -> _Sources:
    return msgspec.convert(shipped("packages/prerequisite-files.yml"), _Sources)


class Prerequisites:
    """`project` is the name of the repository, without its owner."""

    def __init__(self, files: Files, project: str = "") -> None:
        self._all_files = files
        self._project = project.lower()

    def best_list(self, environment: Environment, missing: Collection[str] = ()) -> PackageList | None:
        """For the reporter's system; best is one that has the packages which the log shows to be missing."""

        def merit(found: PackageList) -> tuple[int, ...]:
            return (
                len(set(missing) & set(found.packages)),
                _closeness(found.system, environment),
                -found.trust,
                sum(map(_is_for_building, found.packages)),
                -len(found.packages),
            )

        sections = defaultdict(list)
        for command in self._commands:
            if _works_on(command, environment):
                sections[command.path, command.section].append(command)
        whole = (_added_up(commands, environment) for commands in sections.values())
        return max((found for found in whole if any(map(_is_for_building, found.packages))), key=merit, default=None)

    def declared(self, log: str = "") -> Declared | None:
        """Less what the log shows to be there. Of several build systems, the one that it shows counts."""
        used = [(kind, files) for kind in _sources().build_files if (files := self._matching(kind.paths))]
        for kind, files in sorted(used, key=lambda found: not occurs(found[0].shown_by, log))[:1]:
            lines = "\n".join(compiled(by_line(f"{_sources().found}.*")).findall(log))
            present = {_stem(word) for word in re2.findall(r"\w[\w+.-]*\w", lines.replace(" -l", " "))}
            needs = {
                path: [need for need in _declared_needs(text, kind) if _stem(need.name) not in present]
                for path, text in files.items()
            }
            by_package = {need.provider.package: need for found in needs.values() for need in found}
            if by_package:
                path = max(needs, key=lambda path: len(needs[path]))
                return Declared(path, tuple(by_package.values()))
        return None

    @cached_property
    def _files(self) -> dict[str, str]:
        paths = sorted(filter(lists_prerequisites, self._all_files), key=lambda path: (path.count("/"), path))
        starts = {path: self._all_files[path][:MOST_CHARACTERS].replace("\r\n", "\n") for path in paths[:MOST_FILES]}
        return {path: "\n".join(text.split("\n")[:MOST_LINES]) for path, text in starts.items()}

    def _matching(self, paths: str) -> dict[str, str]:
        return {path: text for path, text in self._files.items() if compiled(paths).fullmatch(path)}

    @cached_property
    def _commands(self) -> list[PackageList]:
        commands: list[PackageList] = []
        for trust, source in enumerate(_sources().lists):
            for path, text in self._matching(source.paths).items():
                found = islice(_written_commands(path, text, source), MOST_COMMANDS)
                commands += (replace(command, trust=trust) for command in found)
        for packaging in _sources().packaging:
            for path, text in self._matching(packaging.paths).items():
                commands += _packaged(path, text, packaging)
        return [found for found in commands if len(found.packages) <= MOST_PACKAGES and not self._is_release(found)]

    def _is_release(self, command: PackageList) -> bool:
        """Whether it installs the project itself."""
        own = (self._project, f"{self._project}-dev", f"lib{self._project}-dev", f"{self._project}-devel")
        return not set(own).isdisjoint(command.packages)


ReadPrerequisites = Callable[[], Prerequisites]
"""Reading a repository's files can cost API calls, so it waits until a build lacks something."""


def _stem(name: str) -> str:
    return letters_and_digits(name.lower().removeprefix("lib"))


def _is_for_building(package: str) -> bool:
    return bool(compiled(_sources().for_building).fullmatch(package))


def _wanted(packages: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filterfalse(compiled(_sources().not_for_building).fullmatch, packages)))


def _closeness(written_for: Environment, environment: Environment) -> int:
    """2 for the reporter's very release, 1 for their distribution."""
    if not environment.distribution or written_for.distribution != environment.distribution:
        return 0
    version = environment.distribution_version
    return 2 if version and version == written_for.distribution_version else 1


def _works_on(command: PackageList, environment: Environment) -> bool:
    if command.manager != manager_of(environment):
        return False
    closeness = _closeness(command.system, environment)
    if command.manager == "apt":
        # Ubuntu's names are only checked against Debian's, so the project's word on that very release counts for more.
        is_vouched_for = closeness == 2 and environment.distribution != "debian"
        return is_vouched_for or bool(releases_with_all(command.packages, environment))
    # The names of other systems are not known, so a line for some other release is not to be trusted.
    return closeness == 2 or not (command.system.distribution_version and environment.distribution_version)


def _added_up(commands: list[PackageList], environment: Environment) -> PackageList:
    first, *others = sorted(commands, key=lambda command: -_closeness(command.system, environment))
    packages = first.packages
    for other in others:
        # A command that repeats a package is an alternative, as for another release of the system.
        together = replace(first, packages=packages + other.packages)
        if set(packages).isdisjoint(other.packages) and _works_on(together, environment):
            packages = together.packages
    return replace(first, packages=packages)


def _written_commands(path: str, text: str, source: _ListFile) -> Iterator[PackageList]:
    for start, lines in _sections(text, source):
        commands = list(islice(_install_commands(lines), MOST_COMMANDS))
        section_system = read_environment("\n".join(lines.values())) if commands else Environment()
        for number, manager, packages in commands:
            just_above = read_environment("\n".join(lines.get(place, "") for place in range(number - 2, number + 1)))
            system = just_above if just_above.distribution else section_system
            yield PackageList(manager=manager, packages=packages, path=path, line=number, section=start, system=system)
        if source.is_prose and not commands:
            named = {number: names for number, line in lines.items() if (names := _DEVELOPMENT_PACKAGE.findall(line))}
            if packages := _wanted(name for names in named.values() for name in names):
                yield PackageList(manager="apt", packages=packages, path=path, line=min(named), section=start)


def _sections(text: str, source: _ListFile) -> Iterator[tuple[int, dict[int, str]]]:
    """Where each starts, and its lines by number. A continued line is joined to its start."""
    sections: list[dict[int, list[str]]] = [{}]
    is_code, continued = False, 0
    for number, line in enumerate(text.split("\n"), 1):
        is_code ^= line.count("```") == 1
        if not continued and not is_code and compiled(source.section).search(line):
            sections.append({})
        if continued and line.lstrip().startswith("#"):
            continue
        start = continued or number
        sections[-1].setdefault(start, []).append(line.rstrip().removesuffix("\\"))
        continued = start if line.rstrip().endswith("\\") else 0
    for lines in filter(None, sections):
        yield min(lines), {number: " ".join(parts) for number, parts in lines.items()}


def _install_commands(lines: Mapping[int, str]) -> Iterator[tuple[int, str, tuple[str, ...]]]:
    managers = {name: manager.written for name, manager in install_texts().managers.items() if manager.written}
    for number, line in lines.items():
        if not occurs(tuple(managers.values()), line):
            continue
        for manager, written in managers.items():
            for arguments in compiled(f"{written} ([^`#&|;<>]+)").findall(_COMPUTED_WORD.sub(" ", line)):
                names = (word.strip("'\"") for word in arguments.split())
                if packages := _wanted(filter(_PACKAGE.fullmatch, names)):
                    yield number, manager, packages


def _packaged(path: str, text: str, source: _Packaging) -> Iterator[PackageList]:
    text = _unconditional(text, source.conditional) if source.conditional else text
    fields = list(compiled(source.field).finditer(text))
    items = (item for field in fields for item in compiled(source.item).finditer(field["list"]))
    wanted = (item["package"] for item in items if not occurs(source.skipped, item["package"] + item["terms"]))
    if packages := tuple(dict.fromkeys(wanted)):
        line = text.count("\n", 0, fields[0].start()) + 1
        yield PackageList(manager=source.manager, packages=packages, path=path, line=line, trust=_PACKAGING_TRUST)


def _declared_needs(text: str, source: _BuildFile) -> Iterator[Need]:
    by_default = _unconditional(text, source.conditional)
    for declaration in source.needs:
        statements = _statements(text if declaration.is_a_condition else by_default, declaration)
        for captures in islice(statements, MOST_PACKAGES):
            yield from (need for need in known_needs(captures) if need.provider.package)


def _statements(text: str, declaration: _Declaration) -> Iterator[dict[str, str]]:
    for found in compiled(declaration.pattern).finditer(text):
        groups = found.groupdict("")
        yield from listed_groups(declaration.items, groups) if declaration.items else [groups]


def _unconditional(text: str, conditional: _Conditional) -> str:
    """Comments, and the lines under a condition that is not known to hold, become empty."""
    text = _COMMENT.sub("", text)
    turned_on = set(compiled(conditional.turns_on).findall(text)) if conditional.turns_on else set()
    lines: list[str] = []
    depth = holding = 0  # how many conditions are open, and how many of the outer ones hold
    for line in text.split("\n"):
        if opening := compiled(conditional.opens).search(line):
            holding += holding == depth and opening.groupdict().get("switch") in turned_on
            depth += 1
        elif depth and occurs(conditional.otherwise, line):
            holding = min(holding, depth - 1)
        lines.append(line if holding == depth else "")
        if depth and compiled(conditional.closes).search(line):
            depth -= 1
            holding = min(holding, depth)
    return "\n".join(lines)
