from collections import Counter

import pytest

from bot.logs.examples import failed_examples
from bot.logs.literals import required_literals
from bot.settings.knowledge import each
from bot.settings.layers import CONFIG_DIR, MERGED_BY_ID, general_layer, shipped, shipped_knowledge
from bot.settings.patterns import compiled
from bot.settings.schema import file_schema, walk

FILES = sorted(
    f"{path.parent.name}/{path.name}"
    for path in CONFIG_DIR.glob("*/*.yml")
    if path.parent.name in ("rules", "profiles")
)
each_file = pytest.mark.parametrize("name", FILES)


def knowledge_with(name):
    folder, _, file = name.partition("/")
    return shipped_knowledge(file.removesuffix(".yml") if folder == "profiles" else None)


def ids_in(layer, kind):
    return [entry["id"] for entry in layer.get(kind, ())]


def rules_of(name):
    ids = ids_in(shipped(name), "rules")
    return [rule for rule in knowledge_with(name).rules if rule.id in ids and rule.enabled]


@each_file
def test_examples_hold(name):
    ids = frozenset(id for kind in MERGED_BY_ID for id in ids_in(shipped(name), kind))
    failures = list(failed_examples(knowledge_with(name), only=ids))
    assert not failures, "\n".join(f"{entry}: {example!r} {problem}" for entry, example, problem in failures)


@each_file
def test_patterns_are_re2(name):
    values = walk(shipped(name), file_schema())
    patterns = [text for _, text, schema in values if isinstance(text, str) and schema.get("format") == "re2"]
    assert all(compiled(pattern).programsize for pattern in patterns)


@each_file
def test_ids_are_unique(name):
    layer = general_layer() if name.startswith("rules/") else shipped(name)
    for kind in MERGED_BY_ID:
        counts = Counter(ids_in(layer, kind))
        assert [id for id in ids_in(shipped(name), kind) if counts[id] > 1] == []


@each_file
def test_rules_have_both_kinds_of_example(name):
    assert [rule.id for rule in rules_of(name) if rule.pattern and not (rule.match and rule.no_match)] == []


@each_file
def test_fixes_have_a_source(name):
    assert [rule.id for rule in rules_of(name) if not all(fix.source for fix in rule.fixes)] == []


@each_file
def test_patterns_hold_literal_text(name):
    """A pattern without any would be tried on every line of every log."""
    screened = [rule for rule in rules_of(name) if rule.scope == "output" and rule.weight != "harmless"]
    patterns = [pattern for rule in screened for pattern in each(rule.pattern)]
    assert [pattern for pattern in patterns if min(map(len, required_literals(pattern))) < 2] == []
