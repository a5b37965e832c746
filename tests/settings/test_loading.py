import json
from datetime import date

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jsonschema import Draft7Validator

from bot.settings.layers import CONFIG_DIR, profile_names
from bot.settings.problem_messages import BrokenConfig, ConfigFile
from bot.settings.schema import file_schema, kinds
from bot.triage.config_file.policies import load
from bot.triage.replay import rehearse_post
from tests.reports import NO_LOG, missing_header

SAMPLE = "labels:\n  needs-log: état\npull_requests:\n  accepted: false\n  message: |\n    One\n    two\n"


def policy(*texts, repository=None):
    contents = (text if isinstance(text, bytes) else text.encode() for text in texts)
    return load(repository, *(ConfigFile(f"file{n}", content) for n, content in enumerate(contents)))


def problems(*texts):
    with pytest.raises(BrokenConfig) as caught:
        policy(*texts)
    return caught.value.problems


def rule(*lines):
    return "rules:\n  - id: mine\n" + "".join(f"    {line}\n" for line in lines)


def test_maps_merge_lists_replace_and_entries_merge_by_id():
    merged = policy(
        "features: {ci: no, fixes: no}\nown_files: [a1, b1]\nrules: [{id: ours, pattern: boom, type: crash}]",
        "features: {fixes: yes}\nown_files: [c1]\nrules: [{id: ours, type: hang}, {id: tracy-no-wayland, enabled: no}]",
        repository="wolfpld/tracy",
    )
    rules = {rule.id: rule for rule in merged.rules}
    assert (merged.features.ci, merged.features.fixes, merged.features.labels) == (False, True, True)
    assert merged.own_files == ("c1",)
    assert (rules["ours"].pattern, rules["ours"].type) == ("boom", "hang")
    assert not rules["tracy-no-wayland"].enabled


def test_a_file_chooses_its_profile():
    assert policy("project: tracy", repository="KDAB/hotspot") == load("wolfpld/tracy")
    assert policy("project:", repository="KDAB/hotspot") == load("KDAB/hotspot")


@pytest.mark.parametrize(
    "text", ["", "\n", "# a comment\n", "---\n", "{}", "~", "features:\nrules:\nlabels:\nstale:\n"]
)
def test_nothing_changes_nothing(text):
    assert policy(text) == load(None)


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        b"\xfe\xff" + SAMPLE.encode("utf-16-be"),
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.replace("false", "Off\t# a comment"),
        SAMPLE.replace(": ", ":\t").replace("false", "false\t"),
        f"---\n{SAMPLE}---\n",
        json.dumps(yaml.safe_load(SAMPLE)),
    ],
)
def test_the_way_of_saving_makes_no_difference(saved):
    read = policy(saved)
    assert (read.label("needs-log"), read.pull_requests.message) == ("état", "One\ntwo\n")
    assert not read.pull_requests.accepted


def test_words_are_read_as_their_place_asks():
    read = policy(
        rule("pattern: 0x10", "when: {version_from: 3.10, version_before: 2025-01-31}")
        + "replies: {no: 1:30, 404: 1_000}\nlabels: {stale: 2.0}\n"
        + "stale: {remind_after_days: 010, inactive_issues: {created_after: 2024-02-29, exempt_milestones: [1.10]}}"
    )
    mine, inactive = read.rules[0], read.stale.inactive_issues
    assert (mine.pattern, mine.when.version_from, mine.when.version_before) == ("0x10", "3.10", "2025-01-31")
    assert read.replies == {"no": "1:30", "404": "1_000"}
    assert (read.label("stale"), read.stale.remind_after_days) == ("2.0", 10)
    assert (inactive.created_after, inactive.exempt_milestones) == (date(2024, 2, 29), ("1.10",))


@pytest.mark.parametrize("word", ["null", "", "~", "false", "no", "off"])
def test_a_label_is_turned_off(word):
    assert policy("labels: {needs-log: wait}", f"labels:\n  needs-log: {word}").label("needs-log") is None


def test_anchors_and_merge_keys_work():
    first, second = policy("rules:\n- &a {id: a, pattern: boom, type: hang}\n- {<<: *a, id: b, type: crash}").rules[:2]
    assert (first.type, second.id, second.pattern, second.type) == ("hang", "b", "boom", "crash")


@pytest.mark.parametrize("profile", profile_names())
def test_a_profile_is_a_valid_file(profile):
    assert policy((CONFIG_DIR / "profiles" / f"{profile}.yml").read_bytes()).rules


def test_the_defaults_are_a_valid_file_by_the_published_schema_too():
    text = (CONFIG_DIR / "defaults.yml").read_text(encoding="utf-8")
    assert policy(text) == load(None)
    Draft7Validator.check_schema(file_schema())
    Draft7Validator(file_schema()).validate(yaml.safe_load(text))


MISTAKES = [
    ("\nfeatures:\n  comands: no", 3, 'did you mean "commands"'),
    ("labels: {needs_log: x}", 1, 'did you mean "needs-log"'),
    ("messages: {foter: x}", 1, 'did you mean "footer"'),
    ("pull_requests:\naccepted: false", 2, 'belongs under "pull_requests"'),
    ("features:\n\xa0\xa0ci: false", 2, "no-break space"),
    ("project: trasy", 1, 'did you mean "tracy"'),
    ("dry_run: true\ndry_run: false", 2, "already set on line 1"),
    ("dry_run:", 1, "has no value"),
    ("dry_run: 'false'", 1, "must be true or false"),
    ("dry_run:true", 1, '"key: value"'),
    ("- dry_run", 1, "not a list"),
    ("stale: {close_after_days: 1:30}", 1, "must be a number"),
    ("stale: {close_after_days: .nan}", 1, "must be a number"),
    ("stale: {close_after_days: 4000}", 1, "at most 3650"),
    ("stale: {inactive_issues: {created_after: 2023-02-29}}", 1, "must be a date"),
    ("labels: {stale: true}", 1, "a name, or false"),
    ("labels: {stale: 0.5, known-fix: '..'}", 1, "a label is a name"),
    (f"labels: {{stale: {'x' * 51}}}", 1, "at most 50"),
    ("labels: {stale: Needs-Log}", 1, "need different names"),
    ("labels: {'buildmedic:remembered': 'a,b'}", 1, "comma"),
    ("messages: {footer: off}", 1, "reads this word as false"),
    ("messages: {cause: ' '}", 1, "must not be empty"),
    ("messages: {fix: 'Try {{ fxi }}'}", 1, 'did you mean "fix"'),
    ("messages: {fix: Try it}", 1, "needs {{ fix }}"),
    ("messages:\n  fix: {{ fix }} may help", 2, "single quotes"),
    ("pull_requests:\n  message: See #12 for why", 2, 'drops "#12"'),
    ("pull_requests:\n  message: Note: we take none", 2, "single quotes"),
    ("pull_requests:\n  message: @maintainer takes none", 2, "single quotes"),
    ("pull_requests:\n  message: !important note", 2, "as a tag"),
    ("pull_requests:\n  message: 'open\n  close: true\n", 2, "quoted scalar"),
    ("pull_requests: {message: 'Hi {{ author }}'}", 1, "no placeholder"),
    ("pull_requests: {notes: [{id: moved}]}", 1, 'needs "text"'),
    ("replies:\n  Two Words: x", 2, "lower-case"),
    ("features:\n\tci: false", 2, r'"\tci: false" is not valid YAML'),
    ("dry_run: true\n---\ndry_run: false", 3, "second document"),
    ("# x\nreplies: {a: café}".encode("cp1252"), 2, "UTF-8"),
    ("dry_run: true".encode("utf-16-le"), 1, "UTF-8"),
    ("```yaml\ndry_run: true\n```", 1, '"```yaml" is not valid YAML'),
    ("dry_run:\xa0true\nproject: tracy", 2, r'starts on line 1, "dry_run:\xa0true'),
    ("features:\n  ci false\n  fixes: false", 3, 'starts on line 2, "ci false'),
    ("messages: {fix: '{{\xa0fix\xa0}}'}", 1, "no-break space"),
    (rule("pattern: no\xa0counters"), 3, "no-break space"),
    (rule(r"pattern: '\pL{1000}'"), 3, "too large"),
    ("rules:\n  - boom", 2, 'this item of "rules" must be a map'),
    ("\nproject: !%c0%80 x", 2, "as a tag"),
    ("dry_run: *absent", 1, "alias"),
    (rule("type: crash"), 2, 'needs "pattern"'),
    (rule("pattern: ring buffer", "scope: fallback"), 2, 'needs "type"'),
    ("rules:\n  - {id: submodule-mising, enabled: false}", 2, 'built-in "submodule-missing"'),
    ("rules:\n  - {id: a, pattern: boom}\n  - {id: a, pattern: bang}", 3, "used twice"),
    ("rules:\n  id: a", 1, '"- "'),
    (rule("pattern: boom", "type: crashes"), 4, 'did you mean "crash"'),
    (rule("pattern:"), 3, "has no value"),
    (rule("pattern: '(boom'"), 3, "missing )"),
    (rule("pattern: 'boom(?!ed)'"), 3, "look-ahead"),
    (rule("pattern: 'boom|'"), 3, "matches everything"),
    (rule("pattern: boom", "when: {lacks: [bang, '.+']}"), 4, "matches everything"),
    (rule(r"pattern: '(?P<x>é\C)'"), 3, "cut a character"),
    (rule(r"pattern: '\pL{100}'"), 3, "too large"),
    (rule(r'pattern: "\bboom"'), 3, "single quotes"),
    (rule(r'pattern: "boom \d"'), 3, "single quotes"),
    (rule("pattern: [Bb]oom"), 3, "single quotes"),
    (rule("pattern: |", "  boom"), 3, "line break"),
    (rule("pattern: boom", "match:", "  - error: boom"), 5, "single quotes"),
    (rule("pattern: boom", "match:", "  - boom", "  - bang"), 6, '"bang" does not match'),
    (rule("pattern: boom", "no_match: [kaboom]"), 4, '"kaboom" matches'),
    (rule("pattern: boom", "fixes:", "  - source: https://example.com"), 5, 'needs "text"'),
    (rule("pattern: boom", "fixes:", "  - text: 'Use {{ name }}'"), 5, "not a group"),
    (rule("pattern: boom", "fixes: [{text: x, source: the manual}]"), 4, "URL"),
    (rule("pattern: boom", "when: {version_from: latest}"), 4, "a version"),
    (rule("pattern: boom", "when: {distribution: [Ubuntu]}"), 4, 'did you mean "ubuntu"'),
    ("version_pattern: 'v(\\d+)'", 1, "?P<version>"),
    ("details: [{id: gpu, pattern: gfx9, text: x, match: [navi]}]", 1, "does not match"),
]


@pytest.mark.parametrize(("text", "line", "cause"), MISTAKES)
def test_a_mistake_gets_its_line_and_cause(text, line, cause):
    [problem] = problems(text)
    assert cause in problem.cause
    assert problem.line == line


def test_all_problems_come_at_once():
    text = (
        "dryrun: true\nfeatures: {ci: maybe}\nrules:\n- {id: a, pattern: '('}\n- {id: b}\n"
        "- {id: c, pattern: boom, match: [bang]}\nmessages: {cause: '{{ x }}'}\nfeatures: {}"
    )
    assert [problem.line for problem in problems(text)] == [1, 2, 4, 5, 6, 7, 8]


def test_the_last_of_many_examples_is_run_too():
    [problem] = problems(rule("pattern: boom", "match:", *(f"- boom {n}" for n in range(250)), "- bang"))
    assert problem.line == 255


def test_the_inherited_file_is_never_quoted():
    inherited = "rules: [{id: secret-chip, pattern: boom, weight: harmless}]"
    said = problems(inherited, "rules:\n- {id: secret-chap}\n- {id: mine, pattern: boom, match: [boom]}")
    assert len(said) == 2
    assert "secret-chip" not in str(said)


def aliases(levels):
    return "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(levels))


def many_rules(count, more=""):
    return "rules:\n" + "".join(f"- {{id: r{n}, pattern: 'boom{n}{more}'}}\n" for n in range(count))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#" * (256 * 1024 + 1), "256 KiB"),
        (aliases(12), "aliases expanded"),
        ("a: &a [*a]", "levels deep"),
        ("a: &a {<<: [*a, *a]}", "levels deep"),
        ("a: " + "[" * 100_000, "nest"),
        ("a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(100)), "levels deep"),
        (many_rules(501), "500 rules"),
        (many_rules(300, "x{1000}"), "too large together"),
        ("own_files: [" + "'x{1000}'," * 21 + "]", "too large together"),
        (f"own_files: [{'ab,' * 5001}]", "5000 patterns"),
        (rule("pattern: ab", f"match: {[f'ab{n}' for n in range(2001)]}"), "2000 examples"),
    ],
    ids=lambda value: value[:20],
)
def test_a_limit_is_named(text, cause):
    [problem] = problems(text)
    assert cause in problem.cause


def test_a_file_at_the_limits_is_read():
    assert len(policy(many_rules(500).ljust(256 * 1024, "#")).rules) == len(load(None).rules) + 500


WORDS = st.sampled_from(["boom", "fatal", "(?P<version>1)", "{{ x }}", "3.10", "", " ", "é\n", "https://a.b", "stale"])
JUNK = st.sampled_from([None, True, 0, -1, 1e300, "(", [], {}, [[]], [None], {"id": 1}, {"x": {}}])


def values_for(schema):
    """Mostly of the right kind, so that many files pass."""
    options = []
    for kind in kinds(schema):
        if kind == "object" and "properties" in schema:
            inner = {key: values_for(child) for key, child in schema["properties"].items()}
            needed = [*schema.get("required", ()), *schema.get("x-required-if-new", ())]
            keys = st.lists(st.sampled_from(sorted(inner)), max_size=3)
            options.append(
                keys.flatmap(lambda some, i=inner, n=needed: st.fixed_dictionaries({k: i[k] for k in n + some}))
            )
        elif kind == "array":
            options.append(st.lists(values_for(schema["items"]), max_size=2))
        elif kind == "string":
            options.append(st.sampled_from(schema["enum"]) if "enum" in schema else WORDS)
        else:
            options.append(
                st.sampled_from({"boolean": [False, True], "null": [None], "object": [{}]}.get(kind, [1, 9]))
            )
    return st.integers(0, 11).flatmap(lambda roll: JUNK if roll == 11 else st.one_of(options))


@settings(derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
@given(values_for(file_schema()))
def test_any_file_is_refused_with_a_line_or_can_answer_a_report(value):
    text = yaml.safe_dump(value)
    try:
        read = policy(text)
    except BrokenConfig as broken:
        assert all(1 <= line <= text.count("\n") and "`$." not in cause for line, cause in broken.problems)
        return
    assert rehearse_post("Build fails", f"{NO_LOG}\n\n{missing_header()}", read).diagnosis.phase
