"""Running a file's own examples among all the rules."""

from collections.abc import Iterator

from bot.logs.examples import FailedExample, failed_examples
from bot.settings.layers import Layer
from bot.settings.placeholders import placeholders
from bot.settings.policy import Policy
from bot.settings.problem_messages import Flaw, Place, TooMuch, shown
from bot.settings.schema import walk
from bot.settings.value_checks import entries

MOST_EXAMPLES = 2000

_EntryText = tuple[str, str]  # an entry's id, and an example or placeholder in it


def example_flaws(settings: Layer, policy: Policy, unnamed: set[str]) -> Iterator[Flaw]:
    """No message names an entry that is in `unnamed`."""
    starts = {entry["id"]: start for start, entry, _ in entries(settings)}
    examples, names = _places(settings)
    if len(examples) > MOST_EXAMPLES:
        raise TooMuch(list(examples.values())[MOST_EXAMPLES], f"the file has more than {MOST_EXAMPLES} examples")
    for failure in failed_examples(policy, only=frozenset(starts)) if starts else ():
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


def _worded(failure: FailedExample, unnamed: set[str]) -> str:
    start, _, last = failure.problem.rpartition(" ")
    if last in unnamed and start.endswith(("by", "through")):
        return f"{start} an inherited rule"
    return 'matches, though it is listed under "no_match"' if failure.problem == "matches" else failure.problem
