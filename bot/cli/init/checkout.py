"""What a checkout tells of how it is built."""

import os
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

import msgspec
import re2
from msgspec import Struct

from bot.answers.packages.advice import package_names
from bot.answers.packages.systems import install_texts
from bot.answers.prerequisites import Prerequisites
from bot.cli.checkout_files import file_sizes
from bot.cli.init.project_state import StateSentence, tells_the_state, unmaintained_notice, where_patches_go
from bot.logs.environment import Environment
from bot.search.files import choose_files, lists_prerequisites
from bot.settings.knowledge import Section
from bot.settings.layers import shipped

_DEEPEST = 4
_MOST_BYTES = 512 * 1024
_MOST_LOGS = 3
# These run on every file's name, where `re` is several times faster than RE2's Python wrapper.
_PLAIN_NAME = re.compile(r"[\w.+-]+", re.ASCII)
_NOT_OURS = re.compile(
    r"(?i)\..*|(?:third|3rd)[_-]?party|ext(?:ern(?:als?)?)?|vendor|deps|node_modules|venv|tests?|examples?|samples?"
)
_GUIDE = re.compile(r"(?i)(?:install|build|compil|hacking)[\w-]*(?:\.(?:md|rst|txt|adoc))?")
_README = re.compile(r"(?i)(?:readme|contributing)(?:\.\w+)?")
_BUILD_SCRIPT = re.compile(r"(?i)[\w-]*build[\w-]*\.(?:sh|bat|cmd|ps1|py)")

_LOG = re2.compile(r"(?:^|[\s/\\`'\"=>])([A-Za-z][\w-]*\.log)(?:[\s`'\",)]|\.?$|\.\s)")


class BuildSystem(Section, frozen=True):
    files: tuple[str, ...]
    command: str
    compiles: tuple[str, ...] = ()  # if given, it counts only where a file has one of these endings
    log: str = ""


class InstallNote(Struct, frozen=True):
    manager: str
    systems: list[str]
    command: str
    origin: str


class Checkout(Struct, frozen=True, kw_only=True):
    systems: list[BuildSystem]
    command: str | None  # only where the root is built; a deeper build file may be run by a script
    guide: str | None  # the page that tells how to build
    logs: list[str]  # the log files that its docs and build scripts name
    prerequisites: list[InstallNote]
    has_submodules: bool
    patches_go_elsewhere: StateSentence | None
    unmaintained: StateSentence | None


def survey(root: Path) -> Checkout:
    def text(path: Path) -> str:
        with (root / path).open(encoding="utf-8-sig", errors="replace") as stream:
            return stream.read(_MOST_BYTES)

    files = sorted(_own_files(root), key=lambda path: (len(path.parts), path.parts))
    built = _build_files(files)
    guides = [path for path in files if _is_doc(path) and _GUIDE.fullmatch(path.name) and path.name != "BUILD"]
    readmes = [path for path in files if len(path.parts) == 1 and _README.fullmatch(path.name)]
    docs = {path.as_posix(): text(path) for path in (*guides, *readmes)}
    scripts = (text(path) for path in files if _BUILD_SCRIPT.fullmatch(path.name))
    logs = dict.fromkeys(name for source in (*docs.values(), *scripts) for name in _LOG.findall(source))
    chosen = choose_files(file_sizes(root))
    documents = {path: text(Path(path)) for path in chosen if tells_the_state(path)}
    sources = {path: text(Path(path)) for path in chosen if lists_prerequisites(path)}
    return Checkout(
        systems=list(built),
        command=next((system.command for system, path in built.items() if len(path.parts) == 1), None),
        guide=guides[0].as_posix() if guides else None,
        logs=[name for name in logs if name not in ("build.log", "config.log")][:_MOST_LOGS],
        prerequisites=list(_install_notes(Prerequisites(sources, root.resolve().name))),
        has_submodules=(root / ".gitmodules").is_file() and "path" in text(Path(".gitmodules")),
        patches_go_elsewhere=where_patches_go(documents),
        unmaintained=unmaintained_notice(documents, root.resolve().name),
    )


def _install_notes(prerequisites: Prerequisites) -> Iterator[InstallNote]:
    for name, manager in install_texts().managers.items():
        systems = [system for system in manager.systems if system in shipped("system-patterns.yml")["distributions"]]
        if not systems:
            continue
        environment = Environment(distribution=systems[0])
        if listed := prerequisites.best_list(environment):
            yield InstallNote(name, systems, f"{manager.install} {shlex.join(listed.packages)}", listed.path)
        elif name == "apt" and (declared := prerequisites.declared()):
            packages = " ".join(package_names(declared.needs, environment))
            yield InstallNote(name, systems, f"{manager.install} {packages}", declared.path)


def _own_files(root: Path) -> Iterator[Path]:
    for folder, below, names in os.walk(root):
        here = Path(folder).relative_to(root)
        if here.parts and (".git" in (*below, *names) or "CMakeCache.txt" in names):  # a submodule, or a build's output
            below.clear()
            continue
        below[:] = (name for name in below if _is_plain(name) and not _NOT_OURS.fullmatch(name))
        if len(here.parts) == _DEEPEST:
            below.clear()
        yield from (here / name for name in names if _is_plain(name) and os.path.isfile(f"{folder}/{name}"))


def _is_doc(path: Path) -> bool:
    return len(path.parts) == 1 or path.parts[0].lower() in ("doc", "docs", "documentation")


def _build_files(files: list[Path]) -> dict[BuildSystem, Path]:
    """Those nearest the root; deeper ones belong to parts, bindings or docs."""
    known = msgspec.convert(shipped("starter/build-files.yml"), list[BuildSystem])
    code = [path for path in files if len(path.parts) == 1 or not _is_doc(path)]
    endings = {path.suffix.lower() for path in code}
    usable = [system for system in known if not system.compiles or endings & set(system.compiles)]
    names = {name for system in usable for name in system.files}
    build_files = [path for path in reversed(code) if path.name in names]
    found = {system: path for system in usable for path in build_files if path.name in system.files}
    depth = min((len(path.parts) for path in found.values()), default=0)
    return {system: path for system, path in found.items() if len(path.parts) == depth}


def _is_plain(name: str) -> bool:
    """Names are written into YAML and Markdown as they stand."""
    return bool(_PLAIN_NAME.fullmatch(name))
