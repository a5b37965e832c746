"""Runs the examples that rules, notes, support tables and details carry."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from bot.logs.cause import choose
from bot.logs.rules import ALWAYS, RuleSet, hides_always
from bot.logs.scanner import scan_text
from bot.settings.knowledge import Knowledge, ProjectNote, RequiredDetail, Rule, SupportRow, each
from bot.settings.patterns import compiled, occurs
from bot.settings.placeholders import placeholders


class FailedExample(NamedTuple):
    entry: str
    example: str
    problem: str


def failed_examples(knowledge: Knowledge, only: frozenset[str] | None = None) -> Iterator[FailedExample]:
    """`only` names the entries to check; all other rules still compete with them. Conditions are ignored."""
    rules = [rule for rule in knowledge.rules if rule.enabled]
    rule_set = RuleSet(rules)
    for rule in rules:
        if (only is None or rule.id in only) and not rule.detector:
            yield from _unknown_placeholders(rule)
            yield from _in_output(rule, rule_set) if rule.scope == "output" else _in_prose(rule.id, rule)
    entries: list[tuple[str, ProjectNote | RequiredDetail | SupportRow]] = [
        *((note.id, note) for note in knowledge.notes if note.enabled),
        *((detail.id, detail) for detail in knowledge.details if detail.enabled),
        *((table.id, row) for table in knowledge.support if table.enabled for row in table.rows),
    ]
    for name, entry in entries:
        if only is None or name in only:
            yield from _in_prose(name, entry)


def _unknown_placeholders(rule: Rule) -> Iterator[FailedExample]:
    capturing = (*each(rule.pattern), *filter(None, (rule.follows, rule.items)))
    groups = {name for pattern in capturing for name in compiled(pattern).groupindex}
    for fix in rule.fixes:
        for name in sorted(placeholders(fix.text + (fix.caution or "")) - groups):
            yield FailedExample(rule.id, f"{{{{ {name} }}}}", "is not a group of the rule's pattern")


def _in_prose(name: str, entry: Rule | ProjectNote | RequiredDetail | SupportRow) -> Iterator[FailedExample]:
    def matches(text: str) -> bool:
        if isinstance(entry, Rule) and (occurs(entry.unless, text) or (entry.near and not occurs(entry.near, text))):
            return False
        return not entry.pattern or occurs(entry.pattern, text)

    yield from (FailedExample(name, text, "does not match") for text in dict.fromkeys(entry.match) if not matches(text))
    yield from (FailedExample(name, text, "matches") for text in dict.fromkeys(entry.no_match) if matches(text))


def _in_output(rule: Rule, rules: RuleSet) -> Iterator[FailedExample]:
    for example in dict.fromkeys(rule.match):
        if problem := _missed(rule, example, rules):
            yield FailedExample(rule.id, example, problem)
    for example in dict.fromkeys(rule.no_match):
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
