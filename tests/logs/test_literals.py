import pytest
import re2
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.logs.literals import confirming_literals, ignores_case, literal_length, prepared, required_literals
from scripts.prepare_literals import shipped_literals


@pytest.mark.parametrize(
    ("pattern", "literals"),
    [
        (r"^lost (?P<name>\S+): Gone for good", {b": Gone for good"}),
        (r"[Ss]egfault|Bus fault", {b"Segfault", b"segfault", b"Bus fault"}),
        (r"colou?r", {b"color", b"colour"}),
        (r"x{3,}y\d", {b"xxxy"}),
        (r"a\.b\[[[:alpha:]\]]+", {b"a.b["}),
        (r"no 'session' open", {b"session"}),
        (r"(?i)я", {"я".encode(), "Я".encode()}),
        (r"\d+|oops", {b""}),
        (r"\d+$", {b""}),
        (r"oops|oops again", {b"oops"}),
        (r"\d\.y$", {b".y\n", b".y\r", b".y ", b".y\t"}),
        (r"\Qa|b\E", {b""}),
    ],
)
def test_required_literals(pattern, literals):
    assert required_literals(pattern) == literals


def test_the_next_rarest_literal_confirms():
    assert confirming_literals(r"^Lost (?P<name>\S+): Gone for good") == {b"lost"}


def test_length_counts_what_every_match_spells_out():
    assert literal_length(r"no (?:such )?(?:file|folder) \S+") == len("no file ")


def test_deep_groups_do_not_exhaust_the_stack():
    assert required_literals("(" * 900 + "a" + ")" * 900 + "tail") == {b"tail"}


atoms = st.sampled_from(
    ["a", "b", "B", "ab", "é", " ", ".", r"\.", "[ab]", "[^a]", r"\w", r"\b", "^", "$", r"\x61", "(?i)"]
)
repeats = st.sampled_from(["?", "*", "+", "+?", "{2}", "{0,2}", "{1,2}", "{5,}"])
patterns = st.recursive(
    atoms,
    lambda inner: st.one_of(
        st.lists(inner, min_size=2, max_size=4).map("".join),
        st.lists(inner, min_size=2, max_size=3).map(lambda options: f"({'|'.join(options)})"),
        st.builds("(?:{}){}".format, inner, repeats),
        st.builds("{}{}".format, st.sampled_from(["ab", "[ab]", "é"]), repeats),
    ),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(patterns, st.randoms(use_true_random=True))
def test_every_matching_line_holds_a_required_literal(pattern, random):
    regex, literals = re2.compile(pattern), required_literals(pattern)
    fold = bytes.lower if ignores_case(pattern) else bytes
    for _ in range(40):
        line = "".join(random.choices("aaabbABéÉ .", k=random.randint(0, 8)))
        if regex.search(line):
            assert any(fold(literal) in fold(f"{line}\n".encode()) for literal in literals), line
            assert any(literal in line.encode().lower() for literal in confirming_literals(pattern)), line


def test_the_prepared_literals_are_right_and_cover_most_patterns():
    """After a change to many rules, or to how literals are found, run `python -m scripts.prepare_literals`."""
    current = shipped_literals()
    usable = {digest: literals for digest, literals in prepared().items() if digest in current}
    assert usable == {digest: current[digest] for digest in usable}
    assert len(usable) > 0.8 * len(current)
