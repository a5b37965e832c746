from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from msgspec.structs import replace

from bot.logs import prefilter, scanner, time_limit
from bot.logs.blocks import BLOCK_BYTES, MARGIN_BYTES
from bot.logs.lines import clean
from bot.logs.rules import RuleSet
from bot.logs.scanner import scan_stream, scan_text
from bot.settings.knowledge import Rule
from bot.settings.layers import shipped_knowledge

LOST = Rule(id="lost", pattern=r"^lost '(?P<name>\w+)' for good")
RULES = RuleSet([LOST])
FAULT = "lost 'ring' for good"


def lines_hit(text, *rules):
    return [hit.line for hit in scan_text(text, RuleSet(rules) if rules else RULES).hits]


@pytest.mark.parametrize(
    "line",
    [
        "lost ‘ring’ for good",
        "lost « ring » for good",
        "lost »ring« for good",
        "\x1b[01;31m\x1b[Klost \x1b[m\x1b[K'ring' for good",
        "\x1b]8;;https://example.org\x07lost\x1b]8;;\x07 'ring' for good\x1b(B",
        "^[[1;31mlost^[[0m 'ring' for good",
        "[1mlost [0m'ring' for good",
        f"2024-05-01T10:00:00.1234567Z {FAULT}",
        f"build\tRun make\t2024-05-01T10:00:00.1234567Z {FAULT}",
        f"[10:00:00] {FAULT}",
        f"#12 3.141 {FAULT}",
        f"  3>{FAULT}",
        f"[1,0]<stderr>:{FAULT}",
        f"[rank3]: {FAULT}",
        f"> > {FAULT}",
        f"  cargo:warning={FAULT}",
        f"      {FAULT}",
        f"50%\r{FAULT}\r100%",
    ],
)
def test_decoration_is_removed(line):
    (hit,) = scan_text(f"first\n{line}\n", RULES).hits
    assert (hit.line, hit.text.strip(), hit.captures) == (2, FAULT, {"name": "ring"})


@pytest.mark.parametrize("line", ["[1] 4242 segmentation fault  ./prof", "[ 50%] Built target prof", "12 | int rate;"])
def test_a_tools_own_text_is_not_taken_for_a_prefix(line):
    assert clean(line) == line


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_encodings(encoding):
    mark = "\ufeff" * (encoding == "utf-16-be")
    result = scan_stream(BytesIO(f"{mark}lost ‘ring’ for good\r\nfin\r\n".encode(encoding)), RULES)
    assert ([hit.written for hit in result.hits], result.line_count) == (["lost ‘ring’ for good"], 2)


def test_stray_bytes():
    assert [hit.line for hit in scan_stream(BytesIO(b"\0\xff\xc3\n" + FAULT.encode() + b" \xe9"), RULES).hits] == [2]


@pytest.mark.parametrize("border", [BLOCK_BYTES - MARGIN_BYTES, BLOCK_BYTES, 2 * BLOCK_BYTES - MARGIN_BYTES])
@pytest.mark.parametrize("shift", [-30, -12, -7, -2, 0, 1])
def test_a_line_across_two_blocks_is_hit_once_with_its_context(border, shift):
    count, rest = divmod(border + shift - len("\nabove\n"), 100)
    head = ("x" * 99 + "\n") * count + "x" * rest
    result = scan_text(f"{head}\nabove\nlost \x1b[1m'ring' for good\nbelow\n" + "\n" * BLOCK_BYTES, RULES)
    (hit,) = result.hits
    assert (hit.line, hit.before[-1], hit.after[0]) == (count + 3, "above", "below")
    assert result.line_count == count + 4 + BLOCK_BYTES


@pytest.mark.parametrize("filler", ["word ", "for good "])
def test_a_message_within_one_long_line_is_found(filler):
    rule = Rule(id="lost", pattern=r"lost \S+ for good")
    for count in range(2000, 2200, 7):
        assert set(lines_hit(f"{filler * count}{FAULT} {filler * 2000}", rule)) == {1}


def test_a_scan_stays_small():
    result = scan_text(f"head\n{(FAULT + chr(10)) * 20_000}tail", RULES)
    assert len(result.hits) < 20
    assert (result.hits[0].line, result.hits[-1].line, result.line_count) == (2, 20_001, 20_002)
    assert len(result.sample) < 20_000
    assert result.sample.startswith("head") and result.sample.endswith("tail")


def test_a_pattern_without_a_literal_is_tried_on_every_line():
    assert lines_hit(f"a\n12345\n{FAULT}", Rule(id="digits", pattern=r"^\d{5}$"), LOST) == [2, 3]


def test_unless_and_near():
    rule = Rule(id="full", pattern="is full", unless="nearly", near="^ring")
    assert lines_hit("ring\nis full\nis full, nearly\n\n\nis full\nis full", rule) == [2, 6]


@pytest.mark.parametrize("condition", [{"near": "^ring"}, {"near": r"^\w{4}$"}, {"follows": "^ring"}])
@pytest.mark.parametrize("offset", range(-12, 12, 3))
def test_the_line_beside_may_be_in_another_block(condition, offset):
    filler = "x" * (BLOCK_BYTES - MARGIN_BYTES + offset)
    rule = Rule(id="full", pattern="is full", **condition)
    assert lines_hit(f"{filler}\nring\nis full\n{filler}", rule) == [3]


def test_near_may_be_outside_the_step_that_failed():
    step = "##[group]Run make\nis full\n##[error]Process completed with exit code 2."
    rule = Rule(id="full", pattern="is full", near="^ring")
    assert [lines_hit(log, rule) for log in (f"ring\n{step}", f"{step}\nring", step)] == [[3], [2], []]


def test_near_is_found_in_a_flood_of_lines_that_lack_it():
    flood = "is full\n" * 10_000
    rule = Rule(id="full", pattern="is full", near="^ring")
    assert lines_hit(f"{flood}ring\n{flood}", rule) == [*range(9996, 10_001), *range(10_002, 10_007)]


def test_a_harmless_rule_hides_its_line():
    assert lines_hit(f"{FAULT} (expected)\n{FAULT}", LOST, Rule(id="ok", pattern="expected", weight="harmless")) == [2]


def test_disabled_and_prose_rules_are_left_out():
    assert (
        lines_hit("oops", Rule(id="a", pattern="oops", enabled=False), Rule(id="b", pattern="oops", scope="prose"))
        == []
    )


def test_threads_may_share_a_rule_set():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda count: lines_hit("for good\n" * count + FAULT), range(3000, 3008))) == [
            [count + 1] for count in range(3000, 3008)
        ]


def test_a_very_long_literal():
    assert lines_hit(
        "x\n" + "ab" * 700, Rule(id="long", pattern="ab" * 700), Rule(id="longer", pattern="a" * 5000)
    ) == [2]


def test_the_first_and_last_hits_are_kept_among_lines_that_only_look_like_hits():
    lines = [FAULT if number % 50 == 0 else f"not {FAULT}" for number in range(1, 1001)]
    assert lines_hit("\n".join(lines)) == [50, 100, 150, 200, 250, 300, 750, 800, 850, 900, 950, 1000]


@pytest.mark.parametrize("pattern", [r"^for good$", r"\Afor good\z", r"(?-m)^for good$"])
def test_an_anchor_means_the_line_among_other_candidates(pattern):
    text = "\n".join([*(f"{n} for good" for n in range(7)), "  for good", *(f"for good {n}" for n in range(7))])
    assert lines_hit(text, Rule(id="whole", pattern=pattern)) == [8]


@pytest.mark.parametrize("end", ["", "\n", "\r\n", "  \n", "\t", "\x1b[0m\n", "\xa0\n", "\rnext"])
def test_a_pattern_may_need_the_end_of_its_line(end):
    assert lines_hit(f"a.yes\nb.y{end}", Rule(id="grammar", pattern=r"\w\.y$")) == [2]


def test_a_pattern_does_not_match_across_lines():
    assert lines_hit("ring ring\nring", Rule(id="twice", pattern=r"ring\s+ring\s+ring")) == []


@pytest.mark.parametrize("separator", ["\n", "\r\n", " "])
def test_a_flood_of_literals_hides_no_hit(separator):
    flood = f"for good{separator}" * (2 * prefilter.MOST_PLACES)
    hits = lines_hit(f"{flood}{FAULT}{separator}{flood}", Rule(id="lost", pattern=r"l\w+ \S+ for good"))
    assert set(hits) == {flood.count("\n") + 1}


@pytest.mark.parametrize("filler", [1, BLOCK_BYTES])
def test_only_the_step_that_failed_is_kept(filler):
    run, failed, gap = "##[group]Run make", "##[error]Process completed with exit code 2.", "x" * filler
    result = scan_text("\n".join([run, FAULT, gap, run, FAULT, gap, FAULT, failed, gap, run, FAULT, failed]), RULES)
    assert [hit.line for hit in result.hits] == [5, 7]
    assert (result.step.first, result.step.last, result.step.failed, result.line_count) == (5, 8, True, 12)


def test_rules_that_run_out_of_time_give_way_to_the_built_in_ones(monkeypatch, caplog):
    rules = RuleSet([LOST, *shipped_knowledge().rules])
    log = f"{FAULT:.<900}\n" * 500 + "a.c:1:10: fatal error: papi.h: No such file or directory"
    assert scan_text(log, rules).hits[0].line == 1
    monkeypatch.setattr(scanner, "TimeLimit", lambda: time_limit.TimeLimit(seconds=-1))
    assert {hit.line for hit in scan_text(log, rules).hits} == {501}
    assert "own rules take too long" in caplog.text


def test_a_project_can_turn_off_or_reword_the_general_rules_that_it_shares():
    general = {rule.id: rule for rule in shipped_knowledge().rules}
    kept, reworded = general["step-failed"], replace(general["error-label"], pattern="^askew$")
    log = "Error: no ring\nSegmentation fault\naskew\nFinished: FAILURE\n✓ askew"
    assert lines_hit(log, kept, reworded) == [3, 4]
