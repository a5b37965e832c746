import pytest

from bot.search.earlier_comments import Substance, named_original, substance


@pytest.mark.parametrize(
    "comment",
    [
        "Fixed in v0.14, please upgrade.",
        "Thanks for the report! This should be fixed by #88.",
        "You need to link the program dynamically.",
        "Static binaries are not supported.",
        "Try running it with `--force`.",
        "> Why does it fail?\n\nBecause the kernel is too old. Does a newer one work for you?",
        "Sorry, I forgot to add a file. It should work now.",
        "Pass `--asan`.",
    ],
)
def test_a_remedy_a_cause_or_a_fix_is_an_answer(comment):
    assert substance(comment) == Substance.REMEDY


@pytest.mark.parametrize(
    "comment",
    [
        "Can you post the full log?",
        "Please attach the output of `prof -v`.",
        "Thanks, I'll take a look.",
        "I can't reproduce this.",
        "Closing due to inactivity.",
        "@reporter Does #231 fix it?",
        "PRs are welcome!",
        "What a nice report from you",
        "You may want to use backticks to format your code.",
        "#3511 has landed, but this has not been fixed.",
        "> Upgrade to v0.14 and it is fixed in there.\n\nHmm.",
    ],
)
def test_questions_thanks_and_promises_are_none(comment):
    assert substance(comment) == Substance.NONE


def test_doubtful_news_of_a_fix_is_a_guess():
    assert substance("This was very probably fixed by the new parser.") == Substance.GUESS


def test_a_command_that_only_serves_a_request_is_no_remedy():
    assert substance("Run it with `--debug`. Then paste the output here.") < Substance.STATEMENT


@pytest.mark.parametrize(
    ("comment", "number"),
    [("Duplicate of #12", 12), ("Closing as a duplicate of #3.", 3), ("This is not a duplicate of #3", None)],
)
def test_an_original_is_named(comment, number):
    assert named_original(comment) == number
