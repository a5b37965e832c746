"""Posts that hold no log: what the words alone say."""

import pytest

from bot.answers.diagnoser import Diagnoser
from bot.posts.post import Post
from bot.settings.layers import shipped_knowledge
from bot.settings.policy import default_policy
from bot.triage.replay import rehearse_post

DIAGNOSER = Diagnoser(shipped_knowledge())


def diagnose(title, body):
    return DIAGNOSER.report([Post("1", body, title)])


NO_FAILURES = [
    ("Support for Zen 5", "The new CPUs are not supported yet. Are there plans?"),
    ("Is the RX 7600 supported?", "I could not find it in the list."),
    ("How to count page faults?", "I can't find an example and I don't know which event to use."),
    ("Better error message when the PID is gone", "It would be nice to say which process exited."),
    ("[Feature] Keep the trace if the program crashes", "A crash would lose everything. We could flush often."),
    ("Meaning of the stall counter", "What does it count? The docs do not say. Maybe I am missing something."),
    ("Broken link in the README", "The link to the wiki gives a 404 error."),
    ("New release?", "The last one is two years old, and master has fixes for several crashes."),
    ("Can it profile a process that hangs?", "I would like to know whether I can attach to a deadlocked service."),
    ("Option to ignore missing symbols", "Some frames never have symbols, and I'd like to hide them."),
    ("Thank you", "It works great, no crashes or errors so far."),
    ("Overhead of sampling", "How much slower does my program get? I have not run it yet."),
    ("Export to JSON", "Currently there is no way to get the data out. I can't use the CSV in my pipeline."),
    ("Windows version", "Does it work on Windows? I cannot see any mention of it."),
    ("Track memory leaks", "Is it possible to detect leaks and double frees with this tool?"),
    ("Move CI to GitHub Actions", "Travis is slow and often fails. We should switch."),
    ("Conan package", "Building from source is a problem for some users. Could you publish one?"),
    ("Why is root needed?", "I am curious why the tool can't read the counters as a normal user."),
    ("Per-thread view", "I have many threads but only care about one. A filter would help."),
    ("Error counters for ECC", "Which field gives the number of uncorrectable errors?"),
    ("Unused variable in parser.c", "`count` is set on line 40 and never read."),
    ("Python 3.13 wheels", "There are no wheels for 3.13 yet, so pip has to build from source."),
    ("Is my reading right?", 'The docs say "samples that cannot be placed are dropped". Are they in the total?'),
    ("Print a warning when symbols are missing", "We should tell users to install debug info."),
    ("Logo", "**Describe the bug**\nA clear and concise description of what the bug is.\n\n4. See error"),
]


@pytest.mark.parametrize(("title", "body"), NO_FAILURES)
def test_a_post_that_reports_no_failure_gets_no_diagnosis(title, body):
    diagnosis = diagnose(title, body)
    assert (diagnosis.failure, diagnosis.needs_log, diagnosis.fixes) == (None, False, ())


FAILURES = [
    ("Build problem", "When I type `make` I get an error.", "build", None),
    ("Doesnt compile on Fedora 40", "", "build", None),
    ("Help", "I followed the guide but cmake gives errors. What am I doing wrong?", "build", None),
    ("pip install", "Installing fails on my Mac.", "build", None),
    ("How do I build this with MinGW?", "I tried cmake and make, and it fails with lots of errors.", "build", None),
    ("Viewer folder", "The library builds fine, but for the viewer I get linker errors.", "build", "link-error"),
    ("Tests on s390x", "Four unit tests fail here.", "build", "test-failure"),
    ("Build hangs at 98%", "make never finishes.", "build", "hang"),
    ("Cannot attach", "It built without problems, but attaching does not work.", "run", None),
    ("GUI does not start", "I compiled it with gcc 12. Nothing happens when I launch it.", "run", None),
    ("Remote target", "The connection drops every time and I can't capture.", "run", None),
    ("Does it support aarch64?", "Every program segfaults when I record it.", "run", "crash"),
    ("Program closes immediately after launch", "The window shows for a second.", "run", "crash"),
    ("Machine reboots", "My laptop reboots as soon as I start sampling.", "run", "crash"),
    ("Hang on exit", "", "run", "hang"),
    ("Viewer", "When I click an event the application stops answering.", "run", "hang"),
    ("Killed on big traces", "It runs out of memory when I open a 4 GB file.", "run", "resource-exhausted"),
    ("No output from profiler", "No errors, just no data.", "run", "wrong-data"),
    ("Usage shows N/A", "Since the update all processes show N/A.", "run", "wrong-data"),
    ("Second GPU", "The tool doesn't show my second GPU, though the driver sees it.", "run", "wrong-data"),
    ("Bandwidth", "The reported bandwidth is far higher than the theoretical peak. Why?", "run", "wrong-data"),
    ("Incomplete stacks", "Some stacks do not start at main.", "run", "wrong-data"),
    ("Why is my flame graph empty?", "I ran it for a minute.", "run", "wrong-data"),
    ("Function names", "I only see addresses instead of names, although I built with -g.", "run", "wrong-data"),
    ("Energy counter does not change", "It always returns the same value.", "run", "wrong-data"),
    ("Results differ from perf stat", "I get twice as many cycles as perf does.", "run", "wrong-data"),
]


@pytest.mark.parametrize(("title", "body", "phase", "failure"), FAILURES)
def test_a_failure_in_words_gets_its_phase_and_no_wrong_type(title, body, phase, failure):
    diagnosis = diagnose(title, body)
    assert diagnosis.phase == phase
    assert diagnosis.failure in (failure, None)


def test_most_failures_in_words_get_their_type():
    typed = [diagnose(title, body).failure == failure for title, body, _, failure in FAILURES if failure]
    assert sum(typed) >= 0.6 * len(typed)


@pytest.mark.parametrize(
    ("title", "body", "line", "message"),
    [
        ("fatal error: zlib.h: No such file or directory", "See the title.", 0, "zlib.h: No such file"),
        ("Build", "Hi.\nIt stops with `undefined reference to 'dlopen'`, sadly.", 2, "undefined reference to 'dlopen'"),
        ("Problem", 'The dialog says "Session handshake rejected" and closes.', 1, "Session handshake rejected"),
        ("Problem", "I get this error:\n\nSession handshake rejected", 3, "Session handshake rejected"),
        ("Problem", "```\n$ tool\nstarting\nring buffer unsupported here\nbye\n```", 4, "ring buffer unsupported"),
        ("It hangs", "```\n#0  0x00007f01 in futex_wait ()\n#1  0x00007f02 in flush ()\n```", 2, "futex_wait"),
    ],
)
def test_message_outside_a_known_log(title, body, line, message):
    diagnosis = diagnose(title, body)
    assert message in diagnosis.cause.text
    assert (diagnosis.cause.line, diagnosis.needs_log) == (line, False)


@pytest.mark.parametrize(
    "body",
    [
        "```\nmake: *** [Makefile:9: all] Error 2\n```",
        "```\n$ ./tool\nSegmentation fault (core dumped)\n```",
        "```\n$ ./tool\nfree(): invalid pointer\nAborted\n```",
        "```\nERR! Failed at the ring@0.1.4 install script.\nERR! code ELIFECYCLE\n```",
        "Add/paste the error output of the failed step:\n```\n```",
        "./build.sh --all\nIt fails with an error after a while.",
        "I get this error:\n![image](https://example.org/1.png)",
        "### Log\n\n_No response_\n\n### Output\n\n```\nPaste output here\n```",
    ],
)
def test_is_not_a_usable_log(body):
    diagnosis = diagnose("It fails with an error", body)
    assert diagnosis.needs_log
    assert diagnosis.posts_with_output == ()


def test_a_brief_post_on_building_is_asked_for_its_log_only_if_the_build_fails():
    assert rehearse_post("Building on Alma", "It does not compile for me.", default_policy(None)).comments
    assert not rehearse_post("Alma 9 build instructions", "Run cmake and then make.", default_policy(None)).comments


def test_no_log_is_asked_of_someone_who_found_the_cause():
    assert not diagnose("Crash on exit", "The cause is a double close in flush(). I can send a PR.").needs_log


def test_no_log_is_asked_when_the_output_is_there_but_holds_no_error():
    output = "\n".join(f"socket {number}: 8 cores" for number in range(9))
    assert not diagnose("Cannot list the events", f"I only get this:\n```\n{output}\n```").needs_log


@pytest.mark.parametrize(
    "body",
    [
        'It fails at "Generating kernels.spv" every time.',
        "```\n$ pip install tool\nCollecting tool\n  Building wheel for tool (setup.py) ... error\n```",
        "```\nBuilding the agent failed. Please see out/agent.log for details.\n```",
    ],
)
def test_the_step_at_which_a_build_stops_is_not_its_error(body):
    diagnosis = diagnose("The build fails", body)
    assert (diagnosis.phase, diagnosis.failure, diagnosis.needs_log) == ("build", None, True)


def test_among_unknown_messages_the_title_names_the_cause():
    noise = "\n".join(f"step {number} done" for number in range(8))
    log = f"```\nerror: could not read the theme\n{noise}\nring buffer slot is invalid\n```"
    assert "slot is invalid" in diagnose("Ring buffer slot is invalid", log).cause.text
    assert "the theme" in diagnose("It does not start", log).cause.text


def test_an_error_that_only_captions_a_screenshot_is_asked_for_as_text():
    title = "Assertion `count > 0' failed"
    assert diagnose(title, "![image](https://example.org/1.png)").needs_log
    assert not diagnose(title, "It happens on exit.").needs_log


@pytest.mark.parametrize("negation", ["aren’t", "arent"])
def test_an_apostrophe_makes_no_difference(negation):
    plain, typed = (diagnose("Sensors", f"Since the update the values {word} shown.") for word in ("aren't", negation))
    assert typed == plain
    assert plain.phase == "run"


def test_a_bare_title_gets_a_type_only_from_a_rule():
    assert (diagnose("Odd numbers", "").failure, diagnose("Wrong numbers", "").failure) == (None, "wrong-data")


@pytest.mark.parametrize("notice", ["-- Looking for pfm_initialize in pfm - not found", "a.c:3:1: warning: unused 'x'"])
def test_asking_whether_a_notice_matters_draws_no_comment(notice):
    post = f"```\n{notice}\n```\nIs this a problem?"
    assert rehearse_post("pfm_initialize not found", post, default_policy(None)).comments == ()
    assert diagnose("pfm_initialize not found", f"{post} The tool then crashes on start.").phase == "run"
