"""From the rules that matched to their fixes."""

from collections.abc import Iterable, Iterator, Sequence

import re2
from msgspec import Struct
from msgspec.structs import replace

from bot.answers.diagnosis import Fix
from bot.answers.install_fixes import HasInstalled, install_fixes, is_sealed_build
from bot.answers.packages.needs import is_about_a_dependency, known_needs, needs_of
from bot.answers.prerequisites import ReadPrerequisites
from bot.logs.conditions import Situation
from bot.logs.hits import RuleMatch
from bot.settings.knowledge import FailureType, KnownFix, Patterns, Phase, Rule
from bot.settings.patterns import matches, occurs
from bot.settings.placeholders import fill, placeholders

MOST_FIXES = 2

# Nothing that a shell or Markdown acts on, and no leading dash, which would make it an option.
_NAME = re2.compile(r"[\w/](?:[\w.+/-]|::){0,160}")


class OfferedFix(Struct, frozen=True):
    fix: Fix
    match: RuleMatch  # the rule that it comes from
    signs_of_trying: Patterns = ()


def offers(
    found: Sequence[RuleMatch],
    situation: Situation,
    own_files: Patterns,
    read_prerequisites: ReadPrerequisites | None = None,
    has_installed: HasInstalled | None = None,
) -> list[OfferedFix]:
    """Each fix once, the narrowest first."""
    by_id: dict[str, OfferedFix] = {}
    for match in found:
        for known in match.rule.fixes:
            if situation.meets(known.when) and (fix := written_out(known, match)):
                by_id.setdefault(fix.id, OfferedFix(fix, match, known.tried))
    for offer in install_offers(found, situation, own_files, read_prerequisites, has_installed):
        # Whoever has tried a rule's fix that names these packages has tried this one too.
        alike = (other for other in by_id.values() if _names_all(other.fix, offer.fix.packages))
        by_id.setdefault(offer.fix.id, replace(offer, signs_of_trying=next(alike, offer).signs_of_trying))
    return list(by_id.values())


def fallback_matches(
    rules: Iterable[Rule], failure: FailureType, phase: Phase, error: str, situation: Situation
) -> Iterator[RuleMatch]:
    """The rules with the usual remedy for a whole kind of failure, however its `error` is worded."""
    if failure == "missing-dependency" and is_sealed_build(situation):
        return
    for rule in rules:
        is_of_kind = rule.scope == "fallback" and rule.type == failure and rule.phase in (None, phase)
        if is_of_kind and rule.enabled and not occurs(rule.unless, error) and situation.meets(rule.when):
            yield from (RuleMatch(rule, found.groupdict("")) for found in matches(rule.pattern, error))


def written_out(known: KnownFix, match: RuleMatch) -> Fix | None:
    """None if the text needs a name that the report does not give, or gives in a form unsafe to repeat."""
    text = "\n\n".join(part.strip() for part in (known.text, known.caution) if part)
    names = _names(match)
    if not placeholders(text) <= names.keys():
        return None
    return Fix(id=known.id or match.rule.id, text=fill(text, names), source=known.source)


def install_offers(
    found: Sequence[RuleMatch],
    situation: Situation,
    own_files: Patterns = (),
    read_prerequisites: ReadPrerequisites | None = None,
    has_installed: HasInstalled | None = None,
) -> list[OfferedFix]:
    if not (missing := [match for match in found if is_about_a_dependency(match)]) or is_sealed_build(situation):
        return []
    needs = needs_of(missing, own_files)
    # A header or library that no package has is more likely the project's own than one of its prerequisites.
    may_be_listed = needs or not any(match.captures.keys() & {"header", "library"} for match in missing)
    prerequisites = read_prerequisites() if read_prerequisites and may_be_listed else None
    # Where all of them have been installed, the fix is still offered, to be marked as tried.
    fixes = list(install_fixes(needs, situation, prerequisites, has_installed)) or install_fixes(needs, situation)
    source = next((match for match in missing if known_needs(match.captures)), missing[0])
    return [OfferedFix(fix, source) for fix in fixes]


def _names_all(fix: Fix, packages: Sequence[str]) -> bool:
    return bool(packages) and all(f"`{package}`" in fix.text for package in packages)


def _names(match: RuleMatch) -> dict[str, str]:
    return {group: value for group, value in match.captures.items() if value and _NAME.fullmatch(value)}
