"""A hidden copy of the entries at the end of the inbox. It is the Action's memory, and restores a lost database."""

import base64
import re
import zlib
from collections.abc import Iterable
from datetime import datetime, timedelta

import msgspec

from bot.triage.inbox.entries import ThreadEntry

LONGEST = 24_000
FATES_KEPT = timedelta(days=365)
_LARGEST_UNPACKED = 8 * 2**20
_LINE = re.compile(r"^<!-- buildmedic:entries:1 ([A-Za-z0-9+/=]+) -->", re.MULTILINE)


def snapshot(entries: Iterable[ThreadEntry], recent_from: datetime) -> str:
    """Where not all fit, tasks come first, then failures, then the newest."""
    needed = filter(None, (_still_needed(entry, recent_from) for entry in entries))
    kept = sorted(needed, key=lambda entry: (not entry.has_task, not entry.has_failure, -entry.number))
    while len(packed := base64.b64encode(zlib.compress(msgspec.json.encode(kept)))) > LONGEST:
        kept = kept[: len(kept) * 9 // 10]
    return f"<!-- buildmedic:entries:1 {packed.decode()} -->"


def entries_in(body: str) -> list[ThreadEntry] | None:
    """None if the copy is missing or damaged."""
    if not (found := _LINE.search(body)):
        return None
    try:
        unpacked = zlib.decompressobj().decompress(base64.b64decode(found[1]), _LARGEST_UNPACKED)
        return msgspec.json.decode(unpacked, type=list[ThreadEntry])
    except (ValueError, zlib.error, msgspec.DecodeError):
        return None


def _still_needed(entry: ThreadEntry, recent_from: datetime) -> ThreadEntry | None:
    """Of an old thread, only the fates of its replies count."""
    times = (entry.opened_at, *(reply.at for reply in entry.replies))
    if entry.has_task or any(time and time >= recent_from for time in times):
        return entry
    replies = tuple(reply for reply in entry.replies if reply.fate and reply.at >= recent_from - FATES_KEPT)
    return ThreadEntry(number=entry.number, replies=replies) if replies else None
