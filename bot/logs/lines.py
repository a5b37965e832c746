"""From a line as it was logged to the text that the tool wrote.

These run on every candidate line, where RE2's Python wrapper is several times slower than `re`.
Every repeat is possessive or bounded, so the time stays linear.
"""

import re
from collections.abc import Iterable

_CONTROL = rb"\[[0-?]*+[@-~]"
# Control sequences tend to come in pairs, and each match has its price.
_ESCAPE = re.compile(
    rb"\x1b(?:%b(?:\x1b%b|)|\][^\x07\x1b\n]{0,500}+(?:\x07|\x1b\\)|[()][0-B]|[78=>M])" % (_CONTROL, _CONTROL)
)
# Pasting turns the escape character into a sign, or loses it.
_PASTED_COLOUR = {
    sign: re.compile(re.escape(sign) + rb"\[(?:\d\d?(?:;\d{1,3}){0,9}m|m|0?K(?![A-Za-z]*+\]))")
    for sign in (b"^[", "␛".encode(), "\ufffd".encode(), b"")
}
_PASTED_RESET = re.compile(rb"\[(?:0m|m\W{0,3}\[K|01;3\dm)")

_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d++)?"
_TIME = rf"(?:\d{{4}}[-/]\d\d[-/]\d\d[T ])?{_CLOCK}(?:Z|[+-]\d\d:?\d\d)?"
_PREFIXES = (
    r"\ufeff",
    rf"{_TIME}(?: |$)",
    rf"\[{_TIME}\] ?",
    r"\[ *+\d++\.\d{3,6}\] ",  # dmesg
    r"#\d++ \d++\.\d++(?: |$)",  # docker build
    r"\d++\.\d{3} (?=\D)",  # its summary of the failed step
    r" {0,6}\d{1,3}>(?!>)",  # MSBuild
    r"\[\d++,\d++\]<std(?:out|err)>:",  # Open MPI
    r"\[(?:rank ?)?(?!0\d)\d{1,5}\]:? (?! *+\d++ )",  # MPICH and torchrun, but not a job's or a test's number
    r"\d{1,4}: ",  # srun --label, ctest --verbose
    r"\[(?:build|cmake|ctest)\] ",  # VS Code
    r"[\w.-]{1,60}[-_]\d++ ++\| ",  # docker compose
    r" *+(?:>> )?\d++ {4}(?=\S)(?<=\d {4})(?=[^ ]*+ ?(?:fatal )?error)",  # Spack's excerpt
    r" *+cargo:warning=",
    r">(?: |$)",  # a quotation
)
_JOB_AND_STEP = re.compile(rf"[^\t]++\t[^\t]++\t(?=\ufeff?{_TIME} )")  # gh run view --log
_PREFIX = re.compile(f"(?:{'|'.join(_PREFIXES)}){{1,4}}+")
# French pads its guillemets with spaces; German points them inwards.
_PADDED_QUOTE = re.compile(r"«(?<![^\s(\[]«)\s([^«»]*)\s»")
_QUOTES = "‘’‚“”„«»"


def without_escapes(data: bytes) -> bytes:
    # The regex engine is much slower than `in` at passing over plain text.
    if b"\x1b" in data:
        data = b"".join(_ESCAPE.split(data))
    if reset := _PASTED_RESET.search(data, 0, 1 << 15):
        sign = next(sign for sign in _PASTED_COLOUR if data.endswith(sign, 0, reset.start()))
        data = _PASTED_COLOUR[sign].sub(b"", data)
    return data


def with_plain_spaces(data: bytes) -> bytes:
    """Browsers and chat programs put no-break spaces into what is copied from them."""
    return data.replace(b"\xc2\xa0", b" ") if b"\xa0" in data else data


def strip_colour(text: str) -> str:
    return without_escapes(text.encode(errors="replace")).decode()


def own_text(line: str) -> str:
    """The line without what CI runners, launchers and outer builds put before it."""
    if "\t" in line and (columns := _JOB_AND_STEP.match(line)):
        line = line[columns.end() :]
    prefix = _PREFIX.match(line)
    return (line[prefix.end() :] if prefix else line).rstrip()


def as_shown(lines: Iterable[bytes]) -> tuple[str, ...]:
    """The tool's own text of each line, after the last carriage return."""
    return tuple(own_text(line.rstrip(b"\r").rpartition(b"\r")[2].decode(errors="replace")) for line in lines)


def as_matched(line: bytes) -> str:
    return plain_quotes(own_text(line.decode(errors="replace")))


def plain_quotes(text: str) -> str:
    if not text.isascii():
        text = _PADDED_QUOTE.sub(r"'\1'", text) if "«" in text else text
        for quote in _QUOTES:
            text = text.replace(quote, "'")
    return text


def clean(line: str) -> str:
    """The line as rules see it."""
    return as_matched(without_escapes(line.encode(errors="replace")))


def indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def is_caret(line: str) -> bool:
    """Whether the line only points at a place in the one above."""
    return "^" in line and not line.strip("^~ ")
