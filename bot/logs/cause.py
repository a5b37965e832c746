"""From a log's hits to one finding."""

from collections.abc import Callable
from math import inf

from msgspec import Struct

from bot.logs.error_signature import signature
from bot.logs.hits import Hit, Scan
from bot.logs.lines import plain_quotes
from bot.logs.messages import last_words_before, message_of
from bot.logs.missing import with_all_missing
from bot.logs.probes import without_pasted_probes
from bot.logs.ranking import EVENT_GAP, best_of, in_step, is_general_sign, is_verdict, rank
from bot.settings.knowledge import FailurePhase, FailureType, Rule, Weight
from bot.settings.patterns import occurs

# The less a rule knows about a message, the more the message itself must say to identify a fault.
SPECIFIC_FROM_LENGTH = {"cause": 10, "error": 25, "symptom": 40}
# A heading without its message, and what a language or the system says of any fault.
_UNREVEALING = (
    r"CMake Error (?:at|in) \S+(?: \(\w+\))?$",
    r"^\w+Error: (?:\[Errno \d*\] [\w ]+|'NoneType' object is not \w+|\w+ index out of range|\w* ?division by zero)$",
    r"^does not contain a CMakeLists|syntax error ?: '\W+'$",
    r"^error: [a-z ]+ \[-W[\w=,-]+\]$",
)
# An exception or a tool's general error form yields its type to the reason that it gives.
CATCH_ALL = ("crash", "runtime-error", "configure-error")
REASONS = (
    "missing-dependency",
    "source-fetch",
    "permission",
    "unsupported-hardware",
    "driver-mismatch",
    "library-load",
)
USUAL_PHASE: dict[FailureType | None, FailurePhase | None] = {
    "missing-dependency": "build",
    "source-fetch": "build",
    "toolchain-version": "build",
    "configure-error": "build",
    "compile-error": "build",
    "link-error": "build",
    "test-failure": "build",
    "resource-exhausted": None,
    None: None,
}


class Cause(Struct, frozen=True, kw_only=True):
    line: int  # from 1, within its log or post body; 0 in a title
    text: str  # at most 6 lines
    rule: str | None  # None when found by general signs
    signature: str  # the error without paths, line numbers and addresses
    specific: bool  # whether two reports with this signature very likely share their fault
    check: str | None = None  # the formatter or linter that failed
    post: str | None = None  # the id of the post that holds or links it
    attachment: str | None = None
    buried: bool = False  # in an attachment or deep in long output, and its author has not pointed it out
    from_picture: bool = False


class LogError(Struct, frozen=True, kw_only=True):
    cause: Cause
    failure: FailureType | None
    phase: FailurePhase | None  # None where the log does not tell
    weight: Weight
    hits: tuple[Hit, ...]  # all that belong to this error, best first; then whatever else is missing


def choose(scan: Scan, applies: Callable[[Rule], bool]) -> LogError | None:
    """`applies` says whether a rule's `when` holds."""
    rules = {hit.rule.id: hit.rule for hit in scan.hits}
    allowed = {name for name, rule in rules.items() if applies(rule)}
    hits = [hit for hit in scan.hits if hit.rule.id in allowed]
    hidden = {hit.line for hit in hits if hit.rule.weight == "harmless"}
    hits = in_step([hit for hit in hits if hit.line not in hidden], scan.step)
    hits = without_pasted_probes(hits, scan.sample)
    best = best_of(hits, scan)
    if best is None:
        return None

    message, weight = message_of(best, hits), best.rule.weight
    same_error = sorted(
        (hit for hit in hits if hit.line in message.lines), key=lambda hit: (hit is not best, rank(hit))
    )
    rule = None if is_general_sign(best.rule) else best.rule.id
    if weight == "hint":
        weight = "symptom"
    elif weight == "echo" and scan.step and scan.step.failed and (last_words := last_words_before(best)):
        message, weight, rule = last_words, "symptom", None

    telling = _telling(best, same_error, hits)
    failure = next((rule.type for rule in telling if rule.type), None)
    mark = signature(plain_quotes(message.gist))
    cause = Cause(
        line=message.line,
        text=message.quote,
        rule=rule,
        signature=mark,
        specific=_identifies(mark, best.rule),
        check=_check_name(best, hits) if rule else None,
        from_picture=scan.from_picture,
    )
    phase = _phase(failure, telling, best, hits)
    if failure == "missing-dependency":
        same_error = list(with_all_missing(same_error, hits if phase == "build" else []))
        # A module or program can be missing at any time, so that alone does not point to a build.
        phase = phase if any(hit.rule.phase for hit in scan.hits) else None
    elif cause.check:
        same_error = [*(hit for hit in hits if _tells_how_to_pass(hit) and hit not in same_error), *same_error]
    return LogError(cause=cause, failure=failure, phase=phase, weight=weight, hits=tuple(same_error))


def _check_name(best: Hit, hits: list[Hit]) -> str | None:
    """A runner of many checks names each one above its output."""
    if not best.rule.check:
        return None
    above = (hit for hit in reversed(hits) if hit.rule.check and hit.line <= best.line)
    return next(filter(None, (hit.captures.get("check") for hit in above)), best.rule.check)


def _tells_how_to_pass(hit: Hit) -> bool:
    """A check says this in its summary, far from the first thing that it found."""
    return bool(hit.rule.check and hit.rule.fixes) and hit.rule.weight in ("symptom", "hint")


def _identifies(mark: str, rule: Rule) -> bool:
    """Whether two reports with this signature have the same fault."""
    is_long = len(mark) >= SPECIFIC_FROM_LENGTH.get(rule.weight, inf)
    return is_long and not rule.generic and not occurs(_UNREVEALING, mark)


def _telling(best: Hit, same_error: list[Hit], hits: list[Hit]) -> list[Rule]:
    """The rules that may give the type, in order."""
    rules = [hit.rule for hit in same_error if hit is best or hit.rule.weight != "hint"]
    if best.rule.weight == "cause":
        return rules
    # A formatter borrows a compiler's form of message, though the source compiles.
    if best.rule.check and best.rule.fixes:
        return [best.rule]
    if best.rule.type in CATCH_ALL:
        rules.sort(key=lambda rule: rule.weight != "error" or rule.type not in REASONS)
    close = [hit for hit in hits if abs(hit.line - best.line) <= EVENT_GAP]
    # An exception or a panic is how most tests fail, and what follows a test's name is that test's output.
    raised = best.rule.type in (None, "crash", "runtime-error")
    verdicts = [hit for hit in hits if raised or hit.line < best.line]
    rules = [*(hit.rule for hit in verdicts if is_verdict(hit)), *rules]
    if is_general_sign(best.rule):
        rules += [hit.rule for hit in close if hit.line > best.line and hit.rule.weight == "symptom"]
    return rules


def _phase(failure: FailureType | None, telling: list[Rule], best: Hit, hits: list[Hit]) -> FailurePhase | None:
    """An error that a build tool echoes belongs to the build, unless its rule knows better."""
    echoes = [hit.rule for hit in hits if hit.rule.weight == "echo" and hit.line >= best.line]
    return next((rule.phase for rule in (*telling, *echoes) if rule.phase), USUAL_PHASE.get(failure, "run"))
