"""Which literal text a pattern needs. One pass for those literals spares most lines the patterns.

Working this out for all the shipped patterns takes longer than a diagnosis, so the answers ship too. Each is filed
under a digest of its pattern, so a new or changed pattern is never given an old answer; it is worked out when needed.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache
from hashlib import blake2b
from typing import NamedTuple

import msgspec

from bot.settings.layers import CONFIG_DIR

PREPARED_FILE = CONFIG_DIR / "rule-literals.json"
MOST_VARIANTS = 64
DEEPEST_GROUP = 50
LONGEST_PATTERN = 2000
LONGEST_LITERAL = 16
# Literals that are this rare gain nothing from growing longer and more numerous.
RARE_ENOUGH = 2.0**-22

_TOKEN = re.compile(
    r"""(?P<text>[^\\\[(){|*+?.^$'](?:[ -"%&,/-9:->@-Z_-z-](?![*+?{]))*+)
      | \\(?P<escaped>[ -&(-/:-@\[-`{-~])
      | (?P<repeat>[*+?]|\{\d+,?\d*\})\??
      | (?P<end>\$)
      | (?P<empty>\^|\\[bBAz]|\(\?[-imsU]*\))
      | (?P<open>\((?:\?[-imsU]*:|\?P?<\w+>)?)
      | (?P<close>\))
      | (?P<bar>\|)
      | \[(?P<choice>[^\\\[\]^'-]{1,9})\]
      | (?P<unknown>\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*+\] | \\[pPx]\{[^}]*\} | \\x.. | \\[pP]. | \\\d+ | \\?.)""",
    re.VERBOSE | re.DOTALL,
)
# Logs that succeed are full of these, so each tells no more than two letters do.
_COMMON = re.compile(
    r"[Tt]ests?|[Ee]rror|[Ww]arning|[Pp]ackage|found|[Ff]ile|[Bb]uild|onfigure|module|\.py|java\.lang\.|Exception| +"
)

Strings = frozenset[str]
_EMPTY: Strings = frozenset({""})


class RequiredText(NamedTuple):
    """What all matches of a part of a pattern have in common."""

    inside: Strings  # each holds one of these,
    also: Strings  # and one of these,
    starts: Strings  # starts with one of these
    ends: Strings  # and ends with one of these
    exact: bool  # the four are the same, and are the matches themselves
    length: int  # the fewest literal characters in a match


_UNKNOWN = RequiredText(_EMPTY, _EMPTY, _EMPTY, _EMPTY, False, 0)
# Rules see a line without its trailing spaces.
_END_OF_LINE = _UNKNOWN._replace(starts=frozenset("\n\r \t"))


class Literals(NamedTuple):
    required: tuple[str, ...]  # every matching line holds one of these; an empty one stands for any line
    confirming: tuple[str, ...]  # and one of these
    length: int  # the fewest literal characters in a match


def required_literals(pattern: str) -> set[bytes]:
    """Every matching line holds one of these, in any ASCII case if the pattern ignores case. Empty means any line."""
    return {literal.encode().partition(b"\0")[0][-LONGEST_LITERAL:] for literal in _literals(pattern).required}


@lru_cache(maxsize=8192)
def confirming_literals(pattern: str) -> frozenset[bytes]:
    """The next rarest, in lower case. Every matching line holds one of these too, and most chance finds do not."""
    return frozenset(literal.encode().lower() for literal in _literals(pattern).confirming)


def literal_length(pattern: str) -> int:
    return _literals(pattern).length


def pattern_digest(pattern: str) -> str:
    return blake2b(pattern.encode(), digest_size=8).hexdigest()


def work_out(pattern: str) -> Literals:
    if r"\Q" in pattern or len(pattern) > LONGEST_PATTERN:
        return Literals(("",), ("",), 0)
    needs = _alternatives(_TOKEN.finditer(pattern), folds=ignores_case(pattern), depth=0)
    required = _fewest({literal[-LONGEST_LITERAL:] if literal.strip() else "" for literal in needs.inside})
    confirming = _fewest({literal[:LONGEST_LITERAL].rstrip() for literal in needs.also})
    return Literals(required, ("",) if _is_implied(confirming, required) else confirming, needs.length)


@cache
def prepared() -> dict[str, Literals]:
    return msgspec.json.decode(PREPARED_FILE.read_bytes(), type=dict[str, Literals])


def ignores_case(pattern: str) -> bool:
    return bool(re.search(r"\(\?[msU]*i", pattern))


@lru_cache(maxsize=8192)
def _literals(pattern: str) -> Literals:
    return prepared().get(pattern_digest(pattern)) or work_out(pattern)


def _fewest(literals: set[str]) -> tuple[str, ...]:
    """One that holds another is found through that other."""
    return tuple(sorted(literal for literal in literals if not _is_implied(literals - {literal}, [literal])))


def _alternatives(tokens: Iterator[re.Match[str]], folds: bool, depth: int) -> RequiredText:
    """Reads up to the end of the current group."""
    branches: list[list[RequiredText]] = [[]]
    for token in tokens:
        kind, parts = token.lastgroup or "", branches[-1]
        if kind == "close":
            break
        if kind == "bar":
            branches.append([])
        elif kind == "open":
            parts.append(_alternatives(tokens, folds, depth + 1) if depth < DEEPEST_GROUP else _skip_group(tokens))
        elif kind == "repeat" and parts:
            parts[-1] = _repeated(parts[-1], token[kind])
        else:
            parts.append(_atom(kind, token[kind], folds))
    inside, also, starts, ends, exact, length = zip(*map(_sequence, branches), strict=True)
    union = frozenset[str]().union
    return RequiredText(union(*inside), union(*also), union(*starts), union(*ends), all(exact), min(length))


def _skip_group(tokens: Iterator[re.Match[str]]) -> RequiredText:
    depth = 1
    while depth and (token := next(tokens, None)):
        depth += (token.lastgroup == "open") - (token.lastgroup == "close")
    return _UNKNOWN


def _exactly(texts: Strings, length: int) -> RequiredText:
    return RequiredText(texts, texts, texts, texts, True, length)


def _atom(kind: str, text: str, folds: bool) -> RequiredText:
    """A quote is unknown, since the log may spell it as any of the curly ones."""
    if kind == "empty":
        return _exactly(_EMPTY, 0)
    if kind == "end":
        return _END_OF_LINE
    if kind not in ("text", "escaped", "choice"):
        return _UNKNOWN
    text = text.encode().lower().decode() if folds else text
    options = set(text) if kind == "choice" else {text}
    if folds and not text.isascii():
        options |= {case(option[0]) + option[1:] for option in options for case in (str.lower, str.upper)}
    return _exactly(frozenset(options), 1 if kind == "choice" else len(text))


def _repeated(part: RequiredText, repeat: str) -> RequiredText:
    if repeat == "?" and part.exact:
        return _exactly(part.inside | _EMPTY, 0)
    if repeat.startswith(("?", "*", "{0")):
        return _UNKNOWN
    fewest = 1 if repeat == "+" else int(repeat.strip("{}").partition(",")[0])
    return _sequence([part] * min(fewest, 4))._replace(exact=False)


def _sequence(parts: list[RequiredText]) -> RequiredText:
    """Joins neighbouring literals into runs, and takes the rarest run."""
    if len(parts) == 1:
        return parts[0]
    candidates: list[Strings] = []
    run = last = _EMPTY
    for part in parts:
        if len(part.starts) > 1 and not _worth_joining(run, part.starts):
            candidates.append(run)
            run = last if _worth_joining(last, part.starts) else _EMPTY
        run = frozenset([left + right for left in run for right in part.starts])
        if not part.exact:
            candidates += [run, part.inside, part.also]
            run = part.ends
        last = part.ends
    candidates.append(run)
    length = sum(part.length for part in parts)
    rarest = min(candidates, key=_frequency)
    others = (literals for literals in candidates if not _is_implied(literals, rarest))
    also = min(others, key=_frequency, default=rarest)
    return RequiredText(rarest, also, candidates[0], run, len(candidates) == 1, length)


def _is_implied(literals: Collection[str], found: Iterable[str]) -> bool:
    """Whether a line that holds one of `found` is sure to hold one of these."""
    return all(any(literal in text for literal in literals) for text in found)


def _worth_joining(run: Strings, following: Strings) -> bool:
    return run == _EMPTY or (len(run) * len(following) <= MOST_VARIANTS and _frequency(run) > RARE_ENOUGH)


@lru_cache(maxsize=1024)
def _frequency(literals: Strings) -> float:
    """A guess at how often a log holds any of them. Capitals and other scripts are rare, and spaces tell little."""
    shortened = (_COMMON.sub(lambda word: word[0][:2], literal) for literal in literals)
    shortest = min(len(text.encode()) + (sum(map(str.isupper, text)) - text.count(" ")) / 2 for text in shortened)
    return float(0.25**shortest * len(literals) ** 0.25)
