"""The reporter's package manager, and which names it knows."""

from fnmatch import fnmatchcase
from functools import cache

import msgspec
from msgspec import Struct

from bot.answers.packages.index import NameKind, releases_with
from bot.logs.environment import Environment
from bot.settings.layers import shipped
from bot.settings.patterns import compiled, occurs
from bot.settings.versions import is_before

UBUNTUS = ("ubuntu", "pop")  # with the same packages and release numbers


class Manager(Struct, frozen=True, forbid_unknown_fields=True):
    systems: tuple[str, ...]
    install: str = ""
    written: str = ""
    targets: tuple[str, ...] = ()
    search: tuple[str, ...] = ()
    remarks: dict[str, str] = {}


class Counterparts(Struct, frozen=True, forbid_unknown_fields=True):
    managers: tuple[str, ...]
    packages: dict[str, tuple[str | None, ...]]


class UbuntuRelease(Struct, frozen=True, forbid_unknown_fields=True):
    near: str | None = None
    renamed: dict[str, str] = {}
    lacks: str = ""
    has: str = ""


class InstallTexts(Struct, frozen=True, forbid_unknown_fields=True):
    subjects: dict[NameKind, str]
    sentences: dict[str, str]
    managers: dict[str, Manager]
    yum_before: dict[str, str]
    ubuntu_releases: dict[str, UbuntuRelease]
    only_on_ubuntu: str
    on_ubuntu: dict[str, str]
    on_homebrew: dict[str, str]
    sealed_builds: tuple[str, ...]
    built_here: tuple[str, ...]
    install_with: dict[str, tuple[str, ...]]
    remarks: dict[str, str]


@cache
def install_texts() -> InstallTexts:
    return msgspec.convert(shipped("packages/install-texts.yml"), InstallTexts)


@cache
def counterparts() -> Counterparts:
    return msgspec.convert(shipped("packages/counterparts.yml"), Counterparts)


def counterpart(package: str, manager: str | None) -> str | None:
    """What that manager calls this package of Debian's, if it is known."""
    table = counterparts()
    if manager not in table.managers:
        return None
    rows = (row for key, row in table.packages.items() if key == package or ("*" in key and fnmatchcase(package, key)))
    return next((row[table.managers.index(manager)] for row in rows), None)


def debians_name(rpm_package: str) -> str | None:
    """Of the Debian packages that an RPM package stands for, the first."""
    return next((key for key, row in counterparts().packages.items() if rpm_package in row), None)


def is_linux(environment: Environment) -> bool:
    return environment.os in (None, "linux")


def manager_of(environment: Environment) -> str | None:
    """Most reporters who name no system are on Debian or Ubuntu."""
    has_own_packages = is_linux(environment) or environment.distribution == "msys2"
    system = environment.distribution if has_own_packages else environment.os
    if system is None:
        return "apt"
    return next((name for name, manager in install_texts().managers.items() if system in manager.systems), None)


def installs_only_elsewhere(text: str, environment: Environment) -> bool:
    """Whether the text has install commands, and none for the system that the reporter names."""
    managers = install_texts().managers
    written = {name for name, manager in managers.items() if manager.written and occurs(manager.written, text)}
    is_named = environment.distribution or not is_linux(environment)
    return bool(written and is_named) and manager_of(environment) not in written


def local_command(command: str, environment: Environment) -> str:
    version, first = environment.distribution_version, install_texts().yum_before.get(environment.distribution or "")
    return command.replace("dnf ", "yum ", 1) if version and first and is_before(version, first) else command


def checked_releases() -> tuple[str, ...]:
    return releases_with("dpkg")


def nearest_release(environment: Environment) -> str | None:
    """The checked Debian release whose packages are most like the reporter's."""
    version = environment.distribution_version
    if environment.distribution == "debian" and version in checked_releases():
        return version
    return _ubuntu_release(environment).near


def local_name(package: str, environment: Environment) -> str:
    """What the reporter's apt calls this package of Debian's."""
    always = install_texts().on_ubuntu if environment.distribution in UBUNTUS else {}
    return (always | _ubuntu_release(environment).renamed).get(package, package)


def is_known_to_lack(package: str, environment: Environment) -> bool:
    if environment.distribution == "debian":
        return not releases_with_all((package,), environment)
    return bool(compiled(_ubuntu_release(environment).lacks).fullmatch(package))


def possible_releases(environment: Environment) -> tuple[str, ...]:
    """The checked releases that the reporter's system may be like."""
    nearest = nearest_release(environment)
    return (nearest,) if nearest else checked_releases()


def releases_with_all(packages: tuple[str, ...], environment: Environment) -> list[str]:
    """The possible releases on which apt can install them all, by these very names."""
    if environment.distribution in UBUNTUS:
        if any(is_known_to_lack(name, environment) or local_name(name, environment) != name for name in packages):
            return []
        packages = tuple(name for name in packages if not _is_ubuntus_own(name, _ubuntu_release(environment)))
    possible = possible_releases(environment)
    return [release for release in possible if all(release in releases_with(package) for package in packages)]


def _is_ubuntus_own(package: str, release: UbuntuRelease) -> bool:
    texts = install_texts()
    is_new_name = package in (*texts.on_ubuntu.values(), *release.renamed.values())
    return is_new_name or bool(compiled(f"{texts.only_on_ubuntu}|{release.has}").fullmatch(package))


def _ubuntu_release(environment: Environment) -> UbuntuRelease:
    """Empty for another system, and for a release that is unknown or older than the known ones."""
    version = environment.distribution_version
    if not version or environment.distribution not in UBUNTUS:
        return UbuntuRelease()
    known = install_texts().ubuntu_releases
    return next((release for number, release in known.items() if not is_before(version, number)), UbuntuRelease())
