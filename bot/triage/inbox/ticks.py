"""The inbox's boxes: writing one, and reading which are ticked."""

import re

from msgspec import Struct

FIRST_LINE = "<!-- buildmedic:inbox -->"
PAUSED_LINES = f"{FIRST_LINE}\n<!-- paused -->"
# Only the inbox's own lines start at the margin: what it quotes is indented, or follows other text.
_TICKED = re.compile(r"^[-*] \[[xX]\] <!-- tick:(\d{1,10}):([0-9a-f]{16}) -->", re.MULTILINE)


class Tick(Struct, frozen=True, order=True):
    number: int  # of the thread
    key: str  # of what is approved there


def box(tick: Tick, *, is_ticked: bool) -> str:
    return f"- [{'x' if is_ticked else ' '}] <!-- tick:{tick.number}:{tick.key} -->"


def ticks_in(body: str) -> set[Tick]:
    return {Tick(int(number), key) for number, key in _TICKED.findall(body)}


def is_inbox_text(body: str) -> bool:
    """It says nothing about who wrote it."""
    return FIRST_LINE in body


def is_paused_text(body: str) -> bool:
    return body.replace("\r\n", "\n").startswith(PAUSED_LINES)
