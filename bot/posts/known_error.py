"""The best error that the rules find in one post: in its output, in an attachment, or quoted in a sentence."""

from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum

import re2
from msgspec import Struct
from msgspec.structs import replace

from bot.logs.cause import LogError, choose
from bot.logs.hits import NEAR_LINES, Scan
from bot.logs.rules import WEIGHTS, RuleSet
from bot.logs.scanner import scan_text
from bot.posts.line_shapes import shapes
from bot.posts.markdown import PostLine
from bot.posts.post import Attachment
from bot.posts.text import PostText, Voice
from bot.posts.words import split_sentences
from bot.settings.knowledge import Rule
from bot.settings.patterns import occurs

_QUOTED = re2.compile(r'`+([^`]+)`+|"([^"]+)(?:"|$)|“([^”]+)”|(?:^|\s)\'(\S[^\']+ [^\']+)\'(?:$|[\s.,])')
_QUOTE_MARKS = frozenset("`\"“'")
_LONGEST_QUOTED_LINE = 400
_ERRORS = ("cause", "error", "symptom")
_AFTER_LEAD_IN = re2.compile(r'(?i)(?:\w: +|\b(?:get|got|getting|gives(?: me)?|says|with|error) +)["`]?(\S.*)')


class Strength(IntEnum):
    ECHO = 1  # says only that something failed
    WEAK = 2
    REAL = 3


class KnownError(Struct, frozen=True):
    error: LogError
    strength: Strength
    in_words: bool = False  # quoted in a sentence or the title, so what stood around it is unknown
    last_line: int = 0  # where its rule matches for the last time
    later: tuple[Rule, ...] = ()  # the errors that come well after that


def scan_output(post: PostText, rules: RuleSet) -> Scan:
    """Line numbers are those of the body. A line that may be the author's own counts only for a particular rule."""
    lines = post.lines(Voice.COMMAND, Voice.PRINTED, Voice.FRAGMENT, Voice.SENTENCE)
    by_number = {line.number: line.text for line in lines}
    doubtful = {line.number for line in post.lines(Voice.SENTENCE)}
    scan = scan_text("\n".join(by_number.get(number, "") for number in range(1, max(by_number, default=0) + 1)), rules)
    return replace(scan, hits=tuple(hit for hit in scan.hits if hit.line not in doubtful or _is_particular(hit.rule)))


def known_error(
    post: PostText, output: Scan, attachments: Iterable[Attachment], rules: RuleSet, applies: Callable[[Rule], bool]
) -> KnownError | None:
    found = []
    if error := choose(output, applies):
        found.append(_weighed(error, output))
    for attachment in attachments:
        if error := choose(attachment.scan, applies):
            found.append(_weighed(error, attachment.scan, attachment=attachment.name))
    if not any(known.strength == Strength.REAL for known in found):
        found += _in_words(post, rules, applies)
    return min(found, key=_rank, default=None)


def quotations(text: str) -> Iterator[tuple[int, str]]:
    """Each passage of several words in quotes or backticks, and where it starts."""
    for found in () if _QUOTE_MARKS.isdisjoint(text) else _QUOTED.finditer(text):
        if " " in (passage := "".join(found.groups("")).strip()):
            yield found.start(), passage


def line_or_piece(line: PostLine, piece: str) -> str:
    """Where a message starts and ends within a sentence is a guess, so all of the line is quoted if it is short."""
    return line.text.strip() if len(line.text) <= _LONGEST_QUOTED_LINE else piece


def _rank(known: KnownError) -> tuple[int, bool, int]:
    return -known.strength, known.in_words, WEIGHTS.index(known.error.weight)


def _weighed(error: LogError, scan: Scan, **place: object) -> KnownError:
    if error.weight == "echo" or _gives_no_reason(error, scan):
        strength = Strength.ECHO
    else:
        strength = Strength.WEAK if error.weight == "symptom" or error.cause.rule is None else Strength.REAL
    rule = error.hits[0].rule
    last_line = max(hit.line for hit in scan.hits if hit.rule is rule)
    later = tuple(hit.rule for hit in scan.hits if hit.line > last_line + NEAR_LINES and hit.rule.weight in _ERRORS)
    return KnownError(replace(error, cause=replace(error.cause, **place)), strength, last_line=last_line, later=later)


def _gives_no_reason(error: LogError, scan: Scan) -> bool:
    """Whether the line says only that a program died or a build step failed, with nothing on where or why."""
    known, line = shapes(), error.hits[0].text
    if error.failure == "crash":
        return occurs(known.bare_crash, line) and not occurs(known.frame, scan.sample)
    return not error.cause.rule and occurs(known.bare_failure, line) and occurs(known.build_output, scan.sample)


def _is_particular(rule: Rule) -> bool:
    """Whether its pattern is too particular to match a person's sentence by chance."""
    if rule.weight == "cause":
        return not rule.generic or rule.type not in ("crash", "hang")
    return rule.weight in ("hint", "harmless") or (rule.weight != "echo" and rule.type is not None and not rule.generic)


def _in_words(post: PostText, rules: RuleSet, applies: Callable[[Rule], bool]) -> Iterator[KnownError]:
    lines = [*post.spoken, PostLine(0, post.title, "text")]
    lines = [line for line in lines if " " in line.text and not occurs(shapes().hearsay, line.text)]
    quoted = [(line, text) for line in lines for _, text in quotations(line.text)]
    quoted += [(line, line.text) for line in lines if not line.number and occurs(shapes().message, line.text)]
    sentences = [(line, text) for line in lines for text in split_sentences(line.text)]
    # After its lead-in, a message can match a pattern that is tied to the start of a line.
    led_in = [(line, found[1]) for line, text in sentences if (found := _AFTER_LEAD_IN.search(text))]
    for pieces, accepts in (
        (quoted, applies),
        (led_in, lambda rule: (_is_particular(rule) or rule.weight == "error") and applies(rule)),
        (sentences, lambda rule: _is_particular(rule) and applies(rule)),
    ):
        if pieces and (error := choose(scan := scan_text("\n".join(text for _, text in pieces), rules), accepts)):
            line, piece = pieces[error.cause.line - 1]
            yield replace(_weighed(error, scan, line=line.number, text=line_or_piece(line, piece)), in_words=True)
