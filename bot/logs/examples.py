"""Runs the examples that rules, notes, support tables and details carry."""

import os
from collections.abc import Iterator
from typing import NamedTuple

import re2
from msgspec.structs import replace

from bot.logs.cause import choose
from bot.logs.rules import ALWAYS, RuleSet, hides_always
from bot.logs.scanner import scan_text
from bot.settings.knowledge import Knowledge, PolicyNote, RequiredDetail, Rule, SupportRow, each
from bot.settings.patterns import compiled, occurs
from bot.settings.placeholders import placeholders


class FailedExample(NamedTuple):
    entry: str
    example: str
    problem: str


def failed_examples(knowledge: Knowledge, only: frozenset[str] | None = None) -> list[FailedExample]:
    """`only` names the entries to check; all other rules still compete with them. Conditions are ignored."""
    rules = [rule for rule in knowledge.rules if rule.enabled]
    checked = [rule for rule in rules if only is None or rule.id in only]
    if broken := [failure for rule in checked for failure in _bad_patterns(rule)]:
        return broken
    rule_set = RuleSet(rules)
    failures: list[FailedExample] = []
    for rule in checked:
        if not rule.detector:
            failures += _unknown_placeholders(rule)
            failures += _in_output(rule, rule_set) if rule.scope == "output" else _in_prose(rule.id, rule)
    entries: list[tuple[str, PolicyNote | RequiredDetail | SupportRow]] = [
        *((note.id, note) for note in knowledge.notes if note.enabled),
        *((detail.id, detail) for detail in knowledge.details if detail.enabled),
        *((table.id, row) for table in knowledge.support if table.enabled for row in table.rows),
    ]
    for name, entry in entries:
        if only is None or name in only:
            failures += list(_refused(name, each(entry.pattern))) or _in_prose(name, entry)
    return failures


def _bad_patterns(rule: Rule) -> Iterator[FailedExample]:
    return _refused(rule.id, (*_capturing(rule), *each(rule.unless), *each(rule.near)))


def _capturing(rule: Rule) -> tuple[str, ...]:
    return (*each(rule.pattern), *filter(None, (rule.follows, rule.items)))


def _refused(name: str, patterns: tuple[str, ...]) -> Iterator[FailedExample]:
    for pattern in patterns:
        try:
            compiled(pattern)
            occurs(pattern, "")
        except re2.error as error:
            reason = os.fsdecode(error.args[0])
            yield FailedExample(name, pattern, f"is not an RE2 pattern: {reason}")


def _unknown_placeholders(rule: Rule) -> Iterator[FailedExample]:
    groups = {name for pattern in _capturing(rule) for name in compiled(pattern).groupindex}
    for fix in rule.fixes:
        for name in sorted(placeholders(fix.text + (fix.caution or "")) - groups):
            yield FailedExample(rule.id, f"{{{{ {name} }}}}", "is not a group of the rule's pattern")


def _in_prose(name: str, entry: Rule | PolicyNote | RequiredDetail | SupportRow) -> Iterator[FailedExample]:
    def matches(text: str) -> bool:
        if isinstance(entry, Rule) and (occurs(entry.unless, text) or (entry.near and not occurs(entry.near, text))):
            return False
        return not entry.pattern or occurs(entry.pattern, text)

    yield from (FailedExample(name, text, "does not match") for text in entry.match if not matches(text))
    yield from (FailedExample(name, text, "matches") for text in entry.no_match if matches(text))


def _in_output(rule: Rule, rules: RuleSet) -> Iterator[FailedExample]:
    for example in rule.match:
        if problem := _missed(rule, example, rules):
            yield FailedExample(rule.id, example, problem)
    for example in rule.no_match:
        if _hits(rule, example, rules):
            yield FailedExample(rule.id, example, "matches")


def _gives_no_hit(rule: Rule) -> bool:
    return hides_always(rule) or rule.weight == "success"


def _hits(rule: Rule, example: str, rules: RuleSet) -> bool:
    if _gives_no_hit(rule):
        return _hits_alone(rule, example)
    return any(hit.rule.id == rule.id for hit in scan_text(example, rules).hits)


def _hits_alone(rule: Rule, example: str) -> bool:
    return bool(scan_text(example, RuleSet([replace(rule, weight="cause")])).hits)


def _missed(rule: Rule, example: str, rules: RuleSet) -> str | None:
    if _gives_no_hit(rule):
        return None if _hits_alone(rule, example) else "does not match"
    scan = scan_text(example, rules)
    if not any(hit.rule.id == rule.id for hit in scan.hits):
        hiders = [other.id for line in example.splitlines() for other in rules.hiders(line)]
        return f"is hidden by {hiders[0]}" if hiders and _hits_alone(rule, example) else "does not match"
    if rule.type and rule.weight not in ("hint", "harmless"):
        finding = choose(scan, lambda other: other.id == rule.id or other.when == ALWAYS)
        if finding and finding.failure != rule.type:
            return f"ends as {finding.failure}, not {rule.type}, through {finding.hits[0].rule.id}"
    return None
