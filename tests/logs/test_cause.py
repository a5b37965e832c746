import pytest

from bot.logs.cause import choose
from bot.logs.rules import RuleSet
from bot.logs.scanner import scan_text
from bot.settings.knowledge import Conditions, Rule
from bot.settings.layers import shipped_knowledge

GENERAL = shipped_knowledge().rules
RULES = RuleSet(GENERAL)
COMPILE_ERROR = "ring.c:3:1: error: expected ';' before 'return'"
PROGRESS = ["working"] * 400


def find(*lines, rules=RULES):
    return choose(scan_text("\n".join(lines), rules), lambda rule: not rule.when.mentions)


def cause_of(*lines):
    return lines[find(*lines).cause.line - 1]


def test_the_first_error_wins_over_warnings_and_echoes():
    log = [
        "error.c:1:1: warning: unused variable 'error'",
        COMPILE_ERROR,
        "b.c:9:1: error: stray '#'",
        "make: *** [all] Error 1",
    ]
    assert cause_of(*log) == COMPILE_ERROR


def test_a_log_without_failure_gives_nothing():
    assert find("-- Looking for papi.h - not found", "[ 50%] Building C object error.c.o", "0 errors") is None


def test_an_echo_alone_asks_for_more():
    assert find("make: *** [Makefile:4: prof] Error 1").weight == "echo"


def test_an_unknown_tools_error_is_found_by_general_signs():
    finding = find("frobnicate: error: the widget is askew", "make: *** [all] Error 1")
    assert (finding.cause.line, finding.cause.rule, finding.failure, finding.phase) == (1, None, None, "build")


def test_of_vague_complaints_the_last_burst_counts():
    assert cause_of("Error: early", *PROGRESS, "Error: late", "Error: later") == "Error: late"


def test_a_weak_sign_counts_only_before_a_failure():
    assert find("The session file does not exist") is None
    assert find("The session file does not exist", "exit status 1").cause.line == 1


def test_an_outlived_error_yields_to_a_later_one():
    panic = "panic: the ring is closed"
    assert cause_of("curl: (6) Could not resolve host: example.org", *PROGRESS, panic) == panic
    assert cause_of(COMPILE_ERROR, *PROGRESS, panic) == COMPILE_ERROR


@pytest.mark.parametrize(
    ("passed", "failed"),
    [
        ("##[group]Run make", "##[error]Process completed with exit code 1."),
        ('The command "./probe" exited with 0.', 'The command "make" exited with 1.'),
    ],
)
def test_only_the_failed_step_holds_the_cause(passed, failed):
    assert cause_of(COMPILE_ERROR, passed, "Error: askew", failed, COMPILE_ERROR) == "Error: askew"


def test_an_actions_own_error_fails_its_step():
    error = "##[error]Input required and not supplied: token"
    assert cause_of("##[group]Run some/action@v1", error, "Post job cleanup.", "Error: no cache") == error


def test_a_job_whose_steps_all_passed_gives_nothing():
    assert find("##[group]Run ./probe", COMPILE_ERROR, "Post job cleanup.", "Cleaning up orphan processes") is None


def test_a_failed_step_that_no_rule_explains_is_quoted_by_its_last_words():
    finding = find("checking", "Tabs are in:", "  ring.c", "", "##[error]Process completed with exit code 1.")
    assert (finding.cause.line, finding.cause.text, finding.weight) == (2, "Tabs are in:\n  ring.c", "symptom")
    assert not finding.cause.specific


def test_a_silent_failed_step_stays_an_echo():
    assert find("  RATE: 99", "##[endgroup]", "##[error]Process completed with exit code 1.").weight == "echo"


def test_errors_that_passing_tests_print_are_not_the_cause():
    assert cause_of("panic: expected", *PROGRESS[:40], "--- FAIL: TestFold (0.00s)") == "--- FAIL: TestFold (0.00s)"


def test_a_broken_build_explains_the_tests_that_fail_after_it():
    not_run = "1/1 Test #1: ring ....***Not Run   0.00 sec"
    assert cause_of(COMPILE_ERROR, "make: *** [all] Error 1", *PROGRESS, not_run) == COMPILE_ERROR


def test_a_compilers_error_that_stopped_no_build_yields_to_a_failed_test():
    assert cause_of(COMPILE_ERROR, *PROGRESS, "exit status 1", "FAIL: tests/fold.sh") == "FAIL: tests/fold.sh"


def failed_step(*lines):
    return ["##[group]Run ./ci.sh", *lines, "##[error]Process completed with exit code 1."]


@pytest.mark.parametrize("last_words", ["Error: askew", "The manual has two chapters with one title"])
def test_an_error_that_a_step_went_on_past_is_not_its_cause(last_words):
    assert cause_of(*failed_step("./ci.sh: line 3: ccache: command not found", *PROGRESS, last_words)) == last_words


def test_a_parallel_build_may_go_on_long_after_its_fatal_error():
    header = "a.c:1:10: fatal error: papi.h: No such file or directory"
    assert (
        cause_of(*failed_step("FAILED: a.o", header, *PROGRESS, "ninja: build stopped: subcommand failed.")) == header
    )


def test_an_error_in_a_stage_that_succeeded_yields_to_a_later_one():
    stage = [COMPILE_ERROR, "error: command 'gcc' failed with exit status 1", "Successfully installed fold-1.0"]
    assert cause_of(*stage, "Error: askew") == "Error: askew"
    assert cause_of(*stage, "make: *** [all] Error 1") == COMPILE_ERROR


def test_a_failed_test_outlasts_a_later_success():
    later = ["Successfully installed fold-1.0", *PROGRESS, "Error: askew"]
    assert cause_of("FAIL: tests/fold.sh", *later) == "FAIL: tests/fold.sh"


@pytest.mark.parametrize(
    "info",
    [
        "2026-01-05 10:00:00,123 - cache - INFO - ModuleNotFoundError: No module named 'ujson'",
        "2026-01-05T10:00:00.123Z TestFramework (INFO): Expect a Segmentation fault",
        "DEBUG:loader:libfold.so: cannot open shared object file: No such file or directory",
        'time="10:00" level=info msg="fatal error: papi.h: No such file or directory"',
    ],
)
def test_a_loggers_info_line_yields_to_an_error(info):
    assert cause_of(info, *PROGRESS[:20], "Error: askew") == "Error: askew"


@pytest.mark.parametrize(
    "error", ["ImportError: cannot import name DEBUG from settings", "Error: CONFIG_DEBUG_INFO is not set"]
)
def test_a_name_that_holds_a_level_is_no_level(error):
    assert cause_of(error) == error


def test_an_info_line_may_explain_the_error_beside_it():
    info = "[INFO] libfold.so: cannot open shared object file: No such file or directory"
    assert cause_of(info, "Error: askew") == info


@pytest.mark.parametrize(
    "lines",
    [
        ["Tests run: 4, Failures: 1, Errors: 0, Time elapsed: 1 s <<< FAILURE!", "> folds(a.StackTest) <<< FAILURE!"],
        ["> AssertionError: 1 != 2", *PROGRESS[:100], "3 of 40 tests failed"],
        ["> Error: the ring is askew", "1 test failed"],
        ["[001] filter_match : PASS", "> [002] filter_setup : FAIL", *PROGRESS, "1 test failed"],
        ["--- FAIL: TestFold (0.02s)", *PROGRESS, ">     --- FAIL: TestFold/empty (0.00s)"],
    ],
)
def test_the_first_failed_test_goes_before_a_summary(lines):
    marked = next(number for number, line in enumerate(lines, 1) if line.startswith("> "))
    finding = find(*(line.removeprefix("> ") for line in lines))
    assert (finding.cause.line, finding.failure) == (marked, "test-failure")


def test_a_tests_name_is_quoted_above_its_error():
    lines = ["StackTest > folds() FAILED", "java.lang.IllegalStateException: the ring is closed"]
    assert find(*lines).cause.text.splitlines() == lines


def test_source_in_a_formatters_diff_is_not_an_error():
    diff = ["@@ -1,2 +1,2 @@", "-  // fatal error: papi.h: No such file or directory", "+// ok"]
    finding = find("Diff in src/main.rs:1:", *diff)
    assert (finding.cause.line, finding.cause.check, finding.failure) == (1, "rustfmt", None)


def test_the_error_under_a_tests_name_is_quoted_as_a_test_failure():
    finding = find(
        "FAIL: test_fold (tests.StackTest)",
        "Traceback (most recent call last):",
        '  File "tests.py", line 9, in test_fold',
        "    self.assertEqual(rows, 2)",
        "AssertionError: 1 != 2",
    )
    assert (finding.cause.line, finding.failure) == (5, "test-failure")
    assert finding.cause.text.splitlines()[0].strip() == 'File "tests.py", line 9, in test_fold'


def test_a_heading_is_quoted_with_the_line_that_gives_the_type():
    block = ["CMake Error at CMakeLists.txt:7 (message):", "  Could NOT find Vulkan (missing: Vulkan_LIBRARY)"]
    finding = find(*block, "-- Configuring incomplete, errors occurred!")
    assert (finding.failure, finding.cause.text) == ("missing-dependency", "\n".join(block))
    assert {hit.line for hit in finding.hits} == {1, 2}


def test_the_quote_keeps_the_tools_spelling_and_at_most_six_lines():
    finding = find("#8 1.5 \x1b[1mring.c:3:1: error: expected ‘;’", *["#8 1.5     3 | int rate"] * 9)
    assert finding.cause.text.splitlines() == ["ring.c:3:1: error: expected ‘;’", *["    3 | int rate"] * 5]


def test_on_one_line_weight_comes_first_and_then_the_more_specific_rule_in_any_order():
    rules = [
        Rule(id="light", pattern="the ring is closed for good", weight="error"),
        Rule(id="broad", pattern="closed"),
        Rule(id="narrow", pattern="ring is closed"),
    ]
    for order in (rules, rules[::-1]):
        finding = find("the ring is closed for good", rules=RuleSet(order))
        assert [hit.rule.id for hit in finding.hits] == ["narrow", "broad", "light"]


def test_a_projects_rule_comes_before_a_general_one():
    rules = RuleSet([Rule(id="ours", pattern="papi", type="source-fetch"), *GENERAL])
    assert find("a.c:1:10: fatal error: papi.h: No such file or directory", rules=rules).failure == "source-fetch"


def test_conditions_decide_whether_a_rule_hits_or_hides():
    on_linux = Conditions(os=("linux",))
    rules = RuleSet([Rule(id="a", pattern="oops"), Rule(id="b", pattern="oops", weight="harmless", when=on_linux)])
    scan = scan_text("oops", rules)
    assert choose(scan, lambda rule: True) is None
    assert choose(scan, lambda rule: rule.when != on_linux).cause.rule == "a"


def test_an_excerpt_may_give_the_verdict_above_the_error():
    assert cause_of("Error: Process completed with exit code 1.", "", COMPILE_ERROR) == COMPILE_ERROR


def test_a_quote_ends_where_the_runner_speaks():
    summary = "======= 1 failed, 41 passed in 71.85s ========"
    lines = ("##[group]Run pytest", summary, "##[error]Process completed with exit code 1.", "Post job cleanup.")
    assert find(*lines).cause.text == summary


@pytest.mark.parametrize(
    ("line", "failure"),
    [
        ("RuntimeError: Python 3.6 or later is required", "driver-mismatch"),
        ("start: NVML_ERROR_NO_PERMISSION", "permission"),
        ("RuntimeError: the ring is closed", "crash"),
    ],
)
def test_a_general_error_form_yields_its_type_to_the_reason(line, failure):
    assert find(line).failure == failure


@pytest.mark.parametrize(
    ("line", "specific"),
    [
        ("CMake Error at cmake/Modules/MacroUtilities.cmake:328", False),
        ("TypeError: 'NoneType' object is not callable", False),
        ("OSError: [Errno 22] Invalid argument", False),
        ("AttributeError: 'Session' object has no attribute 'ring'", True),
    ],
)
def test_what_any_fault_could_print_links_no_reports(line, specific):
    assert find(line).cause.specific == specific


def test_an_info_line_does_not_explain_a_failed_assertion():
    info = "[INFO] libfold.so: cannot open shared object file, using the slow path"
    assert "3 == 4" in cause_of(info, "FAILED tests/test_fold.py::test_count - AssertionError: assert 3 == 4")


def test_an_error_from_before_a_package_was_installed_yields_to_the_next():
    first, second = (f"fold.c:1:10: fatal error: {name}: No such file or directory" for name in ("libelf.h", "dwarf.h"))
    assert cause_of(first, "Setting up libelf-dev:amd64 (0.188-2.1) ...", second) == second


DENIED = "perf_event_open failed: Permission denied"


@pytest.mark.parametrize(
    "between", ["test_noperm: PASS", "[       OK ] Perf.Denied (0 ms)", "Test project /work/build"]
)
def test_an_error_from_before_a_passed_test_did_not_fail_the_next(between):
    assert cause_of(DENIED, between, "test_sort: FAIL") == "test_sort: FAIL"
    assert cause_of(between, DENIED, "test_sort: FAIL") == DENIED


def test_a_warning_in_a_tests_output_yields_to_its_assertion():
    warning = "WARNING: no GPU support: libcuda.so.1: cannot open shared object file: No such file or directory"
    assert "assert" in cause_of("E       assert 2 == 3", warning, "FAILED tests/test_a.py::test_frames")


@pytest.mark.parametrize("layout", ["\n\nCaused by:\n    {}", "\nReason: {}"])
def test_the_reason_under_an_error_belongs_to_it(layout):
    one, other = (find("Error: failed to start" + layout.format(why)).cause for why in ("it is locked", "it is full"))
    assert "it is locked" in one.text and one.signature != other.signature


def test_a_message_behind_a_caret_is_quoted_with_its_place():
    lines = ("In run.sh line 8:", "rm -rf $dir/*", "       ^--^ SC2086 (info): Double quote to prevent globbing.")
    assert find(*lines).cause.text == "\n".join(lines)


def test_a_missing_library_explains_a_failed_test_though_another_passed_meanwhile():
    error = "./prof: error while loading shared libraries: libdw.so.1: cannot open shared object file"
    assert cause_of(error, "PASS: help.sh", "FAIL: record.sh") == error
