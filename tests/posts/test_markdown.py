import pytest

from bot.posts.markdown import own_lines, read_lines


@pytest.mark.parametrize(
    "body",
    [
        "> /close",
        "> quoted\n/close",
        "```\n/close\n```",
        "~~~\n/close",
        "    /close",
        "`/close`",
        "`one\n/close\ntwo`",
        "<!--\n/close\n-->",
        "text <!-- one\n/close\ntwo -->",
        "<pre>\n\n/close\n</pre>",
        "<details>\n/close\n</details>",
        "- item\n  ```\n  /close\n  ```",
    ],
)
def test_own_lines_leave_out_what_is_not_the_authors_prose(body):
    assert not any("/close" in line for line in own_lines(body))


def test_own_lines_are_source_lines():
    body = "Thanks, **all**.\r\n/fix `name`\r\n\r\n> quoted\r\n\r\nA lone ` opens nothing\r\n/close"
    assert own_lines(body) == ["Thanks, **all**.", "/fix `name`", "A lone ` opens nothing", "/close"]


@pytest.mark.parametrize(
    ("body", "number", "text"),
    [
        ("Log:\n\n```sh\nmake: oops\n```", 4, "make: oops"),
        ("```make: oops\n```", 1, "make: oops"),
        ("> > make: oops", 1, "make: oops"),
        ("**make: *** oops**", 1, "make: *** oops"),
        ("<!-- one\ntwo -->\n<pre>\na &lt;b&gt;\n</pre>", 4, "a <b>"),
        ("| step |\n|---|\n| make: oops |", 3, "make: oops"),
        ("[ERROR]: oops", 1, "[ERROR]: oops"),
        ("<stdin>:1: oops in <module>", 1, "<stdin>:1: oops in <module>"),
        ("See [the guide](https://example.org/guide) ![image](https://example.org/a.png)", 1, "See the guide"),
    ],
)
def test_lines_lose_their_markup_and_keep_their_place(body, number, text):
    last = read_lines(body)[-1]
    assert (last.number, last.text) == (number, text)


def test_an_escaped_star_is_a_star_outside_code():
    lines = read_lines("make: **\\* [all] Error 2\n\n```\nfind . -name \\*.o\n```")
    assert [line.text for line in lines] == ["make: *** [all] Error 2", "find . -name \\*.o"]


def test_a_log_copied_from_a_terminal_as_html_loses_its_colours():
    [line] = read_lines('<pre>a.c:1:2: <font color="#CC0000"><b>error: </b></font>bad token</pre>')
    assert (line.text, line.kind) == ("a.c:1:2: error: bad token", "code")
