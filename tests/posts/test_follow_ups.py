import pytest

from bot.posts.follow_ups import read_follow_up


@pytest.mark.parametrize(
    "body",
    [
        "",
        "/close",
        "> Thanks, that fixed it.\n\nHow?",
        "```\nit works now, problem solved\n```",
        "Thanks, that fixed it.\n\n```\nsrc/a.c:3:10: fatal error: zlib.h: No such file or directory\n```",
    ],
)
def test_commands_quotes_and_output_do_not_call_it_solved(body):
    assert read_follow_up(body).news != "solved"


def test_a_quoted_failure_does_not_hide_good_news():
    assert read_follow_up("> It still fails with the same error for me.\n\nThanks, that fixed it.").news == "solved"
