"""Output that no rule knows, and what stands around it."""

import pytest

from bot.answers.diagnoser import Diagnoser
from bot.posts.post import Post
from bot.settings.layers import shipped_knowledge

DIAGNOSER = Diagnoser(shipped_knowledge())
PICTURE = "![image](https://example.org/1.png)"


def diagnose(title, body):
    return DIAGNOSER.report([Post("1", body, title)])


def fenced(*lines):
    return "\n".join(["```", *lines, "```"])


@pytest.mark.parametrize(
    ("title", "body", "message"),
    [
        ("Recording fails", fenced("$ tool record", "The session has gone away."), "session has gone away"),
        ("Schedule was overrun twice", "It fails:\n" + fenced(*"abcdefg", "schedule was overrun twice"), "overrun"),
        ("It fails", "The output is this:\n\ntool v1\n\nDevice 0\n\nInvalid pattern at 0x70", "Invalid pattern"),
        ("It fails", "### What did you see?\nload plugin: cannot map it: odd size", "cannot map it"),
        ("It fails", "Running it shows 'error reading the ring of it' every time.", "error reading the ring"),
        ("It fails", 'I get the error "Option "mode" is not of type flag" from it.', 'Option "mode" is not'),
        ("Crash", fenced("$ tool", "Invalid pattern at 0x70", "Aborted (core dumped)"), "Invalid pattern"),
        ("Crash", "It aborts.\n\n**ASSERT FAIL: ring.cpp:7: !(full)**", "ring.cpp:7"),
        ("It does not start", "It prints\n\n> No usable backend.\n\nand exits.", "No usable backend"),
        ("It fails", "My dialog says: Trace version 7 is newer than this viewer.", "Trace version 7"),
        ("Capture fails", fenced(*["12:00:01 waiting"] * 9, "12:00:05 peer went away"), "went away"),
        ("Build error", fenced("gen.py: schema has two roots", "make: *** [Makefile:3: all] Error 1"), "two roots"),
        ("ERROR: the ring is closed", "On Ubuntu 22.04.", "the ring is closed"),
    ],
)
def test_unknown_output_is_the_evidence(title, body, message):
    diagnosis = diagnose(title, body)
    assert message in diagnosis.cause.text
    assert not diagnosis.needs_log


@pytest.mark.parametrize(
    "output",
    ["libtool: compile: cc -DNDEBUG -I. -O2 -c ring.c -o ring.o", "[ 10%] Building C object ring.c.o", "*** ERROR ***"],
)
def test_a_builds_chatter_is_no_cause(output):
    diagnosis = diagnose("Build fails", "I get errors:\n" + fenced("$ make", output))
    assert diagnosis.needs_log


def test_an_error_in_the_title_does_not_replace_the_pictured_output():
    assert diagnose("ERROR: the ring is closed", PICTURE).needs_log


def test_the_quote_takes_in_bad_news_next_to_the_cause():
    lines = ["Cannot reach the display!", "terminate called without an active exception"]
    assert diagnose("Crash", fenced("$ tool", "tool 1.0", *lines)).cause.text == "\n".join(lines)


@pytest.mark.parametrize(("command", "phase"), [("pip install .", "build"), ("./tool --all", "run")])
def test_the_command_that_failed_gives_the_phase(command, phase):
    assert diagnose("It fails", fenced("$ cmake ..", f"$ {command}", "Error: step 3 failed")).phase == phase


def test_a_build_script_that_gives_up_is_no_crash():
    body = fenced("$ cargo build", "thread 'main' panicked at 'no lock', build.rs:5:6")
    assert diagnose("Build fails", body).failure == "configure-error"


def test_a_full_account_of_wrong_numbers_needs_no_log():
    body = "I start three threads that call the function once each, but the table shows one thread instead of three."
    diagnosis = diagnose("Calls go to one thread", f"{body} This is on version 1.6.")
    assert (diagnosis.phase, diagnosis.needs_log) == ("run", False)


def test_an_error_in_the_title_comes_before_output_with_no_bad_news():
    output = "It fails, and I get:\n" + fenced("Cores: 16", "Sockets: 2")
    assert "no ring controllers" in diagnose("Tool error: no ring controllers found", output).cause.text
    assert "Sockets" in diagnose("It stops early", output).cause.text


def test_a_message_that_ends_in_a_colon_is_quoted_with_its_reason():
    log = fenced("$ tool record", "Error. Causes:", "- the ring is too slow")
    assert "too slow" in diagnose("Recording fails", log).cause.text


@pytest.mark.parametrize(
    "line", ["sampler: unrecognized event: ring", "Sep 04 19:11:36 box tool[7038]: Error in the ring of the plugin"]
)
def test_a_tools_line_is_known_without_a_fence(line):
    assert line in diagnose("Recording fails", f"I updated it today.\n\n{line}").cause.text
