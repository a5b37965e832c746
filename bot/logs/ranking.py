"""Tells the cause from its echoes, and from errors that the job outlived."""

from collections.abc import Iterable
from math import inf

from bot.logs.hits import Hit, Scan, Step
from bot.logs.lines import indent, is_caret
from bot.logs.rules import WEIGHTS
from bot.settings.knowledge import Rule
from bot.settings.patterns import captures, occurs

# Hits further apart than this many lines are taken for separate events.
EVENT_GAP = 30
CLOSE_BY = 8
# A job that wrote this many more lines did not die of an error, unless that error's kind says otherwise.
OUTLIVED_AFTER = 300
# A crash this many lines after an error is another matter.
RAN_ON_FOR = 20
_WARNING = r"^(?:[\w./-]+(?::\d+)*: )?(?:CMake (?:Deprecation )?)?(?i:warning)\b|\.py:\d+: \w+Warning: "
# The first level that a line names, among a logger's time, thread and module.
_LOG_LEVEL = (
    r"^(?:[^'\"]{0,100}?(?:[\[(<|]-? ?|[\d\]] +|\d:| - ))??"
    r"(?P<level>INFO|DEBUG|TRACE|WARN|WARNING|ERROR|FATAL|CRITICAL)[\])>|: ]",
    r"""(?:^\W?|\[|\blevel=|"level": ?")(?P<level>info|debug|trace|warn|warning|error|fatal)(?:[\]:"]| msg)""",
    r"^(?P<level>[IWEF])\d{4} \d\d:",
)
_DIFF = r"^@@ .* @@|^[+-](?:[^+-]|$)"
_NUMBERED_SOURCE = r"^\d* +[|+-] "
_ASSERTION = (
    r"(?i)assert\w*(?: ?error| fail|.* failed)|\bexpected\b.*\b(?:but|got|actual|to (?:be|equal))\b",
    r"^E +assert ",
)
_TESTS_START = r"= test session starts =|^Test project /"
_TEST_PASSED = r"(?:[:.\]] *|^\W*)(?:PASS(?:ED)?|Passed|OK|ok)\b(?: *\]|:? \S|\W*$| +[\d(])"
# Tests seldom provoke these. A parallel runner can print one above the name of another test.
_FAULTS_OF_THE_MACHINE = ("missing-dependency", "library-load", "driver-mismatch", "resource-exhausted")
# A file that the build itself was to make. Linkers and make name it by a relative path, or as an object file.
_LACKS_PRODUCT = (
    r"LNK1(?:104|181)\b",
    r"(?:cannot find|no such file or directory:|No rule to make target) \W?(?:[^/\s]\S*\.(?:a|so)|\S+\.(?:o|obj))\b",
    r"\.(?:o|obj|a)\W?: (?:No such file|linker input file not found)",
)
# Parallel builds, test runners and configure scripts go on after a fatal error; a download or a script does not.
_REPORTED_AT_THE_END = ("compile-error", "link-error", "test-failure", "configure-error")


def rank(hit: Hit) -> tuple[int, int]:
    return WEIGHTS.index(hit.rule.weight), hit.line


def is_general_sign(rule: Rule) -> bool:
    return rule.weight in ("symptom", "hint") and not (rule.type or rule.fixes or rule.check)


def is_verdict(hit: Hit) -> bool:
    return hit.rule.type == "test-failure"


def is_warning(hit: Hit) -> bool:
    """Whether the line, or the heading that it is indented under, calls itself a warning."""
    depth = indent(hit.written)
    heading = next((line for line in reversed(hit.before) if line and indent(line) < depth), "")
    return occurs(_WARNING, hit.text) or (heading.endswith(":") and occurs(_WARNING, heading))


def in_step(hits: list[Hit], step: Step | None) -> list[Hit]:
    if step is None:
        return hits
    inside = [hit for hit in hits if step.first <= hit.line <= step.last]
    return hits if not step.failed and points_back(inside) else inside


def points_back(last_step: Iterable[Hit]) -> bool:
    """A step with nothing but an echo may speak of an earlier step whose failure went unmarked."""
    return {hit.rule.weight for hit in last_step} - {"hint"} == {"echo"}


def best_of(hits: list[Hit], scan: Scan) -> Hit | None:
    """The first of the heaviest hits, with exceptions for what a job can outlive."""
    failures = _without_quoted_source(_without_info(_failures(hits)))
    failures = _without_passing_tests(_without_finished_stages(failures, scan.successes))
    failures = _without_follow_on_errors(_without_outlived_warnings(failures))
    failures = _without_what_ran_on(failures)
    if scan.step and scan.step.failed:
        failures = [hit for hit in failures if not _step_went_on(hit, scan.step, failures)]
    first = min(failures, key=rank, default=None)
    if first is None or first.rule.weight == "cause":
        return first
    peers = [hit for hit in failures if hit.rule.weight == first.rule.weight]
    if first.rule.weight == "error":
        return _detail_of(next(hit for hit in peers if not _outlived(hit, peers[-1].line, failures)), failures)
    if verdicts := [hit for hit in peers if is_verdict(hit)]:
        return _first_failed_test(verdicts, failures)
    if checks := [hit for hit in peers if hit.rule.check]:
        return checks[0]
    first = _start_of_last_burst(peers)
    return (_hint_before(first, hits) or first) if first.rule.weight == "echo" else first


def _lines_of_echoes(hits: list[Hit]) -> set[int]:
    return {hit.line for hit in hits if hit.rule.weight == "echo"}


def _failures(hits: list[Hit]) -> list[Hit]:
    """An echo often looks like an error; a rule that knows it for an echo overrules the general signs."""
    echoes = _lines_of_echoes(hits)
    return [hit for hit in hits if hit.rule.weight != "hint" and not (hit.line in echoes and is_general_sign(hit.rule))]


def _is_info(hit: Hit) -> bool:
    if hit.rule.weight == "echo" or not occurs(_LOG_LEVEL, hit.text):
        return False
    level = next((found["level"] for form in _LOG_LEVEL if (found := captures(form, hit.text))), "")
    return level.lower() in ("info", "debug", "trace", "i")


def _without_info(hits: list[Hit]) -> list[Hit]:
    """What a logger files under INFO or DEBUG counts only where it explains a failure beside it."""
    # Some build tools put INFO before every line, a failed test's included.
    info_lines = {hit.line for hit in hits if _is_info(hit)} - {hit.line for hit in hits if is_verdict(hit)}
    others = [hit for hit in hits if hit.line not in info_lines]
    if not others:
        return [hit for hit in hits if hit.rule.weight == "cause"]
    if any(occurs(_ASSERTION, hit.text) for hit in others):
        return others
    unexplained = all(hit.rule.weight == "echo" for hit in others)

    def explains(hit: Hit) -> bool:
        is_beside = any(abs(other.line - hit.line) <= CLOSE_BY for other in others)
        return is_beside and (unexplained or hit.rule.weight == "cause")

    return [hit for hit in hits if hit.line not in info_lines or explains(hit)]


def _without_quoted_source(hits: list[Hit]) -> list[Hit]:
    """A formatter or linter shows the source that it dislikes, error messages and all."""
    check = next((hit for hit in hits if hit.rule.check), None)

    def is_source(hit: Hit) -> bool:
        in_diff = hit.written.startswith(("+", "-", " ")) and any(occurs(_DIFF, line) for line in hit.before)
        return in_diff or occurs(_NUMBERED_SOURCE, hit.text) or (bool(hit.after) and is_caret(hit.after[0]))

    return [hit for hit in hits if not check or hit.line <= check.line or hit.rule.check or not is_source(hit)]


def _without_finished_stages(hits: list[Hit], successes: Iterable[int]) -> list[Hit]:
    """An error in a stage that then succeeded yields to a later one. Failed tests and checks stay failed."""
    clear = [hit for hit in hits if hit.rule.weight != "echo" and not hit.rule.generic]
    if not clear:
        return hits
    reports = [hit.line - EVENT_GAP for hit in hits if is_verdict(hit) or hit.rule.check]
    finished = max((line for line in successes if line < clear[-1].line), default=0)
    return [hit for hit in hits if hit.line >= min([finished, *reports])]


def _stopped_a_build(hit: Hit, verdict: Hit, hits: list[Hit]) -> bool:
    """Only the build tool's echo tells a broken build from a test that prints a compiler's error."""
    rule = hit.rule
    can_stop = rule.type in ("compile-error", "link-error") or (rule.weight == "cause" and rule.phase == "build")
    until = min(verdict.line, hit.line + OUTLIVED_AFTER)
    return can_stop and any(hit.line < line < until for line in _lines_of_echoes(hits))


def _is_of_an_earlier_test(hit: Hit, verdict: Hit) -> bool:
    """Or of what ran before the tests."""
    between = "\n".join(hit.after[: max(0, verdict.line - hit.line - 1)])
    has_passed = hit.rule.type not in _FAULTS_OF_THE_MACHINE and occurs(_TEST_PASSED, between)
    return has_passed or occurs(_TESTS_START, between)


def _without_passing_tests(hits: list[Hit]) -> list[Hit]:
    """Tests provoke errors on purpose. Once a runner names what failed, only errors close to that count."""
    verdicts = [hit for hit in hits if is_verdict(hit)]
    if not verdicts:
        return hits
    named = any(verdict.rule.weight == "error" for verdict in verdicts)
    only_counted = all(verdict.rule.generic for verdict in verdicts)

    is_asserted = any(occurs(_ASSERTION, hit.text) for hit in hits)

    def counts(hit: Hit) -> bool:
        if _stopped_a_build(hit, verdicts[0], hits) or (only_counted and occurs(_ASSERTION, hit.text)):
            return True
        if (not only_counted and _is_of_an_earlier_test(hit, verdicts[0])) or (is_asserted and is_warning(hit)):
            return False
        lead = CLOSE_BY if named and hit.rule.weight != "cause" else EVENT_GAP
        return any(-lead <= hit.line - verdict.line <= EVENT_GAP for verdict in verdicts)

    return list(filter(counts, hits))


def _without_outlived_warnings(hits: list[Hit]) -> list[Hit]:
    """A warning may explain a later failure, but not one whose own message names the cause."""

    def speaks_for_itself(hit: Hit) -> bool:
        rule = hit.rule
        return (rule.weight == "cause" and rule.phase == "build") or (rule.weight == "error" and rule.type == "crash")

    causes = filter(speaks_for_itself, reversed(hits))
    last_cause = next((hit.line for hit in causes if not is_warning(hit)), 0)
    return [hit for hit in hits if hit.line >= last_cause or not is_warning(hit)]


def _without_follow_on_errors(hits: list[Hit]) -> list[Hit]:
    """What failed to compile or link is then missing for the steps that need it."""
    broken_at = next((hit.line for hit in hits if hit.rule.type in ("compile-error", "link-error")), inf)
    return [hit for hit in hits if hit.line <= broken_at or not occurs(_LACKS_PRODUCT, hit.text)]


def _without_what_ran_on(hits: list[Hit]) -> list[Hit]:
    """A program that complains, runs on and then crashes has not died of the complaint."""
    first = min(hits, key=rank, default=None)
    if first is None or first.rule.type == "crash" or any(is_verdict(h) or h.rule.phase == "build" for h in hits):
        return hits
    ran_until = max(hit.line for hit in hits if hit.rule is first.rule) + RAN_ON_FOR
    if any(hit.rule.type == "crash" and hit.line > ran_until for hit in hits):
        return [hit for hit in hits if hit.line > ran_until - CLOSE_BY]
    return hits


def _outlived(hit: Hit, line: int, failures: list[Hit]) -> bool:
    """Whether the job went on from the hit to that line, as it would not after a fatal error of that kind."""
    if line - hit.line <= OUTLIVED_AFTER or hit.rule.type in (*_REPORTED_AT_THE_END, None):
        return False
    return not any(0 < echo - hit.line <= EVENT_GAP for echo in _lines_of_echoes(failures))


def _step_went_on(hit: Hit, step: Step, failures: list[Hit]) -> bool:
    """A step that fails ends soon after, unless it dumps its stacks, or a build or test runner holds the error back."""
    if hit.rule.type in ("crash", "hang", "resource-exhausted") or not _outlived(hit, step.last, failures):
        return False
    close = (other for other in failures if abs(other.line - hit.line) <= EVENT_GAP)
    return not any(other.rule.type in _REPORTED_AT_THE_END or other.rule.weight == "echo" for other in close)


def _first_failed_test(verdicts: list[Hit], failures: list[Hit]) -> Hit:
    """A count of failed tests is the cause only if nothing above it or under it says more."""
    verdict = min(verdicts, key=lambda hit: hit.rule.generic)
    detail = _detail_of(verdict, failures)
    if detail is not verdict or not verdict.rule.generic:
        return detail
    above = [hit for hit in failures if hit.line < verdict.line and hit.rule.weight != "echo"]
    assertions = [hit for hit in above if occurs(_ASSERTION, hit.text)]
    return next(iter(assertions or above), verdict)


def _detail_of(hit: Hit, failures: list[Hit]) -> Hit:
    """A runner names the test or check first. The error or the subtest under that name says more."""
    if not _is_name(hit):
        return hit
    names = {other.line for other in failures if _is_name(other)}
    for other in failures:
        if other.line > hit.line and other.rule.weight != "echo":
            if _is_subtest(other, hit):
                return _detail_of(other, failures)
            if other.line in names:
                break
            if other.line - hit.line <= (EVENT_GAP if other.rule.weight == "error" else CLOSE_BY):
                return other if is_verdict(hit) or other.rule.weight == "error" else hit
    return hit


def _is_subtest(hit: Hit, test: Hit) -> bool:
    return hit.rule is test.rule and hit.rule.weight == "error" and indent(hit.written) > indent(test.written)


def _is_name(hit: Hit) -> bool:
    return is_verdict(hit) or bool(hit.rule.check and "check" in hit.captures)


def _start_of_last_burst(hits: list[Hit]) -> Hit:
    """A program outlives many a vague complaint, so only the last run of them counts."""
    start = hits[-1].line
    for hit in reversed(hits):
        if start - hit.line <= EVENT_GAP:
            start = hit.line
    return next(hit for hit in hits if hit.line == start)


def _hint_before(echo: Hit, hits: list[Hit]) -> Hit | None:
    echoes = _lines_of_echoes(hits)
    signs = [hit for hit in hits if is_general_sign(hit.rule) and hit.line < echo.line and hit.line not in echoes]
    return _start_of_last_burst(signs) if signs and echo.line - signs[-1].line <= 2 * CLOSE_BY else None
