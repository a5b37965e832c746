"""Running a file's own examples among all the rules."""

from collections.abc import Container, Iterator

from msgspec.structs import replace

from bot.logs.examples import FailedExample, failed_examples
from bot.settings.flaws import entries
from bot.settings.knowledge import Rule
from bot.settings.layers import Layer
from bot.settings.placeholders import placeholders
from bot.settings.policy import Policy
from bot.settings.problems import Flaw, Place, TooMuch, shown
from bot.settings.schema import walk

MOST_EXAMPLES = 2000
_BATCH = 100  # an example that fails is slow to explain, and the caller wants only the first few

_EntryText = tuple[str, str]  # an entry's id, and an example or placeholder in it


def example_flaws(settings: Layer, policy: Policy, unnamed: set[str]) -> Iterator[Flaw]:
    """No message names an entry that is in `unnamed`."""
    starts = {entry["id"]: start for start, entry, _ in entries(settings)}
    examples, names = _places(settings)
    if len(examples) > MOST_EXAMPLES:
        raise TooMuch(list(examples.values())[MOST_EXAMPLES], f"the file has more than {MOST_EXAMPLES} examples")
    for failure in _failures(policy, frozenset(starts), list(examples)):
        text, entry = (failure.entry, failure.example), shown(failure.entry)
        if text in examples:
            yield Flaw(examples[text], f"in {entry}, the example {shown(failure.example)} {_worded(failure, unnamed)}")
        elif text in names:
            yield Flaw(names[text], f"in {entry}, {shown(failure.example)} {failure.problem}")
        elif failure.example.startswith("{{"):
            yield Flaw(starts[failure.entry], f"{entry} inherits a fix that needs a group which its pattern lacks")


def _places(settings: Layer) -> tuple[dict[_EntryText, Place], dict[_EntryText, Place]]:
    """Of the examples, and of the fixes' placeholders."""
    examples: dict[_EntryText, Place] = {}
    names: dict[_EntryText, Place] = {}
    for start, entry, schema in entries(settings):
        for place, text, _ in walk(entry, schema, start):
            if place[-2] in ("match", "no_match"):
                examples[entry["id"], text] = place
            elif isinstance(text, str) and "fixes" in place:
                names |= {(entry["id"], f"{{{{ {name} }}}}"): place for name in placeholders(text)}
    return examples, names


def _failures(policy: Policy, ids: frozenset[str], examples: list[_EntryText]) -> Iterator[FailedExample]:
    seen: set[FailedExample] = set()
    for start in range(0, len(examples) or bool(ids), _BATCH):
        batch = set(examples[start : start + _BATCH])
        rules = tuple(_with_only(batch, rule) if rule.id in ids else rule for rule in policy.rules)
        failures = failed_examples(replace(policy, rules=rules), only=ids)
        yield from (failure for failure in failures if failure not in seen)
        seen.update(failures)


def _with_only(batch: Container[_EntryText], rule: Rule) -> Rule:
    def kept(examples: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(text for text in dict.fromkeys(examples) if (rule.id, text) in batch)

    return replace(rule, match=kept(rule.match), no_match=kept(rule.no_match))


def _worded(failure: FailedExample, unnamed: set[str]) -> str:
    start, _, last = failure.problem.rpartition(" ")
    if last in unnamed and start.endswith(("by", "through")):
        return f"{start} an inherited rule"
    return 'matches, though it is listed under "no_match"' if failure.problem == "matches" else failure.problem
