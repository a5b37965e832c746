"""How many replies it takes to get real projects built on a bare Debian, doing only what the bot says.

    sudo .venv/bin/python -m benchmarks.builds [PROJECT...]

It needs root on Debian, with mmdebstrap, and takes its packages from where the machine does. Each project is built in a
throw-away copy of a minimal system, with plain chroot and no mounts. Exits 1 if a target is missed.
"""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import click
import msgspec
import yaml
from msgspec import Struct

from benchmarks.targets import Targets

PROJECTS = Path(__file__).with_suffix(".yml")
MOST_REPLIES = 8
ENVIRONMENT = {"PATH": "/usr/sbin:/usr/bin", "HOME": "/root", "LANG": "C.UTF-8", "DEBIAN_FRONTEND": "noninteractive"}
APT_COMMAND = re.compile(r"sudo apt install ([^`\n]+)")


class Project(Struct, frozen=True):
    name: str
    build: str
    tools: tuple[str, ...] = ()


class Outcome(Struct, frozen=True):
    is_built: bool
    replies: list[str]  # the packages that each one gave
    cleared: int  # replies after which their error was gone


class System:
    """A Debian in a folder."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def run(self, script: str, check: bool = True) -> subprocess.CompletedProcess[bytes]:
        command = ["chroot", str(self.root), "bash", "-c", script]
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        done = subprocess.run(command, env=ENVIRONMENT, **streams)
        if check and done.returncode:
            raise click.ClickException(f"{script} failed:\n{done.stdout.decode(errors='replace')[-2000:]}")
        return done

    def install(self, packages: str, check: bool = True) -> None:
        self.run(f"apt-get install --yes --no-install-recommends {packages}", check)

    def copy_to(self, root: Path) -> "System":
        subprocess.run(["cp", "--archive", "--reflink=auto", self.root, root], check=True)
        return System(root)


def bare_system(root: Path) -> System:
    """A compiler and make."""
    listing = ["apt-get", "indextargets", "--format", "$(REPO_URI) $(RELEASE)", "Origin: Debian", "Component: main"]
    archives = dict.fromkeys(subprocess.check_output(listing, text=True).splitlines())
    if not archives or not shutil.which("mmdebstrap") or os.geteuid():
        raise click.ClickException("run this as root on Debian, after `apt update` and `apt install mmdebstrap`")
    sources = [f"{form} {archive} main" for archive in archives for form in ("deb", "deb-src")]
    options = ["--quiet", "--mode=root", "--variant=apt", "--skip=chroot/mount", "--include=build-essential"]
    release = sources[0].split()[2]
    subprocess.run(["mmdebstrap", *options, "--dpkgopt=force-unsafe-io", release, root, *sources], check=True)
    keeps_services_off = root / "usr/sbin/policy-rc.d"
    keeps_services_off.write_text("#!/bin/sh\nexit 101\n")
    keeps_services_off.chmod(0o755)
    system = System(root)
    system.run("apt-get update")
    return system


def unpack(project: Project, system: System) -> Path:
    """Debian's own packaging lists every dependency, and a checkout would not have it, so it is removed."""
    system.run(f"mkdir /src && cd /src && apt-get source --download-only --only-source {project.name}")
    system.run(f"cd /src && dpkg-source --extract *.dsc {project.name} && rm -rf {project.name}/{{debian,.pc}}")
    return system.root / "src" / project.name


def diagnose(log: bytes, checkout: Path | None) -> dict:
    docs = ["--docs", str(checkout)] if checkout else []
    command = [sys.executable, "-m", "bot", "diagnose", "--json", *docs, "-"]
    return json.loads(subprocess.check_output(command, input=log))


def follow_replies(project: Project, system: System, with_docs: bool, logs: Path | None) -> Outcome:
    checkout = unpack(project, system)
    system.install(" ".join(project.tools))
    replies: list[str] = []
    errors: list[str | None] = []
    while True:
        fresh_copy = f"rm -rf /build && mkdir /build && cp -a /src/{project.name} /build && cd /build/{project.name}"
        attempt = system.run(f"{fresh_copy} && {project.build}", check=False)
        if not attempt.returncode:
            return Outcome(True, replies, len(set(errors)))
        answer = diagnose(attempt.stdout, checkout if with_docs else None)
        if logs:
            (logs / f"{project.name}-{len(replies) + 1}.log").write_bytes(attempt.stdout)
        errors.append(answer["cause"] and answer["cause"]["text"])
        commands = [packages for fix in answer["fixes"] for packages in APT_COMMAND.findall(fix["text"])]
        reply = "; ".join(commands)
        if not reply or reply in replies or len(replies) == MOST_REPLIES:
            return Outcome(False, replies, len(set(errors)) - 1)
        replies.append(reply)
        for packages in commands:
            system.install(packages, check=False)


def report(outcomes: list[Outcome]) -> None:
    targets = Targets()
    needed = [len(outcome.replies) for outcome in outcomes if outcome.is_built]
    targets.check(len(needed) >= 0.8 * len(outcomes), f"{len(needed)} of {len(outcomes)} got through (at least 80%)")
    if needed:
        median = statistics.median(needed)
        targets.check(median <= 1, f"in a median of {median:g} replies (at most 1)")
        targets.check(max(needed) <= 3, f"and at most {max(needed)} (at most 3)")
    cleared = sum(outcome.cleared for outcome in outcomes)
    click.echo(f"        {cleared} of {cleared + len(outcomes) - len(needed)} errors were cleared")
    targets.exit()


@click.command(help=__doc__)
@click.option("--docs/--no-docs", default=True, help="Whether the bot sees the project's files as well as the log.")
@click.option("--logs", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Keep the logs here.")
@click.argument("names", metavar="[PROJECT...]", nargs=-1)
def main(docs: bool, logs: Path | None, names: tuple[str, ...]) -> None:
    projects = {
        project.name: project for project in msgspec.convert(yaml.safe_load(PROJECTS.read_text()), list[Project])
    }
    if unknown := set(names) - set(projects):
        raise click.UsageError(f"{PROJECTS.name} has no {', '.join(sorted(unknown))}")
    outcomes = []
    with tempfile.TemporaryDirectory() as scratch:
        bare = bare_system(Path(scratch, "bare"))
        for name in names or projects:
            system = bare.copy_to(Path(scratch, name))
            outcome = follow_replies(projects[name], system, docs, logs)
            shutil.rmtree(system.root)
            verdict = "built" if outcome.is_built else "STUCK"
            click.echo(f"{verdict}   {name}, replies: {len(outcome.replies)}")
            for reply in outcome.replies:
                click.echo(f"          {reply}")
            if outcome.replies or not outcome.is_built:  # one that builds at once says nothing about the bot
                outcomes.append(outcome)
    report(outcomes)


if __name__ == "__main__":
    main()
