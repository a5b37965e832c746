"""How a repository is named on the command line."""

import re
from collections.abc import Callable
from typing import Any

import click

_FULL_NAME = re.compile(r"[A-Za-z0-9][\w-]*/(?!\.+$)[\w.-]+", re.ASCII)


def is_full_name(text: str) -> bool:
    """Whether it has the form OWNER/NAME."""
    return bool(_FULL_NAME.fullmatch(text))


def full_name_in(address: str) -> str:
    """The OWNER/NAME at the end of a repository's web or git address."""
    return "/".join(address.removesuffix("/").removesuffix(".git").replace(":", "/").split("/")[-2:])


def checked_name(address: str) -> str:
    if not is_full_name(name := full_name_in(address)):
        raise click.ClickException(f"name the repository as OWNER/NAME, not as {address!r}")
    return name


def repo_option(help: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """It picks a profile, so a pasted address would otherwise quietly pick none."""
    return click.option("--repo", metavar="OWNER/NAME", type=full_name_in, help=help)
