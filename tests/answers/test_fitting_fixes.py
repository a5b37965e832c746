"""A loud line is not taken for the cause, a fix names the reporter's own tool, and what they tried is not repeated."""

import shutil
import subprocess
import sys
from io import BytesIO

import pytest

from bot.answers.diagnoser import Diagnoser
from bot.posts.post import Post
from bot.settings.layers import shipped_knowledge
from bot.settings.patterns import occurs

KNOWLEDGE = shipped_knowledge()
DIAGNOSER = Diagnoser(KNOWLEDGE)

GDB_REFUSED = """Could not attach to process.  If your uid matches the uid of the target
process, check the setting of /proc/sys/kernel/yama/ptrace_scope, or try
again as the root user.  For more details, see /etc/sysctl.d/10-ptrace.conf
ptrace: Operation not permitted.
No stack.
The program is not being run."""


def diagnose(words, log):
    return DIAGNOSER.report([Post(id="1", title="It fails", body=f"{words}\n\n```\n{log}\n```")])


def untried(diagnosis):
    return [fix.id for fix in diagnosis.fixes if not fix.tried]


@pytest.mark.parametrize(
    "last_words",
    [
        "app: ring.c:12: push: Assertion `size > 0' failed.",
        "/src/ring.cpp:88: RING_ASSERT(size > 0) failed",
        "/src/ring.cpp:630: Fatal error",
        # Threads that fail together write over each other.
        "/src/ring.cpp:630: Fatal error\nNo stack.ptrace: Operation not permitted.",
        "/src/ring.cpp:1843: this ring cannot be resized",
    ],
)
@pytest.mark.parametrize("threads", [1, 40])
def test_a_debugger_that_a_crash_starts_is_not_the_cause(last_words, threads):
    diagnosis = diagnose("It stops here:", "\n".join([last_words, *[GDB_REFUSED] * threads]))
    assert (diagnosis.failure, untried(diagnosis)) == ("crash", [])
    assert last_words.splitlines()[0] in diagnosis.cause.text


@pytest.mark.parametrize("words", ["I cannot attach:", "It ends with a Segmentation fault, so I try `gdb -p 42`:"])
def test_a_debugger_that_the_reporter_starts_is_the_cause(words):
    assert untried(diagnose(words, GDB_REFUSED)) == ["ptrace-scope"]


@pytest.mark.parametrize(
    "log",
    [
        "terminate called after throwing an instance of 'std::runtime_error'\n  what():  ring.cpp:108: error: full",
        "RuntimeError: /src/ring.cpp:108: error: the ring is full",
        "[2025-01-02 10:00:00.123] [error] ring.cpp:108: error: the ring is full",
        "loader: error loading model: /src/ring.cpp:108: error: the ring is full",
    ],
)
def test_a_source_line_in_a_message_at_run_time_is_no_compile_error(log):
    diagnosis = diagnose("It stops here:", log)
    assert diagnosis.phase == "run"
    assert diagnosis.failure != "compile-error"


@pytest.mark.parametrize("line", ["ring.cpp:108: error: too big", "[ERROR] /src/ring.cpp:108:3: error: too big"])
def test_a_compiler_error_is_still_one(line):
    assert diagnose("It stops here:", line).failure == "compile-error"


def test_a_script_that_outlives_missing_pip_is_not_told_to_install_it():
    log = "ModuleNotFoundError: No module named 'pip'\n/bin/sh: 1: git: not found\nmake: *** [vendor] Error 127"
    [fix] = diagnose("On Debian:", log).fixes
    assert "install git" in fix.text


@pytest.mark.parametrize(
    ("words", "named"),
    [("I use memory_profiler.", {"memory_profiler"}), ("I use line_profiler.", {"kernprof"}), ("I get:", set())],
)
def test_the_profile_decorator_is_explained_for_the_tool_in_use(words, named):
    [fix] = diagnose(words, "NameError: name 'profile' is not defined").fixes
    assert {tool for tool in ("memory_profiler", "kernprof") if tool in fix.text} == named


@pytest.mark.parametrize(
    ("fix", "log", "attempt"),
    [
        ("not-instrumented", "ERROR: Can't find 'mcount' symbol in the './a'.", "Even though it is compiled with -pg."),
        ("perf-event-paranoid", "perf_event_open failed: Permission denied", "I have set perf_event_paranoid to 0."),
        ("perf-event-paranoid", "perf_event_open failed: Permission denied", "It is the same as root."),
        ("ptrace-scope", "ptrace: Operation not permitted.", "I also tried with sudo."),
        ("bpf-denied", "could not open bpf map: Operation not permitted", "I run it as root."),
        ("graphviz-missing", "sh: 1: dot: not found", "Graphviz is installed."),
        ("kernel-headers-missing", "Unable to find kernel headers.", "The kernel headers are installed."),
        ("py-spy-upgrade", "Error: Unsupported version of Python: 3.13.0", "It is the same on the latest version."),
        ("nvidia-driver-half-updated", "Failed to initialize NVML: Driver/library version mismatch", "I rebooted."),
    ],
)
def test_a_fix_is_given_unless_it_was_tried(fix, log, attempt):
    assert fix in untried(diagnose("On Ubuntu I get:", log))
    assert fix not in untried(diagnose(f"{attempt} On Ubuntu I get:", log))


def test_no_message_of_a_tool_counts_as_an_attempt():
    mistaken = [
        (rule.id, example)
        for rule in KNOWLEDGE.rules
        for example in rule.match
        if rule.scope == "output" and any(occurs(fix.tried, f"A title\n{example}") for fix in rule.fixes)
    ]
    assert mistaken == []


@pytest.mark.skipif(not (sys.platform == "linux" and shutil.which("gdb")), reason="needs gdb on Linux")
# The brackets make the shell fork. GDB 13 sometimes hangs if one child ends while the next is started with vfork.
@pytest.mark.parametrize("script", ["kill -SEGV $$", "(/bin/true); (sh -c 'kill -SEGV $$'); echo done"])
def test_the_backtrace_command_gives_frames_for_a_child_too(script, tmp_path):
    request = next(request for request in KNOWLEDGE.log_requests if request.id == "crash-stack")
    (tmp_path / "program.sh").write_text(script)
    commands = request.text.split("```")[1].replace("PROGRAM ARGUMENTS", "/bin/sh program.sh")
    subprocess.run(["sh", "-c", commands], cwd=tmp_path, stdin=subprocess.DEVNULL, timeout=60, check=True)
    assert occurs(r"^#0 .*kill", (tmp_path / "crash.log").read_text())


CONFIG_LOG = """configure:3410: checking for C++ compiler version
configure:3421: g++ -V >&5
g++: error: unrecognized command-line option '-V'
g++: fatal error: no input files
compilation terminated.
configure:3432: $? = 1
configure:3421: g++ -qversion >&5
g++: error: unrecognized command-line option '-qversion'; did you mean '--version'?
g++: fatal error: no input files
compilation terminated.
configure:3432: $? = 1
"""
OPTIONAL_HEADER = """configure:4100: checking for numa.h
conftest.cpp:12:10: fatal error: numa.h: No such file or directory
configure:4100: result: no
"""
STATUS_LINES = """Could NOT find PythonInterp (missing: PYTHON_EXECUTABLE) (Required is at least version "2.7")
Looking for ccache - not found
Found ZLIB: /usr/lib/libz.so (found version "1.2.11")
Could NOT find Jasper (missing: JASPER_LIBRARIES JASPER_INCLUDE_DIR)
"""
REJECTED = "ring.cpp(124,1): error C2666: 'operator >': 14 overloads have similar conversions"


@pytest.mark.parametrize(
    ("before", "cause", "after"),
    [
        (CONFIG_LOG, "/usr/bin/ld: cannot find -lstdc++: No such file or directory", ""),
        (CONFIG_LOG + OPTIONAL_HEADER + "configure:4200: checking for gelf.h", "configure:4207: error: no gelf.h", ""),
        (STATUS_LINES + "Configuring done", "ring.c:3:1: error: expected ';' before 'return'", ""),
        (STATUS_LINES, "ring.c:3:1: error: expected ';' before 'return'", ""),
        (STATUS_LINES + "Found A\n" * 6, "CMake Error at CMakeLists.txt:9 (message):\n  Choose a backend.", ""),
        ("", REJECTED, "LINK : fatal error LNK1181: cannot open input file '..\\lib\\ring.lib'"),
        ("", "ring.c:3:1: error: stray '#' in program", "/usr/bin/ld: cannot find lib/libring.a: No such file"),
        ("https://example.org/search?q=Cannot remove node in:title\n", 'Cannot remove node "3" from the store', ""),
    ],
)
def test_probes_optional_packages_follow_on_errors_and_links_are_not_the_cause(before, cause, after):
    body = f"I get this error:\n\n```\n{before}\n{cause}\n{after}\n```"
    found = DIAGNOSER.report([Post(id="1", title="Cannot remove node", body=body)]).cause
    assert body.split("\n")[found.line - 1] == cause.split("\n")[0]


@pytest.mark.parametrize("log", [CONFIG_LOG, STATUS_LINES + "Configuring done\nGenerating done"])
def test_a_set_up_that_went_on_shows_no_failure(log):
    assert DIAGNOSER.log(DIAGNOSER.scan(BytesIO(log.encode()))).cause is None


def test_a_library_that_nothing_failed_to_build_is_missing():
    assert (
        diagnose("It stops:", "LINK : fatal error LNK1181: cannot open input file 'z.lib'").failure
        == "missing-dependency"
    )


UNKNOWN_PACKAGE = """CMake Error at CMakeLists.txt:7 (find_package):
  Could not find a package configuration file provided by "Acme" with any of"""


def test_an_error_that_no_rule_has_a_fix_for_gets_the_usual_remedy():
    (fix,) = diagnose("The build stops:", UNKNOWN_PACKAGE).fixes
    assert "-DAcme_DIR=" in fix.text


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("The build stops:", ["install-package"]),
        ("I already installed zlib1g-dev, but the build stops:", []),
        ("I already installed zlib under /opt/zlib, but the build stops:", ["include-path"]),
        ("I already installed zlib under /opt/zlib and set CPATH=/opt/zlib/include, but the build stops:", []),
    ],
)
def test_the_usual_remedy_waits_until_the_known_fix_has_been_tried(words, expected):
    assert untried(diagnose(words, "ring.c:1:10: fatal error: zlib.h: No such file or directory")) == expected


def test_a_bare_log_gets_no_usual_remedy():
    diagnosis = DIAGNOSER.log(DIAGNOSER.scan(BytesIO(UNKNOWN_PACKAGE.encode())))
    assert (diagnosis.failure, diagnosis.fixes) == ("missing-dependency", ())


@pytest.mark.parametrize(
    "noise",
    [
        "-- Doxygen: graphviz not found - graphs disabled",
        "cd /src && /usr/bin/c++ -DPER_BLOCK_CHECKPOINT -O2 -fPIC -c ring.cpp",
    ],
)
def test_a_status_or_command_line_is_not_the_cause(noise):
    diagnosis = diagnose("The build stops:", f"{noise}\nring.c:3:1: error: stray '#' in program")
    assert (diagnosis.failure, untried(diagnosis)) == ("compile-error", [])


def test_a_warning_long_before_a_crash_is_not_its_cause():
    log = "Warning: libacme.so.2: cannot open shared object file\n" + "working\n" * 40 + "Segmentation fault"
    assert DIAGNOSER.log(DIAGNOSER.scan(BytesIO(log.encode()))).failure == "crash"
