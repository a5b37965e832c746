"""Sorts a post's lines into what the author says and what their tools printed."""

import math
import re
from collections.abc import Iterator, Set
from enum import Enum, auto
from functools import cached_property

from msgspec import Struct

from bot.posts.line_shapes import shapes
from bot.posts.markdown import PostLine, normalised, read_lines
from bot.posts.words import phrases, split_sentences, with_apostrophes
from bot.settings.patterns import occurs

_URL = re.compile(r"https?://\S+")
_WRAPPED_AT = range(60, 81)


class Voice(Enum):
    """Whose line it is."""

    COMMAND = auto()
    PRINTED = auto()
    FRAGMENT = auto()  # too short to tell: a form's answer, or a line of an unfenced log
    SENTENCE = auto()  # most likely the author's, though tools print sentences too
    PERSONAL = auto()  # surely a person's
    BORROWED = auto()  # somebody else's words, quoted


AUTHORS = (Voice.FRAGMENT, Voice.SENTENCE, Voice.PERSONAL)


class Sentence(Struct, frozen=True):
    line: int  # where it starts; 0 for the title
    text: str
    is_aside: bool = False  # under a heading such as "Expected behaviour", where it says what ought to be


class PostText(Struct, frozen=True, dict=True):
    title: str
    voices: dict[PostLine, Voice]  # in order; without a form's own text, and without quotes of earlier posts
    headings: list[str]
    sentences: list[Sentence]  # the author's own, the title first

    def lines(self, *voices: Voice) -> list[PostLine]:
        return [line for line, voice in self.voices.items() if voice in voices]

    @cached_property
    def text(self) -> str:
        return "\n".join([self.title, *(line.text for line, voice in self.voices.items() if voice != Voice.BORROWED)])

    @cached_property
    def said_length(self) -> int:
        return sum(len(sentence.text) for sentence in self.sentences)

    @cached_property
    def is_from_ci(self) -> bool:
        return occurs(shapes().ci_run, self.text)

    @cached_property
    def spoken(self) -> list[PostLine]:
        return self.lines(*AUTHORS)

    @cached_property
    def printed(self) -> list[PostLine]:
        return self.lines(Voice.PRINTED)

    @cached_property
    def frames(self) -> list[PostLine]:
        return [line for line in self.printed if occurs(shapes().frame, line.text)]

    @cached_property
    def complaints(self) -> list[PostLine]:
        known = shapes()
        bad_news = (line for line in self.printed if occurs(known.complaint, line.text))
        return [line for line in bad_news if not occurs(known.no_complaint, line.text)]


def read_text(title: str, body: str, earlier: Set[str] = frozenset()) -> PostText:
    """`earlier` holds the phrases of the posts before this one."""
    voices: dict[PostLine, Voice] = {}
    headings = []
    is_aside: dict[PostLine, bool] = {}  # of the author's lines
    in_aside = False
    lines = [line for line in read_lines(body) if not (line.quoted and phrases(line.text) <= earlier)]
    for line, voice in _with_voices(lines, is_reply=bool(earlier)):
        text = line.text.strip()
        if line.kind == "heading" and voice in AUTHORS:
            text = text.lstrip("# ")
            headings.append(text)
            in_aside = occurs(shapes().aside_heading, text)
        if not occurs(shapes().boilerplate, text):
            voices[line] = voice
            if voice in AUTHORS:
                is_aside[line] = in_aside
    title = " ".join(normalised(title).split())
    sentences = [Sentence(0, with_apostrophes(title))] if title else []
    return PostText(title, voices, headings, [*sentences, *_sentences(is_aside)])


def _with_voices(lines: list[PostLine], is_reply: bool) -> Iterator[tuple[PostLine, Voice]]:
    is_announced = False
    last_unfenced_output = -math.inf
    above = ""
    for line in lines:
        gap = line.number - last_unfenced_output
        voice = _voice(line, follows_output=gap == 1)
        # Unfenced output has blank lines too.
        is_expected = is_announced or (gap == 2 and voice == Voice.FRAGMENT and not line.text.endswith(("?", "!")))
        is_message = voice == Voice.FRAGMENT or (voice == Voice.SENTENCE and _is_message(line))
        goes_on = (
            voice == Voice.SENTENCE and line.kind == "text" and _goes_on(above, line.text, follows_output=gap == 1)
        )
        if (is_expected and is_message) or goes_on:
            voice = Voice.PRINTED
        elif is_reply and line.quoted and not is_announced and _is_reply_quote(line):
            voice = Voice.BORROWED
        is_announced = voice in AUTHORS and _announces_output(line.text)
        if line.kind != "code" and voice in (Voice.COMMAND, Voice.PRINTED):
            last_unfenced_output = line.number
        above = line.text
        yield line, voice


def _goes_on(above: str, text: str, *, follows_output: bool) -> bool:
    """Some tools print whole paragraphs, which they wrap themselves."""
    is_wrapped = len(above) in _WRAPPED_AT and above[-1].isalpha() and text[0].islower()
    is_announced = above == "Error:" and not occurs(shapes().failure_title, text)
    return (follows_output and is_wrapped) or is_announced


def _announces_output(text: str) -> bool:
    return occurs(shapes().introduces_output if text.endswith(":") else shapes().points_below, text)


def _voice(line: PostLine, follows_output: bool) -> Voice:
    """Goes by what a line says before how it is marked up, since people fence prose and leave logs bare."""
    known, text = shapes(), line.text
    is_wordy = occurs(known.wordy, text)
    if occurs(known.prompt, text) or (occurs(known.command, text) and (line.kind == "code" or not is_wordy)):
        return Voice.COMMAND
    if occurs(known.machine, text):
        return Voice.PRINTED
    if occurs(known.personal, text) and (line.kind != "code" or (is_wordy and text[0].isalpha())):
        return Voice.BORROWED if line.quoted else Voice.PERSONAL
    if line.kind == "code" or line.quoted:
        return Voice.PRINTED
    if follows_output and not (is_wordy and text.endswith((".", ":", "?")) and not _is_message(line)):
        return Voice.PRINTED
    return Voice.SENTENCE if is_wordy or line.kind == "heading" else Voice.FRAGMENT


def _is_reply_quote(line: PostLine) -> bool:
    """In a comment, a quoted sentence is what the author answers: the bot's own words, as often as not."""
    return line.kind != "code" and occurs(shapes().wordy, line.text) and not occurs(shapes().machine, line.text)


def _is_message(line: PostLine) -> bool:
    return line.kind == "text" and not line.text.endswith((":", "?")) and occurs(shapes().complaint, line.text)


def _sentences(is_aside: dict[PostLine, bool]) -> Iterator[Sentence]:
    paragraphs: list[list[PostLine]] = []
    for line in is_aside:
        is_wrapped = paragraphs and line.number == paragraphs[-1][-1].number + 1 and line.text.strip()[0].islower()
        if is_wrapped:
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    for lines in paragraphs:
        text = _URL.sub("URL", with_apostrophes(" ".join(line.text.strip() for line in lines)))
        yield from (Sentence(lines[0].number, part, is_aside[lines[0]]) for part in split_sentences(text))
