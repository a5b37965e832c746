import pytest

from bot.logs.examples import failed_examples
from bot.settings.knowledge import Knowledge, KnownFix, ProjectNote, RequiredDetail, Rule, SupportRow, SupportTable


def problems(**entries):
    return [(entry, problem) for entry, _, problem in failed_examples(Knowledge(**entries))]


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"match": ("fine",)}, "does not match"),
        ({"no_match": ("oops",)}, "matches"),
        ({"near": "ring", "match": ("oops",)}, "does not match"),
        ({"match": ("oops, as expected",)}, "is hidden by expected"),
        ({"type": "hang", "match": ("oops, it crashed",)}, "ends as crash, not hang, through crashed"),
        ({"fixes": (KnownFix(text="Install {{ name }}."),)}, "is not a group of the rule's pattern"),
        ({"scope": "prose", "unless": "never", "match": ("never oops",)}, "does not match"),
        ({"weight": "harmless", "no_match": ("oops",)}, "matches"),
    ],
)
def test_a_wrong_rule_is_reported(fields, problem):
    others = (
        Rule(id="expected", pattern="expected", weight="harmless"),
        Rule(id="crashed", pattern="it crashed", type="crash"),
    )
    assert problems(rules=(Rule(id="ours", pattern="oops", **fields), *others)) == [("ours", problem)]


def test_an_example_may_span_lines():
    assert (
        problems(rules=(Rule(id="ours", pattern="^oops", near="ring", match=("ring\noops",), no_match=("oops",)),))
        == []
    )


def test_notes_details_and_support_rows_are_checked():
    wrong = {"pattern": "oops", "match": ("fine",)}
    assert problems(
        notes=(ProjectNote(id="note", text="", **wrong),),
        details=(RequiredDetail(id="detail", text="", **wrong),),
        support=(SupportTable(id="table", pattern="card", rows=(SupportRow(name="Card", **wrong),)),),
    ) == [("note", "does not match"), ("detail", "does not match"), ("table", "does not match")]
