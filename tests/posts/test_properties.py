import html
import textwrap

from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.answers.diagnoser import Diagnoser
from bot.posts.links import links
from bot.posts.markdown import own_lines
from bot.posts.post import Post
from bot.settings.layers import shipped_knowledge

DIAGNOSER = Diagnoser(shipped_knowledge())
SEEDED = settings(derandomize=True, deadline=None, max_examples=150)

PIECES = [
    *"\n \r\t`\"'<>[]()*#|:\\\0\ud800é",
    *("```", "<!--", "-->", "<pre>", "    ", "> ", "&#10;", "https://", "-lfoo", "libc.so => /lib", "#0 0x1f"),
    *("I get ", "It crashes. ", "error: ", "fatal error: a.h: No such file or directory", "Ubuntu 22.04", "I tried "),
]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=30).map("".join)

NOISE = [
    "[ 40%] Building C object CMakeFiles/tool.dir/error.c.o",
    "-- Looking for pthread_create - not found",
    "src/a.c:3:7: warning: unused variable 'n' [-Wunused-variable]",
    "make[1]: Entering directory '/src/build'",
]
ERRORS = [
    "src/a.c:1:10: fatal error: zlib.h: No such file or directory\ncompilation terminated.",
    "src/a.cpp:9:3: error: 'vector<int>' was not declared in this scope",
    "/usr/bin/ld: a.o: in function `main':\na.c:(.text+0x5): undefined reference to `dlopen'",
    'CMake Error at CMakeLists.txt:4 (find_package):\n  Could not find a package configuration file provided by "Qt5"',
    "./tool: error while loading shared libraries: libdw.so.1: cannot open shared object file",
    "tool: a.c:7: main: Assertion `fd >= 0' failed.\nAborted (core dumped)",
    "#\n#  SIGSEGV (0xb) at pc=0x00007f01, pid=7, tid=8\n#\n# C  [libtool.so+0x1f0]  record()+0xa",
    "make: *** [Makefile:9: all] Error 2",
]
logs = st.builds(
    lambda noise, error: "\n".join([*noise, error]), st.lists(st.sampled_from(NOISE)), st.sampled_from(ERRORS)
)
WRAPPINGS = [
    lambda log: log,
    lambda log: f"~~~console\n{log}\n~~~",
    lambda log: textwrap.indent(log, "> "),
    lambda log: textwrap.indent(f"```\n{log}\n```", "> "),
    lambda log: textwrap.indent(log, "    "),
    lambda log: f"<details><summary>Log</summary>\n\n```\n{log}\n```\n</details>",
    lambda log: f"<pre>\n{html.escape(log)}\n</pre>",
]


@SEEDED
@given(st.lists(st.tuples(texts, texts, st.booleans()), min_size=1, max_size=3))
@example([("", "\ud800It crashes.", True)])
def test_no_input_raises(thread):
    posts = [Post(str(number), *fields) for number, fields in enumerate(thread)]
    cause = DIAGNOSER.report(posts).cause
    if cause:
        assert cause.text.count("\n") < 6
        assert cause.line <= posts[int(cause.post)].body.count("\n") + 1
    assert len(own_lines(posts[0].body)) <= posts[0].body.count("\n") + posts[0].body.count("\r") + 1
    assert all(link.url.startswith("http") for link in links(posts[0].body))


@SEEDED
@given(logs, st.sampled_from(WRAPPINGS), st.sampled_from(["\n", "\r\n"]))
def test_how_a_log_is_pasted_never_changes_the_answer(log, wrap, line_end):
    def answer(pasted):
        found = DIAGNOSER.report([Post("1", f"Hello, I need help.\n\n{pasted}\n\nThanks!".replace("\n", line_end))])
        return found.phase, found.failure, found.needs_log, found.cause.signature, [fix.text for fix in found.fixes]

    assert answer(wrap(log)) == answer(f"```\n{log}\n```")
