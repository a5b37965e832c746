"""Measuring one run of a command."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import click

import bot

MEGABYTE = 1_000_000


class Run(NamedTuple):
    seconds: float  # of CPU time
    wall_seconds: float
    megabytes: float  # on Linux, no less than this process had when it started the command
    output: bytes


def compile_package() -> None:
    """As pip does when it installs one."""
    compileall.compile_dir(Path(bot.__file__).parent, quiet=1)


def run(
    *command: str | Path, meanwhile: Callable[[subprocess.Popen, Path], None] | None = None, **environment: str
) -> Run:
    """`meanwhile` is given the running process, and the file of its output."""
    with tempfile.NamedTemporaryFile() as output, tempfile.TemporaryFile() as errors:
        started = time.monotonic()
        process = subprocess.Popen(command, stdout=output, stderr=errors, env=os.environ | environment)
        if meanwhile:
            meanwhile(process, Path(output.name))
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            raise click.ClickException(f"{command[0]} exited with {process.returncode}: {errors.read().decode()}")
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return Run(usage.ru_utime + usage.ru_stime, time.monotonic() - started, peak / MEGABYTE, output.read())
