"""Logs of a build system's probes, such as CMakeError.log and config.log. Most of their errors did no harm."""

from collections.abc import Iterable
from itertools import islice, takewhile

from bot.logs.hits import Hit
from bot.settings.layers import shipped
from bot.settings.patterns import by_line, compiled, occurs

MOST_FATAL_PARTS = 20


def is_probe_log(name: str, start: bytes = b"") -> bool:
    known = shipped("probe-logs.yml")
    return occurs(known["name"], name) or occurs(tuple(known["opening"]), start.decode(errors="replace"))


def without_harmless_probes(log: bytes) -> bytes:
    """Their lines are left empty, so that the others keep their numbers."""
    fatal = compiled(by_line("|".join(shipped("probe-logs.yml")["fatal"])))
    kept, end = [], 0
    for found in islice(fatal.finditer(log), MOST_FATAL_PARTS):
        kept += [b"\n" * log.count(b"\n", end, found.start()), found[0]]
        end = found.end()
    return b"".join((*kept, b"\n" * log.count(b"\n", end)))


def without_pasted_probes(hits: list[Hit], log: str) -> list[Hit]:
    known = shipped("probe-logs.yml")["pasted"]
    if not occurs(known["program"], log) or occurs(known["compiler"], log):
        return hits

    def unbroken(lines: Iterable[str]) -> list[str]:
        return list(takewhile(lambda line: not occurs(known["border"], line), lines))

    run, reach = 0, 0
    run_of, probes = {}, set()
    for hit in hits:
        if below := unbroken((hit.text, *hit.after)):
            run = run_of[hit.line] = run if hit.line < reach else hit.line
            reach = hit.line + len(below)
            if occurs(known["program"], "\n".join((*unbroken(reversed(hit.before)), *below))):
                probes.add(run)
    return [hit for hit in hits if run_of.get(hit.line) not in probes]
