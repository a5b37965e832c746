"""Which package answers for a name, and which names are too doubtful to answer at all."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from bot.answers.packages.index import Key, NameKind, Provider, key_of
from bot.answers.packages.names import is_valid, letters_and_digits, sdk_of
from scripts.debian_archive import Package

LIB = r"(?:usr/)?lib/(?:x86_64-linux-gnu/)?"
HEADER = re.compile(
    r"(usr/include(?:/x86_64-linux-gnu)?|usr/lib/.+?/include)/((?:.+/)?[^/.]+|.+\.(?:h|hh|hpp|hxx|h\+\+|H))"
)
PLACES: dict[NameKind, re.Pattern[str]] = {
    "library": re.compile(LIB + r"lib([^/]+)\.(?:so|a)"),
    "shared_object": re.compile(LIB + r"(lib[^/]+\.so(?:\.\d+){0,3})"),
    "pkgconfig": re.compile(rf"(?:{LIB}|usr/share/)pkgconfig/([^/]+)\.pc"),
    "cmake_package": re.compile(rf"(?:{LIB}|usr/share/)(?:[^/]+/){{1,3}}([^/]+)(?:Config|-config)\.cmake"),
    "program": re.compile(r"(?:usr/)?s?bin/([^/]+)"),
    "python_module": re.compile(
        r"usr/lib/python3/dist-packages/(google/\w+|\w+)(?:/__init__\.py|\.py|\.(?:cpython[\w-]+|abi3)\.so)"
    ),
    "perl_module": re.compile(rf"(?:usr/share/|{LIB})perl(?:5|5?/5[\d.]+)/([A-Z][\w/]*)\.pm"),
}
PYTHON_METADATA = re.compile(
    r"usr/lib/python3/dist-packages/([\w.]+?)(?:\._debian\w+)?(?:-\d[^/]*)?\.(?:dist|egg)-info(?:/.*)?"
)
WIDELY_USED = 10  # packages that build with it or depend on it
FEW_PROJECTS = 8


class Ranking(Struct, frozen=True, forbid_unknown_fields=True):
    releases: dict[str, str]
    unlisted_packages: tuple[str, ...]
    ignored_packages: str
    broken_files: frozenset[str]
    toolchain_packages: str
    own_names: dict[NameKind, str]
    flagged_headers: str
    renames: dict[str, str]
    preferred: frozenset[str]
    packages: dict[NameKind, dict[str, str]]
    later_packages: dict[NameKind, dict[str, str]]
    pip_packages: dict[str, str]
    find_modules: dict[str, Key]
    on_pypi: frozenset[str]
    not_for_pip: str


class Candidate(Struct, frozen=True):
    package: Package
    path: str
    on_default_path: bool = True


class Ranker:
    def __init__(
        self, ranking: Ranking, packages: Mapping[str, Package], releases: Mapping[str, tuple[str, ...]]
    ) -> None:
        self.ranking = ranking
        self.releases = releases
        self.packages = packages
        self.candidates: dict[Key, list[Candidate]] = defaultdict(list)
        self.toolchain: set[Key] = {("python_module", name) for name in sys.stdlib_module_names}
        self.projects_with_word: dict[str, set[str]] = defaultdict(set)
        self.pkgconfig_modules: dict[str, set[str]] = defaultdict(set)
        self.python_distributions: dict[str, set[str]] = defaultdict(set)

    def read(self, contents: Iterable[tuple[str, str]]) -> None:
        canonical = {name: self._canonical(name) for name in self.packages}
        toolchain = {name for name, package in self.packages.items() if self._is_toolchain(package)}
        for path, owner in contents:
            if not (package := canonical.get(owner)) or path.rpartition("/")[2] in self.ranking.broken_files:
                continue
            self.projects_with_word[_word(path.rpartition("/")[2])].add(package.source)
            if metadata := PYTHON_METADATA.fullmatch(path):
                self.python_distributions[package.name].add(metadata[1].replace("_", "-"))
            for key, on_default_path in self._names(path, package):
                if owner not in toolchain:
                    self.candidates[key].append(Candidate(package, path, on_default_path))
                elif on_default_path or key[0] != "header":
                    self.toolchain.add(key)
                if key[0] == "pkgconfig":
                    self.pkgconfig_modules[package.name].add(key[1])

    def providers(self) -> dict[Key, Provider]:
        chosen = {}
        for key, candidates in self.candidates.items():
            if self._may_answer(*key) and (best := self._best(key, candidates)):
                chosen[key] = self._provider(key, best)
        chosen |= self._pinned()
        modules = {key_of("cmake_package", name): chosen[sought] for name, sought in self.ranking.find_modules.items()}
        return self._home_made_modules(chosen) | chosen | modules

    def _pinned(self) -> dict[Key, Provider]:
        pinned = {}
        for kind, pins in self.ranking.packages.items():
            for name, package in pins.items():
                key = key_of(kind, name)
                paths = [found.path for found in self.candidates.get(key, ()) if found.package.name == package]
                pinned[key] = self._provider(key, Candidate(self.packages[package], min(paths, key=len, default="")))
        for kind, pins in self.ranking.later_packages.items():
            if unknown := set(pins.values()) - self.releases.keys():
                raise KeyError(min(unknown))
            pinned |= {key_of(kind, name): Provider(package) for name, package in pins.items()}
        for module, pip_name in self.ranking.pip_packages.items():
            pinned["python_module", module] = Provider("", pip_name=pip_name)
        return pinned

    def _home_made_modules(self, chosen: Mapping[Key, Provider]) -> dict[Key, Provider]:
        """A project's own FindFoo.cmake or FindLibFoo.cmake looks for what the linker or pkg-config calls foo.

        Failing that, it is named after the project that makes the library.
        """
        exact: dict[str, Provider] = {}
        loose: dict[str, Provider] = {}
        projects: dict[str, Provider] = {}
        used = [(key, provider) for key, provider in chosen.items() if key[0] in ("library", "pkgconfig")]
        # Later ones win: pkg-config over the linker, and then the more used.
        for (_, name), provider in sorted(used, key=lambda item: (item[0][0], self._use_of(item[1]), item[0][1])):
            stem = name.lower().removeprefix("lib")
            if self._use_of(provider):
                exact[stem] = provider
                loose |= dict.fromkeys(_loose_spellings(stem), provider)
        for _, provider in sorted(used, key=lambda item: (self._use_of(item[1]), item[0])):
            if (package := self.packages[provider.package]).builds >= WIDELY_USED and package.name.endswith("-dev"):
                projects |= dict.fromkeys(_project_names(package), provider)
        # Whoever asks for graphviz or nodejs mostly wants the program.
        named = {name: found for name, found in projects.items() if ("program", name) not in chosen} | loose | exact
        stems = {stem: provider for stem, provider in named.items() if self._may_answer("cmake_package", stem)}
        return {
            ("cmake_package", prefix + stem): provider for stem, provider in stems.items() for prefix in ("", "lib")
        }

    def _use_of(self, provider: Provider) -> int:
        return _use(self.packages[provider.package])

    def _canonical(self, name: str) -> Package | None:
        if _matches(self.ranking.ignored_packages, name):
            return None
        for pattern, replacement in self.ranking.renames.items():
            if (found := re.fullmatch(pattern, name)) and (renamed := self.packages.get(found.expand(replacement))):
                return replace(renamed, source=self.packages[name].source)
        return self.packages[name]

    def _is_toolchain(self, package: Package) -> bool:
        return package.essential or _matches(self.ranking.toolchain_packages, package.name)

    def _names(self, path: str, package: Package) -> Iterator[tuple[Key, bool]]:
        """Each name by which a build may ask for the file, and whether that works without a flag."""
        if header := HEADER.fullmatch(path):
            folder, name = header.groups()
            if folder.startswith("usr/include") or package.name.startswith("libgcc-"):
                yield ("header", name), True
            for depth in range(3):
                named_after = depth == 1 and folder.startswith("usr/include") and _is_main_header(name, package)
                if named_after or _matches(self.ranking.flagged_headers, f"{folder}:{name}"):
                    yield ("header", name), False
                step, _, name = name.partition("/")
                folder += f"/{step}"
                if not name:
                    break
            return
        for kind, place in PLACES.items():
            if found := place.fullmatch(path):
                yield key_of(kind, found[1].replace("/", "::" if kind == "perl_module" else ".")), True

    def _may_answer(self, kind: NameKind, name: str) -> bool:
        if not is_valid(name) or (kind, name) in self.toolchain or sdk_of(kind, name):
            return False
        if kind == "header" and _matches(r"[a-z_]+", name):  # <span>, <format>: the compiler is too old
            return False
        if kind == "shared_object":
            kind, name = "library", name.removeprefix("lib").partition(".so")[0]
        own_names = self.ranking.own_names.get("library" if kind in ("pkgconfig", "cmake_package") else kind)
        return not (own_names and _matches(own_names, name))

    def _best(self, key: Key, candidates: list[Candidate]) -> Candidate | None:
        def merit(candidate: Candidate) -> tuple[object, ...]:
            package = candidate.package
            return (
                package.name in self.ranking.preferred,
                len(self.releases.get(package.name, ())),
                package.name == key[1],
                candidate.on_default_path and _use(package) > 0,
                _use(package),
                -len(package.name),
                candidate.path.endswith(".so"),
                -len(candidate.path),
                package.name,
                candidate.path,
            )

        return max((found for found in candidates if self._is_credible(*key, found)), key=merit, default=None)

    def _is_credible(self, kind: NameKind, name: str, candidate: Candidate) -> bool:
        """Whether a build that lacks this name more likely means this package than a file of its own."""
        use = _use(candidate.package)
        if kind == "perl_module":
            return candidate.package.name in ("perl", f"lib{name.lower().replace('::', '-')}-perl")
        if kind == "shared_object" or candidate.package.name in self.ranking.preferred:
            return True
        # The more projects have a file of this name, the more popular the package must be.
        word = _word(name)
        ordinary = "/" not in name and len(self.projects_with_word[word]) > FEW_PROJECTS + 3 * use
        if ordinary and word.isalpha():
            return False
        if _is_named_after(name, candidate.package):
            return kind != "program" or use > 0 or candidate.package.name == name
        if kind == "header" and "/" not in name and len(self.projects_with_word[word]) > FEW_PROJECTS + use:
            return False
        if kind in ("pkgconfig", "cmake_package"):
            return True
        if kind != "python_module" and len(word) >= 6 and len(self.projects_with_word[word]) <= 2 and use:
            return True
        return use >= (WIDELY_USED if kind == "program" else 1 if "/" in name else 2)

    def _provider(self, key: Key, chosen: Candidate) -> Provider:
        package = chosen.package
        if key[0] == "python_module":
            return Provider(package.name, chosen.path, pip_name=self._pip_name(package))
        modules = self.pkgconfig_modules[package.name]
        # With several modules, RPM systems may split the package differently.
        module = min(modules) if len(modules) == 1 and key[0] in ("header", "library") else ""
        return Provider(package.name, chosen.path, pkgconfig=module)

    def _pip_name(self, package: Package) -> str:
        names = self.python_distributions[package.name]
        if len(names) != 1 or _matches(self.ranking.not_for_pip, min(names)):
            return ""
        is_library = package.name.startswith(("python3-", "cython3")) and _use(package) >= 2
        return (
            min(names) if package.source in self.ranking.on_pypi or (is_library and not package.wraps_library) else ""
        )


def _use(package: Package) -> int:
    return package.builds + package.dependents


def _loose_spellings(stem: str) -> set[str]:
    """jsonc for json-c; gtk3 for gtk+-3.0; glib2 and glib for glib-2.0."""
    with_major = stem.removesuffix(".0")
    spellings = {letters_and_digits(with_major), letters_and_digits(re.sub(r"-\d[\d.]*$", "", stem))}
    return {spelling for spelling in spellings if len(spelling) >= 3 and "++" not in stem}


def _project_names(package: Package) -> set[str]:
    """openldap for libldap-dev, which is built from it; lzo for liblzo2-dev."""
    names = (package.source, package.name.removesuffix("-dev"))
    stems = {letters_and_digits(name.removeprefix("lib").rstrip("0123456789.-")) for name in names}
    return {stem for stem in stems if len(stem) >= 3}


def _is_main_header(name: str, package: Package) -> bool:
    """capstone.h in include/capstone, but not the platform.h beside it."""
    return _use(package) >= 2 and _is_named_after(name, package)


def _word(file: str) -> str:
    return file.partition(".")[0].lower()


def _is_named_after(name: str, package: Package) -> bool:
    stem = _stem(name.partition("/")[0].partition(".")[0])
    return any(
        stem == project or (len(project) >= 4 and stem.startswith(project))
        for project in (_stem(package.name), _stem(package.source))
    )


@cache
def _stem(name: str) -> str:
    return re.sub(r"^(lib|python3?-)|-dev$|[^a-z]", "", name.lower())


def _matches(pattern: str, name: str) -> bool:
    return _compiled(pattern).fullmatch(name) is not None


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile("".join(pattern.split()))
