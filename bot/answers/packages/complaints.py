"""Where a script's own sentence names what it lacks. The wordings are in config/packages/complaints.yml."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

import msgspec
from msgspec import Struct

from bot.settings.layers import shipped
from bot.settings.patterns import compiled, erased, matches, occurs

LONGEST_COMPLAINT = 600
MOST_WORDS = 2

Captures = dict[str, str]


class Grammar(Struct, frozen=True, forbid_unknown_fields=True):
    noise: tuple[str, ...]
    clause_end: str
    back_reference: str
    not_absent: tuple[str, ...]
    absent: tuple[str, ...]
    purpose: str
    separator: str
    not_installable: str
    shapes: tuple[str, ...]
    fillers: str


@cache
def _grammar() -> Grammar:
    return msgspec.convert(shipped("packages/complaints.yml"), Grammar)


def things_lacked(complaint: str) -> Iterator[list[Captures]]:
    """For each thing that is said to be absent, the names that it may go by, the likeliest first."""
    grammar = _grammar()
    text = " ".join(erased(grammar.noise, complaint[:LONGEST_COMPLAINT]).split())
    for previous, clause in pairwise(["", *compiled(grammar.clause_end).split(text)]):
        for found in () if occurs(grammar.not_absent, clause) else matches(grammar.absent, clause):
            said = previous if compiled(grammar.back_reference).fullmatch(found["things"]) else found["things"]
            things = compiled(grammar.separator).split(erased(grammar.purpose, said))
            yield from (_names_for(thing.strip()) for thing in things)


def _names_for(thing: str) -> list[Captures]:
    grammar = _grammar()
    if shaped := next(matches(grammar.shapes, thing), None):
        return [{group: name for group, name in shaped.groupdict().items() if name}]
    if occurs(grammar.not_installable, thing):
        return []
    is_filler = compiled(grammar.fillers).fullmatch
    words = [word for word in thing.replace("/", " ").split() if not is_filler(word)][:MOST_WORDS]
    # `GTK+ 3.0` and `Berkeley DB` say more than their first words do.
    return [{"dependency": name} for name in (" ".join(words), *words)]
