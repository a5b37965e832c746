"""Threads, fixes, notes and requests, with a small body of knowledge of their own."""

import math
import subprocess
import sys
from io import BytesIO

import pytest
import yaml

from bot.answers.diagnoser import Diagnoser
from bot.posts.post import Attachment, Post
from bot.settings.layers import knowledge_in, shipped_knowledge

KNOWLEDGE = r"""
version_pattern: 'tool v(?P<version>[\d.]*\d)'
own_files: '^png\.h$'
rules:
  - {id: header, pattern: 'fatal error: (?P<header>\S+): No such file', type: missing-dependency, phase: build}
  - {id: refused, pattern: '^card not supported', type: unsupported-hardware}
  - {id: vague, pattern: '^oops: ', weight: symptom}
  - {id: wrapper, pattern: '^make: \*\*\*', weight: echo, phase: build}
  - id: locked
    pattern: 'device (?P<device>.+) is locked'
    type: permission
    phase: run
    fixes:
      - {id: in-container, text: 'Add `--device {{ device }}`.', when: {isolation: [container]}}
      - {id: old-release, text: Upgrade., when: {version_before: '2.0'}, tried: '(?i)latest release'}
      - {id: unlock, text: 'Run `sudo unlock --all`.', caution: 'Anyone can then use it.', when: {os: [linux]}}
  - {id: fallback, pattern: '^using timers', weight: hint, type: wrong-data, fixes: [{text: Enable the counters.}]}
  - {id: blank, scope: prose, pattern: 'window is black', type: wrong-data, fixes: [{text: Turn off the overlay.}]}
notes:
  - {id: no-hip, pattern: '\bHIP\b', text: Use the other tool.}
  - {id: archived, phases: [build], text: This is archived.}
support:
  - id: cards
    pattern: '(?i)supported'
    rows:
      - {name: Old Pro, pattern: 'X100 Pro', first: '1.2', last: '2.1'}
      - {name: Old, pattern: 'X100', last: '1.0'}
      - {name: New, pattern: 'X900', first: '3.0'}
log_requests:
  - {id: script, phase: build, when: {version_before: '2.0'}, text: Post Build.log.}
  - {id: any, text: Post the output.}
details:
  - {id: card, phase: run, pattern: 'X\d00', text: 'Which card?'}
"""
DIAGNOSER = Diagnoser(knowledge_in(yaml.safe_load(KNOWLEDGE)))
NO_HEADER = "```\na.c:1:10: fatal error: zlib.h: No such file or directory\n```"
LOCKED = "```\ndevice /dev/pmu0 is locked\n```"
NO_LOG = Post("1", "```\nmake: *** [all] Error 2\n```", "The build fails")


def report(*bodies, title="Problem"):
    return DIAGNOSER.report([Post(str(n), body, title if n == 1 else "") for n, body in enumerate(bodies, 1)])


def fix_ids(*bodies):
    return [fix.id for fix in report(*bodies).fixes if not fix.tried]


def test_a_follow_up_supersedes():
    diagnosis = report(NO_HEADER, f"Thanks. Now I get\n{LOCKED}")
    assert (diagnosis.failure, diagnosis.cause.post, diagnosis.cause.line) == ("permission", "2", 3)
    assert diagnosis.posts_with_output == ("1", "2")


@pytest.mark.parametrize(
    "comment",
    [
        "> a.c:1:10: fatal error: zlib.h: No such file or directory\n\nAny news?",
        "> fatal error: zlib.h: No such file\n\nI still wonder about this part.",
        "Thanks, `fatal error: zlib.h: No such file` is gone.",
        "```\noops: something\n```",
    ],
)
def test_a_quote_thanks_or_a_weaker_line_does_not(comment):
    assert report(NO_HEADER, LOCKED, comment).cause.post == "2"


def test_same_here_is_not_a_log():
    assert DIAGNOSER.report([NO_LOG, Post("2", "Same here, I get the same error.", by_reporter=False)]).needs_log


def test_quoting_a_request_is_not_a_log():
    request = "> It would help to have the full output, since the first error in it is the one that matters."
    assert report("It does not compile.", f"{request}\n\nWhere do I find it?").needs_log


def test_an_error_that_someone_asks_about_is_not_a_log():
    question = Post("2", "Do you see `fatal error: zlib.h: No such file` further up?", by_reporter=False)
    assert DIAGNOSER.report([NO_LOG, question]).needs_log


def test_anyones_log_counts_when_the_reporter_gave_none():
    diagnosis = DIAGNOSER.report([NO_LOG, Post("2", NO_HEADER, by_reporter=False)])
    assert (diagnosis.failure, diagnosis.needs_log, diagnosis.cause.post) == ("missing-dependency", False, "2")


def test_the_reporters_log_comes_before_a_bystanders():
    assert DIAGNOSER.report([Post("1", LOCKED), Post("2", NO_HEADER, by_reporter=False)]).failure == "permission"


def test_a_bystanders_error_leaves_a_question_a_question():
    diagnosis = DIAGNOSER.report([Post("1", "Is there an API?", "API"), Post("2", LOCKED, by_reporter=False)])
    assert (diagnosis.phase, diagnosis.cause, diagnosis.fixes) == ("none", None, ())


def test_the_cause_is_dug_out_of_an_attachment():
    scan = DIAGNOSER.scan(BytesIO(b"cc a.c\na.c:1: fatal error: zlib.h: No such file\n"))
    cause = DIAGNOSER.report([NO_LOG, Post("2", "Here.", attachments=(Attachment("make.log", scan),))]).cause
    assert (cause.post, cause.attachment, cause.line, cause.buried) == ("2", "make.log", 2, True)


@pytest.mark.parametrize(
    "post",
    [
        Post("2", "https://pastebin.com/AbCd"),
        Post("2", "[make.log](https://github.com/user-attachments/files/1/make.log)"),
    ],
)
def test_an_unread_log_is_not_missing(post):
    diagnosis = DIAGNOSER.report([NO_LOG, post])
    assert (diagnosis.needs_log, diagnosis.posts_with_output) == (False, ("2",))


def test_a_backtrace_answers_a_bare_crash():
    crash = Post("1", "```\nSegmentation fault (core dumped)\n```", "Crash")
    backtrace = Post("2", "```\n#0  0x00007f01 in flush ()\n#1  0x00007f02 in main ()\n```")
    diagnosis = Diagnoser(shipped_knowledge()).report([crash, backtrace])
    assert (diagnosis.failure, diagnosis.needs_log, diagnosis.cause.post) == ("crash", False, "2")


def test_a_bystanders_backtrace_is_a_log():
    backtrace = Post("2", "```\n#0  0x00007f01 in flush ()\n#1  0x00007f02 in main ()\n```", by_reporter=False)
    diagnosis = Diagnoser(shipped_knowledge()).report([Post("1", "It crashes on exit.", "Crash"), backtrace])
    assert (diagnosis.needs_log, diagnosis.posts_with_output) == (False, ("2",))


@pytest.mark.parametrize(
    ("after", "phase"), [("", "run"), ("make: *** [Makefile:9: all] Error 1\n", "build")], ids=["alone", "under make"]
)
def test_a_missing_module_belongs_to_a_build_only_if_one_shows(after, phase):
    diagnoser, log = Diagnoser(shipped_knowledge()), f"ModuleNotFoundError: No module named 'yaml'\n{after}"
    assert diagnoser.log(diagnoser.scan(BytesIO(log.encode()))).phase == phase
    assert diagnoser.report([Post("1", f"```\n{log}```")]).phase == phase


def test_no_log_is_needed_once_it_works():
    assert not DIAGNOSER.report([NO_LOG, Post("2", "Never mind, it builds now.")]).needs_log


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("", ["old-release", "unlock"]),
        ("I run it in Docker.", ["in-container", "old-release"]),
        ("I use tool v2.0", ["unlock"]),
        ("I use tool v1.9 on Windows 11", ["old-release"]),
        ("I have the latest release.", ["unlock"]),
        ("```\nnote: the latest release may help\n```", ["old-release", "unlock"]),
        ("I already ran `unlock --all`.", ["old-release"]),
        ("I tried this:\n```\n$ sudo unlock --all\n```", ["old-release"]),
        ("I haven't tried `unlock --all`.", ["old-release", "unlock"]),
        ("Should I run `unlock --all`?", ["old-release", "unlock"]),
    ],
)
def test_fixes_fit_the_reporter(words, expected):
    assert fix_ids(f"{LOCKED}\n\n{words}") == expected


def test_a_quoted_fix_is_tried_only_if_the_answer_says_so():
    assert "unlock" in fix_ids(LOCKED, "> Run `sudo unlock --all`.\n\nIs that safe?")
    assert "unlock" not in fix_ids(LOCKED, "> Run `sudo unlock --all`.\n\nI did, and it is still locked.")


def test_a_fix_that_worked_stays():
    assert "unlock" in fix_ids(LOCKED, "I ran `unlock --all` and it works now.")


def test_a_fix_carries_its_caution():
    assert report(LOCKED).fixes[1].text == "Run `sudo unlock --all`.\n\nAnyone can then use it."


@pytest.mark.parametrize("name", ["$(reboot)", "a;b", "a`b", "--privileged", "@maintainer", "https://example.org/x"])
def test_an_unsafe_name_withholds_the_fix(name):
    assert "in-container" not in fix_ids(f"In Docker:\n```\ndevice {name} is locked\n```")


def test_a_package_is_offered_unless_it_is_installed_or_the_projects_own():
    assert "zlib1g-dev" in report(f"Ubuntu 22.04\n{NO_HEADER}").fixes[0].text
    assert fix_ids(f"I have installed zlib1g-dev on Ubuntu 22.04.\n{NO_HEADER}") == []
    assert fix_ids(f"Ubuntu 22.04\n{NO_HEADER.replace('zlib', 'png')}") == []


def test_a_hint_explains_a_described_failure_only():
    hint = "```\nusing timers\n```"
    described = report(f"I get errors and it does not work.\n{hint}")
    assert (described.failure, [fix.id for fix in described.fixes]) == ("wrong-data", ["fallback"])
    assert report(f"What does this mean?\n{hint}", title="Question").fixes == ()


def test_a_prose_rule_gives_type_and_fix():
    diagnosis = report("My window is black.")
    assert (diagnosis.failure, [fix.id for fix in diagnosis.fixes]) == ("wrong-data", ["blank"])


def test_a_maintainer_names_a_fix():
    assert DIAGNOSER.fix("in-container", report(LOCKED)).text == "Add `--device /dev/pmu0`."
    assert DIAGNOSER.fix("unlock", report("Windows 11")).id == "unlock"
    assert DIAGNOSER.fix("in-container", report(NO_HEADER)) is None
    assert DIAGNOSER.fix("unheard-of", report(LOCKED)) is None
    assert {"blank", "install-package", "unlock"} <= set(DIAGNOSER.fix_ids())


def test_policy_notes():
    assert [note.id for note in report("Does it support HIP?", title="Question").notes] == ["no-hip"]
    assert [note.id for note in report(NO_HEADER, "I also use HIP.").notes] == ["archived"]


@pytest.mark.parametrize(
    ("body", "answer"),
    [
        ("X900", "New: supported from release 3.0 on."),
        ("X900, tool v2.9", "New: support came with release 3.0, and you use 2.9. Please upgrade."),
        ("X900, tool v3", "New: supported by release 3, which you use."),
        ("X100 Pro, tool v2.1.4", "Old Pro: supported by release 2.1.4, which you use."),
        ("X100 Pro, tool v2.10", "Old Pro: supported up to release 2.1, and you use 2.10. For this hardware, use 2.1."),
        ("A card that I found", None),
    ],
)
def test_a_support_table_answers_by_release(body, answer):
    assert [note.text for note in report(body, title="Is my card supported?").notes] == [answer] * bool(answer)


@pytest.mark.parametrize(("version", "failure"), [("2.9", "unsupported-hardware"), ("3.1", "runtime-error")])
def test_a_card_that_the_release_supports_is_not_called_unsupported(version, failure):
    assert report(f"X900, tool v{version}\n```\ncard not supported\n```").failure == failure


def test_a_doubtful_report_gets_no_reply(monkeypatch):
    assert report("The build fails.").notes
    monkeypatch.setattr("bot.posts.assessment.FAILURE_SURE", math.inf)
    found = report("The build fails.")
    assert (found.phase, found.is_sure, found.failure, found.needs_log) == ("build", False, None, False)
    assert found.fixes == found.notes == found.missing_details == ()


def test_the_request_and_the_details_fit_the_report():
    assert report("tool v1.0 does not compile").log_request == "Post Build.log."
    assert report("tool v2.0 does not compile").log_request == "Post the output."
    assert report(LOCKED).missing_details == ("Which card?",)
    assert report(f"X100\n{LOCKED}").missing_details == ()


@pytest.mark.parametrize(
    ("title", "wanted"),
    [
        ("The build fails", "build.log"),
        ("pip install fails", "pip install -v"),
        ("Crash at start", "gdb"),
        ("Crash on Windows 11", "Call Stack"),
        ("It hangs on macOS", "sample PID"),
        ("Recording fails", "run.log"),
    ],
)
def test_general_requests(title, wanted):
    assert wanted in Diagnoser(shipped_knowledge()).report([Post("1", "", title)]).log_request


LISTING = "libc.so.6 => /lib/libc.so.6 (0x00007f16)\nlibcore.so => /usr/lib/libcore.so (0x00007f17)"


@pytest.mark.parametrize(
    ("words", "listing", "is_dropped"),
    [
        ("I expected that libhooks.so is shown, but it is not.", LISTING, True),
        ("I expected that libhooks.so is shown, but it is not.", f"{LISTING}\nlibhooks.so => not found", False),
        ("Is this the right order?", LISTING, False),
    ],
)
def test_a_library_that_the_linker_dropped(words, listing, is_dropped):
    body = f"1. add '-lcore -lhooks' to LIBS\n2. ldd app\n{listing}\n{words}"
    diagnosis = Diagnoser(shipped_knowledge()).report([Post("1", body)])
    assert any("-Wl,--no-as-needed -lhooks" in fix.text for fix in diagnosis.fixes) == is_dropped
    assert not diagnosis.needs_log


def test_a_bare_log_loads_no_markdown_parser():
    script = (
        "import io, sys; from bot.answers.diagnoser import Diagnoser; from bot.settings.knowledge import Knowledge;"
        "d = Diagnoser(Knowledge()); d.log(d.scan(io.BytesIO(b'x'))); print('markdown_it' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def shipped_report(body):
    return Diagnoser(shipped_knowledge()).report([Post("1", body, "It fails")])


@pytest.mark.parametrize(("words", "is_named"), [("On Debian:", False), ("Is libhwloc-dev the right one?", True)])
def test_a_package_that_the_reporter_names_counts_as_tried(words, is_named):
    [fix] = shipped_report(f"{words}\n```\na.c:1:10: fatal error: hwloc.h: No such file or directory\n```").fixes
    assert fix.tried == is_named


@pytest.mark.parametrize(("words", "fixes"), [("On Linux:", 1), ("It worked with v5.3 on this Linux host:", 0)])
def test_a_regression_gets_no_advice_on_access(words, fixes):
    assert len(shipped_report(f"{words}\n```\nCannot get access to performance counters\n```").fixes) == fixes


def test_a_machine_is_not_a_mac():
    assert "gdb" in shipped_report("The recorder segfaults on this machine.").log_request


def test_no_break_spaces_change_nothing():
    diagnoser, log = Diagnoser(shipped_knowledge()), "a.c:1:10: fatal error: hwloc.h: No such file or directory"
    plain, pasted = (diagnoser.log(diagnoser.scan(BytesIO(text.encode()))) for text in (log, log.replace(" ", "\xa0")))
    assert pasted == plain
    assert plain.failure == "missing-dependency"
