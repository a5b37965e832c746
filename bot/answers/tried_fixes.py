"""Whether the reporter has tried a fix already, or knows of it."""

import math
import re
from collections.abc import Iterator

from bot.answers.fixes import OfferedFix
from bot.posts.assessment import Assessment
from bot.posts.line_shapes import shapes
from bot.posts.text import AUTHORS, PostText, Voice
from bot.posts.words import stems
from bot.settings.patterns import occurs

# A sentence need only lean towards telling of an attempt: it must also name the fix.
TRIED_FROM = 0.45
_MOST_PRINTED = 30

_CODE = re.compile(r"(?s)```[^\n]*\n(.*?)```|`([^`\n]+)`")
_INSTALL = re.compile(
    r"(?i)\b(?:(?:apt|apt-get|dnf|yum|zypper|brew|pip3?|conda)(?: -\S+)* install|pacman -S[yu]*|apk add)"
    r" ((?:\\\n|[^&|;#\n])+)"
)
_ACTION = re.compile(r"^-[^l]|\w=|^[\w./-]+ \S")
# An option, a setting or a variable: what a person names when they speak of a command.
_SETTING = re.compile(r"(?<![\w-])(?:--[a-z][\w-]{3,}|-(?!Wl)[a-zA-Z][\w-]+|[a-zA-Z]+(?:_[a-zA-Z]+)+)")
_PACKAGE_AFFIX = re.compile(
    r"^(?:lib|python3?-|linux-(?=headers))|(?:[\d.]+g?)?(?:-(?:dev|devel|tools|generic|common|\$.*))*$"
)
# A library that was built, or put in a folder of the reporter's choice, comes with its headers.
_DEVELOPMENT_FILES = re.compile(
    r"\b(?:headers?|dev|devel\w*|source|built|compiled)\b|\.h\b|\b(?:under|in|to|at) \W?[/~]"
)
# A file that the reporter has seen on their disk needs a search path, not a package.
_IS_THERE = re.compile(
    r"\bdoes contain \S+|(?<!\S)\S+ (?:file )?(?:is (?:\w+ly |already )?(?:there|present)|exists|does exist)\b"
)
_TOKEN = re.compile(r"[\w+-]+")


class TriedFixes:
    def __init__(self, assessment: Assessment) -> None:
        texts = [post.text for post in assessment.by_reporter]
        tried = [said.sentence for said in assessment.statements if said.chances["tried"] >= TRIED_FROM]
        done = [sentence.text for sentence in tried]
        for text in texts:
            done += _around(text, {sentence.line for sentence in tried if sentence in text.sentences})
        self._attempts = [" ".join(text.lower().split()) for text in done]
        self._done = " ".join(self._attempts)
        self._said = "\n".join(sentence.text for text in texts for sentence in text.sentences).lower()
        self._typed = "\n".join(line.text for text in texts for line in text.lines(Voice.COMMAND)).lower()
        self._printed = "\n".join(line.text for text in texts for line in text.printed[-_MOST_PRINTED:])
        self._error = assessment.cause.text.lower() if assessment.cause else ""
        self._installed = " ".join([self._done, *_INSTALL.findall(self._typed)])
        self._written = "\n".join([*(line for text in texts for line in _written(text)), *done])

    def include(self, offer: OfferedFix) -> bool:
        if occurs(offer.signs_of_trying, self._written):
            return True
        header = offer.match.captures.get("header")
        if offer.fix.packages and header and any(_holds(said, header) for said in _IS_THERE.findall(self._said)):
            return True
        packages, command = _first_step(offer.fix.text)
        if offer.fix.packages or packages:
            return all(map(self.cover, offer.fix.packages or packages))
        return bool(command) and any(_holds(self._done, name) for name in (command, *_SETTING.findall(command)[:1]))

    def cover(self, package: str) -> bool:
        """Whoever names the very development package needs no telling, whether they have installed it or not."""
        if _holds(self._installed, package):
            return True
        if not package.endswith(("-dev", "-devel")):
            return any(_names_subject(done, package) for done in self._attempts)
        # "zlib is installed" is what people say who have the library and lack its headers.
        about_headers = filter(_DEVELOPMENT_FILES.search, self._attempts)
        is_named = _holds(self._said, package) or _holds(self._typed, package)
        return is_named or any(_names_subject(done, package) for done in about_headers)

    def nearness(self, offer: OfferedFix) -> Iterator[str]:
        """Where the reporter names something from the fix that the error does not. `include` asks for more."""
        names = {name for code in _CODE.findall(offer.fix.text) for name in _SETTING.findall("".join(code))}
        names.update(map(_subject, _first_step(offer.fix.text)[0]))
        names = {name for name in names if not _holds(self._error, name)}
        for place, text in (("done", self._done), ("said", self._said), ("typed", self._typed)):
            if any(_holds(text, name) for name in names):
                yield place

    def shared_words(self, fix_text: str) -> Iterator[tuple[str, float]]:
        """How much of the fix's commands the post holds already, beyond what the error itself names."""
        code = {word for parts in _CODE.findall(fix_text) for word in stems("".join(parts))}
        code.difference_update(stems(self._error))
        for place, text in (("said", self._said), ("typed", self._typed), ("printed", self._printed)):
            yield place, math.log1p(len(code.intersection(stems(text))))


def _written(post: PostText) -> Iterator[str]:
    """A tool that advises a step is no sign that the reporter took it, and neither is a quote of our own advice."""
    yield post.title
    for line, voice in post.voices.items():
        if not line.quoted and not (voice == Voice.PRINTED and occurs(shapes().machine, line.text)):
            yield line.text


def _around(post: PostText, numbers: set[int]) -> Iterator[str]:
    """The quote that each of these lines answers, and the commands that follow it."""
    quote: list[str] = []
    is_done = False
    for line, voice in post.voices.items():
        if line.quoted:
            quote.append(line.text)
        elif voice in AUTHORS:
            is_done = line.number in numbers
            yield from quote if is_done else ()
            quote = []
        elif is_done and voice == Voice.COMMAND:
            yield line.text


def _first_step(text: str) -> tuple[list[str], str]:
    """The packages that a fix installs, or else its first command, option or setting. Fenced code comes first."""
    for block, span in sorted(_CODE.findall(text), key=lambda code: not code[0]):
        for line in (block or span).split("\n"):
            command = " ".join(line.split()).removeprefix("sudo ").removeprefix("export ")
            if install := _INSTALL.search(command):
                return [word.strip("'\"") for word in install[1].split() if not word.startswith("-")], ""
            if _ACTION.search(command):
                return [], command
    return [], ""


def _subject(package: str) -> str:
    return _PACKAGE_AFFIX.sub("", package.lower()) or package


def _names_subject(text: str, package: str) -> bool:
    return _subject(package) in map(_subject, _TOKEN.findall(text))


def _holds(text: str, name: str) -> bool:
    return re.search(rf"(?<![\w-]){re.escape(name.lower())}(?![\w-])", text) is not None
