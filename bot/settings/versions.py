"""Comparing release numbers."""

from functools import lru_cache

from bot.settings.patterns import compiled


@lru_cache(maxsize=256)
def release(version: str) -> tuple[int, ...]:
    return tuple(map(int, compiled(r"\d{1,9}").findall(version)))


def is_before(version: str, other: str) -> bool:
    ours, theirs = release(version), release(other)
    return ours + (0,) * (len(theirs) - len(ours)) < theirs
