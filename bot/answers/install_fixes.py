"""The fixes that install what a log shows to be missing, and what the project says that its build needs."""

from collections.abc import Callable, Iterator, Sequence

import re2
from msgspec.structs import replace

from bot.answers.diagnosis import Fix
from bot.answers.packages.advice import is_offered, list_advice, package_advice, package_names, pip_advice, sdk_advice
from bot.answers.packages.needs import Need
from bot.answers.packages.systems import install_texts, manager_of
from bot.answers.prerequisites import Prerequisites
from bot.logs.conditions import Situation
from bot.logs.environment import Environment
from bot.settings.patterns import occurs
from bot.settings.placeholders import fill

PACKAGE_FIX = "install-package"
PREREQUISITES_FIX = "install-prerequisites"

HasInstalled = Callable[[str], bool]

# What apt and dnf print of a package that is there.
_REPORTED_PRESENT = re2.compile(
    r"(?m)^\s*(?:Setting up ([\w.+-]+)[: ]|([\w.+-]+) is already the newest version|ii +([\w.+-]+)"
    r"|Package \"?([\w.+-]+?)-\d\S* is already installed)"
)


def install_fixes(
    needs: Sequence[Need],
    situation: Situation,
    prerequisites: Prerequisites | None = None,
    has_installed: HasInstalled | None = None,
) -> Iterator[Fix]:
    """The cause's own fix comes first. `has_installed` knows what the reporter says that they have done."""
    environment = situation.environment
    reported = {name for groups in _REPORTED_PRESENT.findall(situation.text) for name in groups}

    def is_present(package: str) -> bool:
        return package in reported or bool(has_installed and has_installed(package))

    first = needs[0] if needs else None
    if first and first.provider.pip_name:
        modules = [need for need in needs if need.provider.pip_name]
        names = tuple(need.provider.pip_name for need in modules)
        yield Fix(id=PACKAGE_FIX, text=pip_advice(modules, environment), packages=names)
        return
    sdks = [
        Fix(id=sdk.id, text=sdk_advice(need, sdk, environment), source=sdk.source)
        for need in needs
        if (sdk := need.sdk)
    ]
    foreign = [need for need in needs if not _is_built_here(need, situation)]
    wanted = _still_wanted(foreign, environment, is_present)
    # Where the missing thing is known and no package helps, neither would the project's other packages.
    fix = _whole_fix(wanted, situation, prerequisites, is_present) if wanted or not needs else None
    packages = [fix] if fix else []
    yield from [*sdks, *packages] if first and first.sdk else [*packages, *sdks]


def is_sealed_build(situation: Situation) -> bool:
    return occurs(install_texts().sealed_builds, situation.text)


def _is_built_here(need: Need, situation: Situation) -> bool:
    signs = (fill(sign, {"name": re2.escape(need.name)}) for sign in install_texts().built_here)
    return need.kind == "library" and occurs(tuple(signs), situation.text)


def _still_wanted(needs: Sequence[Need], environment: Environment, is_present: HasInstalled) -> list[Need]:
    offered = (need for need in needs if is_offered(need, environment))
    return [need for need in offered if not is_present(package_names([need], environment)[0])]


def _whole_fix(
    needs: list[Need], situation: Situation, prerequisites: Prerequisites | None, is_present: HasInstalled
) -> Fix | None:
    environment = situation.environment
    missing = package_names(needs, environment)
    listed = prerequisites.best_list(environment, missing) if prerequisites else None
    if listed:
        absent = tuple(name for name in listed.packages if not is_present(name))
        listed = replace(listed, packages=absent) if set(absent) - set(missing) else None

    manager = manager_of(environment)
    can_name_them = manager and (manager == "apt" or install_texts().managers[manager].targets)
    declared = prerequisites.declared(situation.text) if prerequisites and can_name_them else None
    if declared:
        named = {*missing, *(listed.packages if listed else ())}
        further = _still_wanted(declared.needs, environment, lambda name: name in named or is_present(name))
        declared = replace(declared, needs=tuple(further)) if further else None

    parts = [package_advice(needs, declared, environment)] if needs or declared else []
    if listed:
        parts.append(list_advice(listed, environment))
    if not parts:
        return None
    if needs:
        return Fix(id=PACKAGE_FIX, text="\n\n".join(parts), packages=missing)
    packages = (*package_names(declared.needs if declared else (), environment), *(listed.packages if listed else ()))
    return Fix(id=PREREQUISITES_FIX, text="\n\n".join(parts), packages=packages)
