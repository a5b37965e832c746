"""Matching the rules that apply to tools' output: which rule hits which line."""

from bisect import bisect
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import islice

from bot.logs.blocks import MARGIN_BYTES, Block, MatchedLine, RawLine
from bot.logs.hits import KEPT_AT_EACH_END, NEAR_LINES, Precedence
from bot.logs.line_batches import any_matches, matching_lines
from bot.logs.lines import as_matched, as_shown, plain_quotes
from bot.logs.literals import literal_length
from bot.logs.prefilter import Prefilter, Search
from bot.logs.time_limit import TimeLimit
from bot.settings.knowledge import Conditions, Rule, each
from bot.settings.layers import shipped_knowledge
from bot.settings.patterns import matcher, matching, occurs

ALWAYS = Conditions()
WEIGHTS = ("cause", "error", "symptom", "echo", "hint", "success", "harmless")
# A condition on the surroundings narrows a rule about as much as a few more words do.
CONDITION_WORTH = 20
FLOOD_OF_LINES = 1000


def hides_always(rule: Rule) -> bool:
    return rule.weight == "harmless" and rule.when == ALWAYS


class RuleSet:
    """The general rules' patterns are prepared once in a process. Each set prepares only those that it adds."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = tuple(rule for rule in rules if rule.enabled and rule.scope == "output")
        self._by_search: dict[Search, list[Rule]] = {}
        self._hiders_by_pattern: dict[str, list[Rule]] = {}
        for rule in self.rules:
            if hides_always(rule):
                for pattern in each(rule.pattern):
                    self._hiders_by_pattern.setdefault(pattern, []).append(rule)
            else:
                self._by_search.setdefault(Search(rule.pattern, rule.follows or rule.near), []).append(rule)

    def built_in(self) -> "RuleSet":
        """The general rules among these, as they are shipped."""
        ids = {rule.id for rule in self.rules}
        return RuleSet(rule for rule in _general().rules if rule.id in ids)

    def search(self, block: Block, span: range, time_limit: TimeLimit) -> Iterator[tuple[MatchedLine, Rule]]:
        """Only the first and last few hits of a rule are kept, so the lines between those are never tried."""
        cleaned, hiders = cache(as_matched), cache(self.hiders)  # many rules look at the same lines

        def counts(rule: Rule, line: MatchedLine) -> bool:
            return (
                not occurs(rule.unless, line.text)
                and not any(_has_near(hider, line, block, time_limit) for hider in hiders(line.text))
                and _has_line_above(rule, line, block)
                and _has_near(rule, line, block, time_limit)
            )

        def first_few(rule: Rule, lines: Iterable[RawLine]) -> list[MatchedLine]:
            matched = matching_lines(rule.pattern, lines, time_limit, cleaned)
            return list(islice((line for line in matched if counts(rule, line)), KEPT_AT_EACH_END))

        for prefilter in self._prefilters:
            for search, candidates in prefilter.candidates(block, span, time_limit).items():
                for rule in self._by_search.get(search, ()):
                    lines = _within_reach_of_near(rule, candidates, block, time_limit)
                    hit = first_few(rule, lines)
                    if len(hit) == KEPT_AT_EACH_END:
                        hit += first_few(rule, reversed(lines[bisect(lines, (hit[-1].start + 1,)) :]))
                    for line in hit:
                        yield line, rule

    def hiders(self, line: str) -> list[Rule]:
        """The harmless rules that match a cleaned line."""
        found = [part[index] for part in self._hiding_patterns for index in matching(matcher(part), line)]
        rules = (rule for pattern in found for rule in self._hiders_by_pattern.get(pattern, ()))
        return [rule for rule in rules if not occurs(rule.unless, line)]

    def precedence(self, rule: Rule, pattern: str) -> Precedence:
        """Among hits on one line the lowest comes first, whatever the order of the rule files."""
        narrowness = literal_length(pattern) + CONDITION_WORTH * (bool(rule.near) + (rule.when != ALWAYS))
        return WEIGHTS.index(rule.weight), rule.id in _general_ids(), -narrowness, rule.id

    @cached_property
    def _prefilters(self) -> list[Prefilter]:
        general = _general()
        if self is general:
            return [Prefilter(self._by_search)]
        added = [search for search in self._by_search if search not in general._by_search]
        shared = general._prefilters if len(added) < len(self._by_search) else []
        return [*shared, Prefilter(added)] if added else shared

    @cached_property
    def _hiding_patterns(self) -> list[tuple[str, ...]]:
        general = _general()._hiders_by_pattern
        added = tuple(pattern for pattern in self._hiders_by_pattern if pattern not in general)
        return [tuple(general), added] if added else [tuple(general)]


@cache
def _general() -> RuleSet:
    return RuleSet(shipped_knowledge().rules)


@cache
def _general_ids() -> frozenset[str]:
    return frozenset(rule.id for rule in shipped_knowledge().rules)


def _within_reach_of_near(rule: Rule, lines: list[RawLine], block: Block, time_limit: TimeLimit) -> list[RawLine]:
    """Looking around a line is slow. For a flood of them it is faster to find where `near` may match."""
    if not rule.near or len(lines) < FLOOD_OF_LINES:
        return lines
    near = Search(rule.near)
    found = Prefilter([near]).candidates(block, range(len(block.text)), time_limit).get(near, [])
    zones = {start // MARGIN_BYTES + side for start, _ in found for side in (-1, 0, 1)}
    return [line for line in lines if line[0] // MARGIN_BYTES in zones]


def _has_near(rule: Rule, line: MatchedLine, block: Block, time_limit: TimeLimit) -> bool:
    if not rule.near:
        return True
    around = block.lines_before(line.start, NEAR_LINES) + block.lines_after(line.end, NEAR_LINES)
    return any_matches(rule.near, {line.text, *map(plain_quotes, as_shown(around))}, time_limit)


def _has_line_above(rule: Rule, line: MatchedLine, block: Block) -> bool:
    return not rule.follows or any(occurs(rule.follows, text) for text in as_shown(block.lines_before(line.start, 1)))
