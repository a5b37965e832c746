"""Everything that a log shows to be missing, so that one reply can name it all."""

from collections.abc import Iterator
from itertools import takewhile

from msgspec.structs import replace

from bot.logs.hits import Hit
from bot.logs.lines import indent, plain_quotes
from bot.logs.ranking import CLOSE_BY, is_warning
from bot.settings.patterns import captures, listed_groups, occurs

_BULLETS = " \t-*"
_CHECK = r"^\W*[Cc]hecking "
_FAILED_CHECK = _CHECK + r"(?:for )?(?:\w+ in )?(?P<sought>.*?) ?\.\.\. *(?:\(cached\) )?\W?(?i:no|not found)\W?$"


def with_all_missing(error: list[Hit], hits: list[Hit]) -> Iterator[Hit]:
    """The hits of one error, the log's other missing dependencies, and the checks that failed just above the error.

    A list gives a hit for each item.
    """
    others = (hit for hit in hits if _names_a_requirement(hit, error[0]) and hit not in error)
    for hit in (*error, *others, *_failed_checks_above(error, hits)):
        yield from _items(hit) or [hit]


def _names_a_requirement(hit: Hit, cause: Hit) -> bool:
    # Another error's own advice would crowd out the advice for the cause.
    has_other_advice = hit.rule.fixes and hit.rule is not cause.rule
    if hit.rule.type != "missing-dependency" or has_other_advice or is_warning(hit):
        return False
    if hit.rule.weight == "symptom" and "complaint" in hit.captures:
        return cause.rule.weight == "symptom" and abs(hit.line - cause.line) <= CLOSE_BY
    return hit.rule.weight != "hint" or 0 < hit.line - cause.line <= CLOSE_BY


def _failed_checks_above(error: list[Hit], hits: list[Hit]) -> list[Hit]:
    hints = {hit.line: hit for hit in hits if hit.rule.weight == "hint" and hit.rule.type == "missing-dependency"}
    upwards = range(min(hit.line for hit in error) - 1, 0, -1)
    return [hints[line] for line in takewhile(hints.__contains__, upwards)][::-1]


def _whole_complaint(hit: Hit) -> Hit:
    """CMake wraps a sentence over several lines. Autoconf's last check often says more than its error does."""

    def is_same_paragraph(line: str) -> bool:
        return bool(line) and indent(line) == indent(hit.written) > 0

    above = list(takewhile(is_same_paragraph, reversed(hit.before)))[::-1]
    paragraph = " ".join((*above, hit.text, *takewhile(is_same_paragraph, hit.after)))
    if paragraph.endswith(":"):
        listed = takewhile(lambda line: indent(line) > indent(hit.written), filter(None, hit.after))
        paragraph += "".join(f". Missing {line.lstrip(_BULLETS)}" for line in listed)
    last_check = next((line for line in reversed((*hit.before, hit.text)) if occurs(_CHECK, line)), "")
    return replace(hit, item=captures(_FAILED_CHECK, last_check) | {"complaint": plain_quotes(paragraph)})


def _items(hit: Hit) -> list[Hit]:
    if "complaint" in hit.captures:
        return [_whole_complaint(hit)]
    if not hit.rule.items:
        return []
    message = plain_quotes("\n".join((hit.text, *hit.after)))
    return [replace(hit, item=item) for item in listed_groups(hit.rule.items, captures(hit.pattern, message))]
