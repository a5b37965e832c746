import pytest

from bot.search.error_wording import error_lines, is_telling, plain_run, quotes_error, wording
from bot.triage.project_answers.reported_errors import wording_digest
from tests.history import ASAN_ERROR, failing

STATIC = ("cannot", "trace", "static", "binary")


@pytest.mark.parametrize(
    "line",
    [
        "ERROR: Cannot trace static binary: ./foo",
        "ERROR: Cannot trace static binary: /home/ann/build/fib",
        "ERROR: Cannot trace static binary: 'a.out'",
        "2025-01-31T10:00:00.123Z ERROR: Cannot trace static binary: ./fib",
        "[10:00:01] [worker 3] ERROR: Cannot trace static binary: ./fib",
        "Jan  2 10:00:00 box prof[812]: ERROR: Cannot trace static binary: ./fib",
        "10:00:01 | prof | ERROR | Cannot trace static binary: ./fib",
        "prof: cmds/record.c:1622:check_binary ERROR: Cannot trace static binary: ../fib",
        "E0501 10:00:00.123456  4242 agent.cc:88] Cannot trace static binary: ~/fib",
        "\x1b[31mprof: error:\x1b[0m can't trace static binary ./fib.",
    ],
)
def test_prefixes_and_the_reporters_files_are_no_part_of_an_error(line):
    assert wording(line) == STATIC


def test_the_digest_that_markers_hold_stays_as_it_is():
    assert wording_digest(STATIC) == "2584164115718d50"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("cannot load plug-in /opt/a/libpapi.so.6", "cannot load plug-in /opt/a/libelf.so.1"),
        ("Unsupported version of Python: 3.12.0", "Unsupported version of Python: 3.13.0"),
        ("session start failed with status 7", "session start failed with status 9"),
        ("cannot map the counters: /dev/cpu/0/msr", "cannot map the counters: /dev/mem"),
        ("cannot find package example.com/a/b", "cannot find package example.com/c/d"),
    ],
)
def test_what_names_the_fault_is_kept(one, other):
    assert wording(one) != wording(other)


def test_process_ids_and_addresses_are_left_out():
    assert wording("lost ring of pid 12 at 0x7f12a4c01000") == wording("lost ring of pid 90210 at 0x55d0c0ffee00")


@pytest.mark.parametrize(
    "line",
    [
        "./hello: Segmentation fault (core dumped)",
        "hello: command not found",
        "bash: ./hello: No such file or directory",
        "ERROR: Cannot open hello: Permission denied",
        "error: failed to open file perf.data",
        "make[2]: *** [Makefile:12: hello] Error 1",
        "collect2: error: ld returned 1 exit status",
        "ERROR: ./hello",
    ],
)
def test_a_name_with_a_stock_phrase_identifies_nothing(line):
    assert not is_telling(wording(line))


@pytest.mark.parametrize(
    "document",
    [
        "```\nASan runtime does not come first in initial library list [...]\n```",
        "If you see `ASan runtime does not come first in initial library list`, pass a flag.",
        'The message "ASan runtime does not come first in\ninitial library list" has one cause.',
        "**ASan runtime does not come first in initial library list**\n\nPass a flag.",
        "> ==<pid>==ASan runtime does not come first in initial library list; ...",
    ],
)
def test_a_document_may_quote_a_part_of_an_error(document):
    assert quotes_error(document, ASAN_ERROR)


@pytest.mark.parametrize(
    ("document", "error"),
    [
        ("It fails with:\n   ImportError: No module named bcc\nA: Set the path.", "ImportError: No module named bcc"),
        ("On a `mmap failed` error, raise the limit.", "Failed to start profiling: mmap failed"),
    ],
)
def test_a_short_error_is_quoted_as_a_line_or_as_its_last_clause(document, error):
    assert quotes_error(document, error)


@pytest.mark.parametrize(
    ("document", "error"),
    [
        ("On `Permission denied`, use sudo.", "Failed to start profiling: Permission denied"),
        ("The ASan runtime is loaded first, before each library in the initial list.", ASAN_ERROR),
        ("Set `LD_PRELOAD` by hand, or `link runtime to your` program.", ASAN_ERROR),
        ("`cannot open shared object file: No such file`", "libz.so.1: cannot open shared object file: No such file"),
        ("`cannot load the sampling plug-in libpapi.so`", "cannot load the sampling plug-in libelf.so"),
        ("```\nSegmentation fault (core dumped)\n```", "Segmentation fault (core dumped)"),
    ],
)
def test_shared_words_are_no_quote(document, error):
    assert not quotes_error(document, error)


def test_lines_that_no_rule_knows_are_found_only_in_output():
    body = "It does not work with my large program.\n" + failing("opening the ring", "sampler ring is not aligned")
    assert error_lines(body) == ("sampler ring is not aligned",)


def test_a_search_gets_only_plain_words():
    assert plain_run("ERROR: Cannot trace static binary: ./foo repo:other/secret") == "Cannot trace static binary"
