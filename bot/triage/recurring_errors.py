"""The errors that keep coming back and have no fix yet, each with a rule to paste into a config file."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice

import msgspec
import yaml
from msgspec import Struct
from msgspec.structs import replace

from bot.answers.diagnosis import Diagnosis
from bot.logs.cause import Cause
from bot.logs.error_signature import signature
from bot.logs.examples import failed_examples
from bot.logs.lines import clean
from bot.logs.secrets import MASK
from bot.settings.knowledge import Knowledge, Rule
from bot.settings.patterns import compiled
from bot.settings.policy import Policy
from bot.triage.inbox.entries import UnfixedError
from bot.triage.marker import digest
from bot.triage.quoting import LONGEST_LINE, visible

FEWEST_WORDS = 3
# Left as a comment, since the bot would post a placeholder as it stands.
_ANSWER_GOES_HERE = "    # fixes:\n    #   - text: Your answer, in Markdown."


class RecurringError(Struct, frozen=True):
    signature: str
    reports: list[int]
    rule: Rule

    @property
    def message(self) -> str:
        return visible(self.signature)

    @property
    def config(self) -> str:
        """A whole config file that holds the rule."""
        rule = self.rule
        fields = {"id": rule.id, "pattern": rule.pattern, "type": rule.type, "phase": rule.phase, "match": rule.match}
        entry = msgspec.to_builtins([{key: value for key, value in fields.items() if value}])
        lines = yaml.safe_dump(entry, sort_keys=False, allow_unicode=True, width=4 * LONGEST_LINE).splitlines()
        return "\n".join(["rules:", *(f"  {line}" for line in lines), _ANSWER_GOES_HERE, ""])


def unfixed_error(diagnosis: Diagnosis) -> UnfixedError | None:
    """A bare segfault recurs too, but has no one answer."""
    cause = diagnosis.cause
    if not cause or diagnosis.fixes or diagnosis.needs_log or (cause.rule and not cause.specific):
        return None
    line = _error_line(cause)
    return UnfixedError(signature=cause.signature, line=line, failure=diagnosis.failure, phase=diagnosis.phase)


def recurring_errors(errors: Mapping[int, UnfixedError], policy: Policy, most: int) -> list[RecurringError]:
    """`errors` are one repository's, by the number of their report. The most frequent comes first."""
    groups: defaultdict[str, dict[int, UnfixedError]] = defaultdict(dict)
    for number, error in errors.items():
        groups[error.signature][number] = error
    recurring = sorted((group for group in groups.values() if len(group) > 1), key=len, reverse=True)
    suggested = list(islice(filter(None, map(_with_rule, recurring)), most))
    refused = _refused(policy.knowledge, tuple(each.rule for each in suggested)) if suggested else set()
    return [each for each in suggested if each.rule.id not in refused]


def _with_rule(group: Mapping[int, UnfixedError]) -> RecurringError | None:
    errors = list(group.values())
    message, lines = errors[0].signature, list(dict.fromkeys(error.line for error in errors))
    shared = list(_shared_runs(visible(message).replace(MASK, "\n"), lines))
    words = re.findall(r"[^\W\d_]{2,}", " ".join(shared))
    if len(words) < FEWEST_WORDS:
        return None
    kinds = {(error.failure, error.phase) for error in errors}
    failure, phase = kinds.pop() if len(kinds) == 1 else (None, None)
    name = [word.lower()[:12] for word in words if word.isascii() and len(word) > 3][-3:]
    rule = Rule(
        id="-".join([*name, digest(message)[:4]]),
        pattern=_pattern(shared, lines),
        type=failure,
        phase=None if phase == "none" else phase,
        match=(min(lines, key=len),),
    )
    return RecurringError(message, list(group), rule)


def _error_line(cause: Cause) -> str:
    lines = [clean(line).strip() for line in cause.text.split("\n")]
    return visible(next((line for line in lines if signature(line) == cause.signature), lines[0]))[:LONGEST_LINE]


def _shared_runs(message: str, lines: Sequence[str]) -> Iterator[str]:
    """The longest stretches of a signature that every line holds, in order. What varies lies between them."""
    run = ""
    for token in [*re.findall(r"\w+|\W", message), "\n"]:  # no line holds the last one, so it ends the last run
        if run and not all(run + token in line for line in lines):
            yield run.rstrip()
            lines, run = [line.partition(run.rstrip())[2] for line in lines], ""
        if run or (re.match(r"\w", token) and all(token in line for line in lines)):
            run += token


def _pattern(runs: list[str], lines: Sequence[str]) -> str:
    """Bound to whole words where the lines allow, so that `bpf.h` does not match `libbpf.h`."""
    literals = [re.sub(r"[\\.^$|?*+()\[\]{}]", r"\\\g<0>", run) for run in runs]
    bounded = r".*\b".join(literals) + (r"\b" if runs[-1][-1].isalnum() else "")
    return bounded if all(compiled(bounded).search(line) for line in lines) else ".*".join(literals)


@lru_cache(maxsize=64)
def _refused(knowledge: Knowledge, rules: tuple[Rule, ...]) -> set[str]:
    """The ids of the rules that `buildmedic check` would refuse, because another rule hides or overrules them."""
    together = replace(knowledge, rules=rules + knowledge.rules)
    return {failure.entry for failure in failed_examples(together, frozenset(rule.id for rule in rules))}
