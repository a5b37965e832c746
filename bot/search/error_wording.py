"""An error as the words that its program printed, without what the reporter's machine or files added.

Two lines with one wording are the same error. The digests of wordings stand in markers, so a change here makes the
bot miss answers that were remembered before it.
"""

import re
from functools import lru_cache

from bot.logs.cause import Cause
from bot.logs.lines import clean
from bot.search.terms import MOST_POST_CHARACTERS, is_stop_word, prose_and_code
from bot.search.vocabulary import vocabulary
from bot.settings.patterns import compiled, erased, occurs

Wording = tuple[str, ...]

FEWEST_WORDS = 3
_FEWEST_OWN_WORDS = 2
_FEWEST_IN_PART = 4  # for a quote of only a part of the line, or one that is not marked as a quote
_LONGEST_LINE = 400
_MOST_PREFIXES = 12
_MOST_ERROR_LINES, _MOST_LINES_TRIED = 5, 300
_SHARE_OF_SIGNATURE = 0.6

_TOKEN = re.compile(r"[\w./\\~+-]++")
_PLACE = re.compile(
    r"(?i)\b(?:line|pid|tid|process|thread|rank)[ =:#]{1,3}\d++\b|\b(?:process|thread) '[^'\n]{1,60}+'"
    r"|\b(?:on|for) (?:cpu|core|socket|gpu|device|port|fd)[ =:#]{1,3}\d++\b(?!\.\d)|(?<!\")(?::\d++)++\b|\[\d++\]"
)
_REASON_FOLLOWS = re.compile(r"\n *(?:Caused by|Reason):\s*")
_IDENTIFIER = re.compile(r"(?![89a-f].{7}$)(?=.*\d.*\d)[0-9a-f]{6,}")  # but no status such as c0000005
_LASTING_NUMBER = re.compile(r"\d{1,3}(?:\.\d{1,3}){0,2}|0x[0-9a-f]{1,4}|0x[89a-f][0-9a-f]{7}")  # a version or a code
_SPEAKER = re.compile(r"([\w./+-]++)(?:\[\d+\])?: +(?=\S)")
_MARKED_AS_QUOTE = re.compile(
    r"`++([^`]{1,400})`++|\"([^\"]{1,400})\"|“([^“”]{1,400})”|\*\*([^*\n]{1,400})\*\*",
)
_CODE_SPAN = re.compile(r"`([^`\n]++)`")
_LEFT_OUT = re.compile(r"\.\.\.|…|<[^<>\n]{1,40}>|\{\w{0,40}\}|%[sdu]\b|\b(?:N|NN+|XX+)\b")


@lru_cache(maxsize=4096)
def _wording(line: str) -> Wording:
    return _words(_message(clean(line)))


def wording(line: str) -> Wording:
    """`12:00:01 prof: ERROR: Cannot trace static binary: ./fib` gives `cannot trace static binary`."""
    return _wording(line[:_LONGEST_LINE])


def is_telling(words: Wording, fewest_own: int = _FEWEST_OWN_WORDS) -> bool:
    """Whether it says more than a name, and than what any program says when it fails."""
    return len(words) >= FEWEST_WORDS and _own_words(words) >= fewest_own


def _own_words(words: Wording) -> int:
    own = erased(vocabulary().errors.stock_phrases, " ".join(words)).split()
    return sum(word[0].isalpha() and not is_stop_word(word) for word in own)


def message_line(cause: Cause) -> str | None:
    """The quoted line that holds the message, as opposed to the place or the source code around it."""
    if len(parts := _REASON_FOLLOWS.split(cause.text, 1)) > 1:
        return ": ".join((parts[0].rpartition("\n")[2].strip(), parts[1].partition("\n")[0]))
    signed = set(_TOKEN.findall(cause.signature.lower()))
    signed |= set(_words(cause.signature))

    def shared(line: str) -> int:
        words = wording(line)
        count = sum(word in signed for word in words)
        return count if count >= _SHARE_OF_SIGNATURE * len(words) and is_telling(words) else 0

    line = max(cause.text.split("\n"), key=shared)
    if shared(line):
        return next(iter(error_lines(line)), line.strip())  # a sentence may quote it as code
    is_in_a_sentence = cause.signature in cause.text and is_telling(wording(cause.signature))
    return cause.signature if is_in_a_sentence else None


@lru_cache(maxsize=16)
def error_lines(body: str) -> tuple[str, ...]:
    """The lines of a post's output that read like errors, whether or not a rule knows them; the last first."""
    prose, code = prose_and_code(body)
    found: dict[Wording, str] = {}
    for line in reversed((code.split("\n") if code else _sentences_as_code(prose))[-_MOST_LINES_TRIED:]):
        if reads_like_an_error(line) and is_telling(wording(line)):
            found.setdefault(wording(line), line.strip("` \r"))
    return tuple(found.values())[:_MOST_ERROR_LINES]


def _sentences_as_code(prose: str) -> list[str]:
    """Output in a post that has no fence. A command or a name has few plain words in a row."""
    spans = _CODE_SPAN.findall(prose[:MOST_POST_CHARACTERS])
    return [span for span in spans if len(plain_run(span).split()) >= _FEWEST_IN_PART]


def reads_like_an_error(line: str) -> bool:
    known = vocabulary().errors
    return occurs(known.signs, line) and not occurs(known.no_error, line)


def comes_from_any_fault(line: str) -> bool:
    return occurs(vocabulary().errors.any_fault, line)


def is_self_check(output: str) -> bool:
    return occurs(vocabulary().errors.self_check, output)


def shows_error(text: str, line: str) -> bool:
    """Whether the text has all the words of this error, in a row."""
    return _holds(_words(text), wording(line))


def shows_another_code(text: str, line: str) -> bool:
    """Whether the text has this error, but with `0x25` where the line has `0x1f`, say. Signatures omit such codes."""
    words = wording(line)
    alike = (other for other in map(wording, error_lines(text)) if _without_numbers(other) == _without_numbers(words))
    return any(_codes(other) != _codes(words) for other in alike) and not shows_error(text, line)


def _codes(words: Wording) -> list[str]:
    return [word for word in words if word.startswith("0x")]


def quotes_error(markdown: str, line: str) -> bool:
    """Whether a document has the error's whole wording, or marks a telling part of it as a quote.

    Documents show other numbers than the reporter gets, so those are passed over.
    """
    error = _without_numbers(wording(line))
    if not is_telling(error):
        return False
    if is_telling(error, _FEWEST_IN_PART) and _holds(_without_numbers(_words(markdown)), error):
        return True
    if any(_without_numbers(wording(each)) == error for each in markdown.split("\n")):
        return True
    quotes = (_without_numbers(wording(part)) for quote in _quotes(markdown) for part in _LEFT_OUT.split(quote))
    whole = (error, _last_clause(line) or error)
    return any(quote in whole or (_holds(error, quote) and is_telling(quote, _FEWEST_IN_PART)) for quote in quotes)


def _last_clause(line: str) -> Wording:
    """If it is an error by itself, as `mmap failed` in `Failed to start profiling: mmap failed`."""
    start, _, clause = _message(clean(line[:_LONGEST_LINE])).rpartition(": ")
    words = _without_numbers(_words(clause))
    return words if start and len(words) > 1 and reads_like_an_error(clause) and _own_words(words) else ()


def plain_run(line: str) -> str:
    """The longest stretch of the message that is only words, as the program printed it."""
    runs = re.findall(r"(?<![\w./-])[A-Za-z]+(?: [A-Za-z]+)*(?![\w./-]\w)", _message(clean(line[:_LONGEST_LINE])))
    return str(max(runs, key=len, default=""))


def _quotes(markdown: str) -> list[str]:
    prose, code = prose_and_code(markdown)
    block_quotes = (line for line in prose.split("\n") if line.startswith(">"))
    spans = (" ".join("".join(groups).split()) for groups in _MARKED_AS_QUOTE.findall(prose))
    first = markdown.partition("\n")[0]
    heading = [first.strip("*"), *map("".join, _MARKED_AS_QUOTE.findall(first.strip("*")))] if first[:2] == "**" else []
    return [*heading, *code.split("\n"), *block_quotes, *spans]


def _holds(whole: Wording, part: Wording) -> bool:
    return f" {' '.join(part)} " in f" {' '.join(whole)} "


def _without_numbers(words: Wording) -> Wording:
    return tuple(word for word in words if not word[0].isdigit())


def _message(line: str) -> str:
    for _ in range(_MOST_PREFIXES):
        prefixes = (compiled(pattern).match(line) for pattern in vocabulary().errors.prefixes)
        if not (prefix := next(filter(None, prefixes), None) or _speaker(line)):
            break
        line = line[prefix.end() :]
    return line


def _speaker(line: str) -> re.Match[str] | None:
    """A name before a colon is the program that speaks, unless the rest says nothing without it."""
    name = _SPEAKER.match(line)
    if not name or occurs(vocabulary().errors.needed_file, name[1].lower()):
        return None
    return name if is_telling(_words(line[name.end() :])) else None


def _words(text: str) -> Wording:
    plain = _PLACE.sub(" ", text.lower()).replace("’", "'").replace("can't", "cannot").replace("n't", " not")
    return tuple(word for token in _TOKEN.findall(plain) if (word := _word(token.rstrip("."))))


@lru_cache(maxsize=10_000)
def _word(token: str) -> str:
    """Empty for what differs from one reporter to the next."""
    known = vocabulary().errors
    if not token.isalpha():
        path = token.replace("\\", "/")
        if occurs(known.needed_file, path):
            return path.rpartition("/")[2]
        if occurs(known.system_path, path):
            return re.sub(r"\d+", "", path).strip("/")
        if occurs(known.own_file, path):
            return ""
    word = token.strip("-+~._/\\")
    is_passing = _IDENTIFIER.fullmatch(word) or (word[:1].isdigit() and not _LASTING_NUMBER.fullmatch(word))
    return "" if is_passing else word
