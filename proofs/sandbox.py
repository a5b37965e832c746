"""A private view of /usr, with packages added and files hidden. The real one is never written to."""

import os
import shlex
import stat
import subprocess
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from threading import Lock

from scripts.debian_archive import private_apt

COMMAND_SECONDS = 300
MERGED_INTO_USR = ("bin", "sbin", "lib", "lib32", "lib64")
# These get their plain names from an install script, and none runs here.
VERSIONED_PROGRAMS = ("aclocal", "automake")


class CannotRun(Exception):
    """This machine cannot stage the proof, which says nothing about the fix."""


class UnknownPackage(Exception):
    pass


class Packages:
    """Downloads the system's own packages into a folder, where they stay for the next proof."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._apt = private_apt(folder / "apt", {"APT::Install-Recommends": "false", "Debug::NoLocking": "true"})
        self._lock = Lock()
        self.with_dependencies = cache(self._with_dependencies)

    def update(self) -> None:
        self._run("update")

    def _with_dependencies(self, names: tuple[str, ...], reinstall: bool) -> list[str]:
        """What apt would add to this system."""
        try:
            plan = self._run("--simulate", *["--reinstall"] * reinstall, "install", *names)
        except CannotRun as error:
            raise UnknownPackage(str(error)) from error
        return [line.split()[1] for line in plan.splitlines() if line.startswith("Inst ")]

    def archive(self, name: str) -> Path:
        folder = self._folder / "archives" / name
        with self._lock:
            if not any(folder.glob("*.deb")):
                folder.mkdir(parents=True, exist_ok=True)
                try:
                    self._run("download", name, cwd=folder)
                except CannotRun:
                    for partial in folder.glob("*.deb"):
                        partial.unlink()
                    raise
        return next(folder.glob("*.deb"))

    def _run(self, *arguments: str, cwd: Path | None = None) -> str:
        environment = os.environ | {"LC_ALL": "C"}
        done = subprocess.run([*self._apt, *arguments], cwd=cwd, env=environment, capture_output=True, text=True)
        if done.returncode:
            raise CannotRun(f"apt-get: {last_line(done.stderr)}")
        return done.stdout


class Sandbox:
    def __init__(self, folder: Path, packages: Packages) -> None:
        self.work = folder / "work"
        self._packages = packages
        # Top first: what the fix installs, then what is hidden, then the tools that the proof needs.
        self._installed, self._hidden, self._tools = (folder / name for name in ("installed", "hidden", "tools"))
        self.work.mkdir()
        for layer in (self._installed, self._hidden, self._tools):
            (layer / "usr").mkdir(parents=True)

    def add_tools(self, names: tuple[str, ...]) -> None:
        try:
            self._unpack(self._packages.with_dependencies(names, reinstall=False), self._tools)
        except UnknownPackage as error:
            raise CannotRun(str(error)) from error

    def install(self, names: tuple[str, ...], dependencies: bool = True) -> None:
        self._unpack(
            self._packages.with_dependencies(names, reinstall=True) if dependencies else names, self._installed
        )

    def hide(self, path: str) -> None:
        inside = Path("usr", path.removeprefix("/").removeprefix("usr/"))
        if not any(os.path.lexists(root / inside) for root in (Path("/"), self._tools)):
            return
        whiteout = self._hidden / inside
        whiteout.parent.mkdir(parents=True, exist_ok=True)
        # To overlayfs, a character device numbered 0 means that the file below does not exist.
        os.mknod(whiteout, stat.S_IFCHR)

    def run(self, script: str, variables: Mapping[str, str] | None = None) -> tuple[bool, str]:
        """Whether the Bash script passed, and what it printed."""
        layers = ":".join(str(layer / "usr") for layer in (self._installed, self._hidden, self._tools))
        mount = shlex.join(["mount", "-t", "overlay", "overlay", "-o", f"lowerdir={layers}:/usr", "/usr"])
        # `timeout` ends the script's children too.
        command = ["timeout", str(COMMAND_SECONDS), "unshare", "--map-root-user", "--mount", "sh", "-c"]
        home = str(self.work)
        environment = {"PATH": "/usr/bin:/usr/sbin", "HOME": home, "TMPDIR": home, "LC_ALL": "C", **(variables or {})}
        done = subprocess.run(
            [*command, f'{mount} && exec bash -e -o pipefail -c "$0" bash', script],
            cwd=self.work,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        return done.returncode == 0, done.stdout

    def _unpack(self, names: Iterable[str], layer: Path) -> None:
        for folder in MERGED_INTO_USR:
            if not (layer / folder).is_symlink():
                (layer / folder).symlink_to(f"usr/{folder}")
                (layer / "usr" / folder).mkdir()
        for name in names:
            script = 'dpkg-deb --fsys-tarfile "$0" | tar -x --keep-directory-symlink --no-same-owner -C "$1"'
            command = ["bash", "-o", "pipefail", "-c", script, str(self._packages.archive(name)), str(layer)]
            done = subprocess.run(command, capture_output=True, text=True)
            if done.returncode:
                raise CannotRun(f"cannot unpack {name}: {last_line(done.stderr)}")
        link_versioned_programs(layer / "usr/bin")


def link_versioned_programs(folder: Path) -> None:
    for name in VERSIONED_PROGRAMS:
        versioned = max(folder.glob(f"{name}-[0-9]*"), default=None)
        if versioned and not os.path.lexists(folder / name):
            (folder / name).symlink_to(versioned.name)


def last_line(output: str) -> str:
    return output.strip().rpartition("\n")[2].strip()
