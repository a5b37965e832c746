"""Masking passwords, tokens and keys. It happens where a post or a log comes in, so nothing later sees one."""

import re
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.logs.hits import Hit, Scan
from bot.settings.layers import shipped
from bot.settings.patterns import by_line, compiled, matcher, occurs
from bot.settings.placeholders import fill

MASK = "[masked]"


class _Forms(NamedTuple):
    patterns: tuple[str, ...]
    signs: tuple[str, ...]  # one for each pattern, which is tried only where this matches
    exceptions: tuple[str, ...]  # one for each pattern; empty where it has none
    placeholders: tuple[str, ...]


def masked(text: str) -> str:
    """Every line keeps its number, and a text without a secret stays as it is."""
    forms = _forms()
    for index in _forms_in(text):
        text = _mask_form(text, forms.patterns[index], forms.exceptions[index])
    return text


def masked_scan(scan: Scan) -> Scan:
    """Only what is kept of a log is masked, so the cost does not grow with the log."""
    # Hits share many lines and few hold a secret, so one look at all their lines mostly settles it.
    lines = set[bytes]().union(*map(_lines_of, scan.hits))
    hits = tuple(map(_masked_hit, scan.hits)) if _forms_in(b"\n".join(lines)) else scan.hits
    return replace(scan, hits=hits, sample=masked(scan.sample))


def _lines_of(hit: Hit) -> tuple[bytes, ...]:
    return *hit.raw_before, hit.written.encode(), *hit.raw_after


def _masked_hit(hit: Hit) -> Hit:
    # The lines go together, since a private key spans several.
    together = b"\n".join(_lines_of(hit))
    if not _forms_in(together):
        return hit
    lines, place = masked(together.decode(errors="replace")).encode().split(b"\n"), len(hit.raw_before)
    return replace(
        hit,
        text=masked(hit.text),
        written=lines[place].decode(),
        raw_before=lines[:place],
        raw_after=lines[place + 1 :],
    )


def _forms_in(text: str | bytes) -> list[int]:
    return sorted(matcher(_forms().signs)(text) or ())


def _mask_form(text: str, pattern: str, exception: str) -> str:
    def without_secret(found: Any) -> str:
        whole: str = found[0]
        group = next(number for number, value in enumerate(found.groups(), 1) if value)
        if occurs(exception, whole) or occurs(_forms().placeholders, found[group]):
            return whole
        start, end = (place - found.start() for place in found.span(group))
        return whole[:start] + re.sub(r"[^\r\n]+", MASK, found[group]) + whole[end:]

    return str(compiled(by_line(pattern)).sub(without_secret, text))


@cache
def _forms() -> _Forms:
    known = shipped("secret-patterns.yml")

    def written_out(pattern: str) -> str:
        return fill(fill(pattern, known["parts"]), known["parts"])  # a part may use another

    return _Forms(
        patterns=tuple(written_out(form["pattern"]) for form in known["forms"]),
        signs=tuple(written_out(form.get("sign", form["pattern"])) for form in known["forms"]),
        exceptions=tuple(form.get("unless", "") for form in known["forms"]),
        placeholders=tuple(map(written_out, known["placeholders"])),
    )
