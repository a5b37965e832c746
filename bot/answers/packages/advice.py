"""The words and commands of an installation fix."""

import shlex
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePosixPath

from bot.answers.packages.index import Provider, releases_with
from bot.answers.packages.names import Sdk
from bot.answers.packages.needs import Need
from bot.answers.packages.systems import (
    UBUNTUS,
    checked_releases,
    counterpart,
    install_texts,
    is_known_to_lack,
    is_linux,
    local_command,
    local_name,
    manager_of,
    nearest_release,
    possible_releases,
    releases_with_all,
)
from bot.answers.prerequisites import Declared, PackageList
from bot.logs.environment import Environment
from bot.settings.layers import shipped
from bot.settings.patterns import compiled
from bot.settings.placeholders import fill, placeholders

MULTIARCH = "x86_64-linux-gnu/"
DEFAULT_INCLUDE_PATH = ("usr/include", "usr/include/x86_64-linux-gnu")
# Their names end in a version, which differs from one system to the next.
FOLDERS_OF_ONE_RELEASE = ("usr/include/python3", "usr/include/llvm-", "usr/lib/llvm-")


def is_offered(need: Need, environment: Environment) -> bool:
    """Whether the reporter's system may have a package for it."""
    if not is_linux(environment):
        # Off Linux most of the index is beside the point: there is no libnuma to install on Windows.
        is_portable = _project(need.provider) or counterpart(need.provider.package, manager_of(environment))
        return need.kind != "shared_object" and bool(is_portable)
    if need.kind == "package" and not nearest_release(environment):
        return releases_with(need.name) == checked_releases()
    return bool(need.provider.package) and not is_known_to_lack(need.provider.package, environment)


def package_names(needs: Iterable[Need], environment: Environment) -> tuple[str, ...]:
    """As the reporter would type them; as Debian calls them where their system's name is not known."""
    texts, manager = install_texts(), manager_of(environment)
    if manager != "apt":
        packages = (need.provider.package for need in needs)
        return tuple(dict.fromkeys(counterpart(package, manager) or package for package in packages))
    names: list[str] = []
    for need in needs:
        names += [local_name(need.provider.package, environment), *texts.install_with.get(need.name, ())]
    return tuple(dict.fromkeys(names))


def sdk_advice(need: Need, sdk: Sdk, environment: Environment) -> str:
    advice = sdk.windows_advice if environment.os == "windows" else sdk.advice
    if need.kind == "shared_object":
        advice = sdk.run_advice
    package = sdk.package_of(need.name) if environment.os != "windows" else None
    sentence = "in_sdks_package" if package else "in_sdk"
    return _say(sentence, subject=_subject(need), sdk=sdk.name, package=package, advice=advice)


def pip_advice(needs: Sequence[Need], environment: Environment) -> str:
    python = "python" if environment.os == "windows" else "python3"
    places = [_say("in_pip_package", subject=_subject(need), package=need.provider.pip_name) for need in needs]
    lead = " ".join((*places, _say("with_pip" if len(needs) == 1 else "all_with_pip")))
    command = " ".join((f"{python} -m pip install", *(need.provider.pip_name for need in needs)))
    packages = [need.provider.package for need in needs]
    has_packages = manager_of(environment) == "apt" and all(packages)
    other = _say("system_python", command=_command("apt", packages)) if has_packages else ""
    return _paragraphs(lead, _block(command), other)


def package_advice(needs: Sequence[Need], declared: Declared | None, environment: Environment) -> str:
    """One command for what the log shows to be missing and for what the build file will ask for next."""
    manager = manager_of(environment)
    lines = [_where_it_is(need, environment) for need in needs]
    lead = lines[0] if len(lines) == 1 else ""
    if len(lines) > 1:
        lead = _paragraphs(_say("several"), "\n".join(f"- {line}" for line in lines)) + "\n\n"
    if declared:
        packages = _in_code(package_names(declared.needs, environment))
        lead = _then(lead, _say("declared" if needs else "only_declared", path=declared.path, packages=packages))
    everything = [*needs, *(declared.needs if declared else ())]
    if manager == "apt":
        return _apt_advice(lead, needs, everything, environment)
    if manager is None:
        return _then(lead, _say("counterpart"))
    known = install_texts().managers[manager]
    targets = [_first_filled(known.targets, _values(need, manager)) for need in everything]
    unnamed = (need for need, target in zip(needs, targets, strict=False) if not target)
    found = filter(None, (_first_filled(known.search, _values(need, manager)) for need in unnamed))
    searches = [local_command(search, environment) for search in found]
    named = list(dict.fromkeys(filter(None, targets)))
    if not named:
        return _paragraphs(_then(lead, _say("search")), _block(*searches))
    install = _block(local_command(_command(manager, named), environment))
    search = _paragraphs(_say("search"), _block(*searches)) if searches else ""
    remarks = (text for names, text in known.remarks.items() if any(map(compiled(names).fullmatch, named)))
    return _paragraphs(_then(lead, _say("on_your_system")), install, " ".join(remarks), search)


def list_advice(found: PackageList, environment: Environment) -> str:
    lead = _say("listed", path=found.path, line=found.line)
    if found.manager == "apt" and not nearest_release(environment):
        releases = releases_with_all(found.packages, environment)
        if 0 < len(releases) < len(checked_releases()):
            lead = _then(lead, _say("on_debian_release", release=releases[-1]))
        elif not environment.distribution:
            lead = _then(lead, _say("on_debian_or_ubuntu"))
    command = _command(found.manager, map(shlex.quote, found.packages))
    return _paragraphs(lead, _block(local_command(command, environment)))


def _apt_advice(lead: str, shown: Sequence[Need], everything: Sequence[Need], environment: Environment) -> str:
    texts = install_texts()
    packages = package_names(everything, environment)
    if not environment.distribution:
        is_ubuntus_too = texts.on_ubuntu.keys().isdisjoint(packages)
        lead = _then(lead, _say("on_debian_or_ubuntu" if is_ubuntus_too else "on_debian"))
    remarks = [remark for need in shown for remark in _remarks(need, environment)]
    if not environment.distribution and shown:
        remarks.append(_on_fedora(shown))
    return _paragraphs(lead, _block(_command("apt", packages)), " ".join(dict.fromkeys(remarks)))


def _remarks(need: Need, environment: Environment) -> Iterator[str]:
    texts, package = install_texts(), need.provider.package
    yield from (text for prefix, text in texts.remarks.items() if package.startswith(prefix))
    if package in texts.on_ubuntu and environment.distribution not in (*UBUNTUS, "debian"):
        yield _say("ubuntus_name", package=texts.on_ubuntu[package])
    having = releases_with_all((local_name(package, environment),), environment)
    for release in possible_releases(environment):
        if release not in having:
            yield _say("lacking", release=release, package=package)
    folder = need.provider.path.removesuffix(f"/{need.name}")
    needs_flag = folder not in DEFAULT_INCLUDE_PATH and not folder.startswith(FOLDERS_OF_ONE_RELEASE)
    if need.kind == "header" and needs_flag and need.provider.path and not need.called:
        yield _say("include_flag", folder=folder)


def _on_fedora(needs: Sequence[Need]) -> str:
    """For a reporter who names no system."""
    targets = [_first_filled(install_texts().managers["dnf"].targets, _values(need, "dnf")) for need in needs]
    return (
        _say("fedoras_command", command=_command("dnf", dict.fromkeys(filter(None, targets)))) if all(targets) else ""
    )


def _where_it_is(need: Need, environment: Environment) -> str:
    subject, package, manager = _subject(need), need.provider.package, manager_of(environment)
    if manager == "apt":
        return _say("in_package", subject=subject, package=package_names([need], environment)[0])
    if name := counterpart(package, manager):
        return _say("in_counterpart", subject=subject, counterpart=name)
    return _say("in_debians_package", subject=subject, package=package)


def _subject(need: Need) -> str:
    return f"`{need.called}`" if need.called else fill(install_texts().subjects[need.kind], {"name": need.name})


def _say(sentence: str, **values: object) -> str:
    return fill(install_texts().sentences[sentence], values)


def _then(text: str, sentence: str) -> str:
    return f"{text} {sentence}" if text[-1:].strip() else text + sentence


def _in_code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _command(manager: str, packages: Iterable[str]) -> str:
    return " ".join((install_texts().managers[manager].install, *packages))


def _project(provider: Provider) -> str | None:
    portable: dict[str, list[str]] = shipped("packages/portable.yml")
    prefixes = ((project, prefix) for project, known in portable.items() for prefix in known)
    return next((project for project, prefix in prefixes if provider.package.startswith(prefix)), None)


def _values(need: Need, manager: str) -> dict[str, str]:
    """What a command may use; install-texts.yml explains each."""
    kind, name, provider = need.kind, need.name, need.provider
    file = PurePosixPath(provider.path).name
    stem = provider.package.removeprefix("lib").removesuffix("-dev").rstrip("0123456789.-")
    values = {"stem": _project(provider) or stem, "file": name if kind == "header" else file}
    if kind == "program":
        values |= {
            "program": name,
            "file": name,
            "provides": f"/usr/bin/{name}" if "sbin/" not in provider.path else "",
        }
    elif kind == "shared_object":
        values |= {"file": name, "provides": f"{name}()(64bit)" if ".so." in name else ""}
    elif kind == "perl_module":
        values["provides"] = f"perl({name})"
    elif file.endswith(".pc"):
        values["provides"] = f"pkgconfig({file.removesuffix('.pc')})"
    elif file.endswith(".cmake"):
        values["provides"] = f"cmake({file.removesuffix('Config.cmake').removesuffix('-config.cmake')})"
    elif provider.path.startswith("usr/bin/"):
        values |= {"program": file, "provides": f"/{provider.path}"}
    elif kind == "python_module":
        values = {"stem": name}
    else:
        values["pkgconfig"] = provider.pkgconfig
        path = provider.path.replace(MULTIARCH, "")
        if path == f"usr/lib/{file}" and file.endswith(".so"):
            values["path"] = f"/usr/lib64/{file}"
        elif path in (f"usr/include/{name}", f"usr/include/{file}"):
            values["path"] = f"/{path}"
    values["counterpart"] = counterpart(provider.package, manager) or ""
    if project := _project(provider):
        values["formula"] = install_texts().on_homebrew.get(project, project)
    values["file_name"] = PurePosixPath(values.get("file", "")).name
    return {key: value for key, value in values.items() if value}


def _first_filled(commands: tuple[str, ...], values: dict[str, str]) -> str | None:
    return next((fill(command, values) for command in commands if placeholders(command) <= values.keys()), None)


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(part.strip() for part in parts if part.strip())


def _block(*commands: str) -> str:
    return "\n".join(("```sh", *commands, "```"))
