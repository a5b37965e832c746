"""The message that the author points to where no rule knows it, and how much of the output to quote."""

from collections.abc import Iterable
from itertools import dropwhile, takewhile

from msgspec.structs import replace

from bot.logs.cause import Cause
from bot.logs.error_signature import signature
from bot.logs.lines import clean, own_text, strip_colour
from bot.logs.messages import QUOTED_LINES
from bot.posts.known_error import line_or_piece, quotations
from bot.posts.line_shapes import shapes
from bot.posts.markdown import PostLine
from bot.posts.text import AUTHORS, PostText, Voice
from bot.posts.words import phrases
from bot.settings.knowledge import Patterns
from bot.settings.patterns import occurs

_LEAD_IN_LENGTH = 40


def unknown_message(post: PostText, noise: Patterns) -> Cause | None:
    """`noise` matches the lines that are harmless, or say only that something failed."""
    complaints = _without_noise(post.complaints, noise)
    named = _named_in_title(post, complaints)
    if post.frames and not named:
        block = _onwards(post.frames[0], post)
    else:
        named = named or _named_in_title(post, _messages(post.printed))
        block = (named or complaints)[:1] or _quoted(post) or _without_bad_news(post)
    ends = [*block[:1], *block[-1:]]
    return _cause(block) if block and _without_noise(ends, noise) == ends else None


def named_cause(post: PostText, found: Cause, noise: Patterns) -> Cause | None:
    """Among lines that no rule knows, the one that the author put in the title is the one that they mean."""
    named = _named_in_title(post, _without_noise(post.complaints, noise))[:1]
    return _cause(named) if named and named[0].text.strip() not in found.text else None


def reason_before(echo: int, post: PostText, noise: Patterns) -> Cause | None:
    """The bad news just above a line that says only that something failed, or else the statement right before it."""
    above = [line for line in post.complaints if 0 < echo - line.number < QUOTED_LINES]
    last = _last_words([line for line in post.printed if line.number == echo - 1])
    above += [line for line in last if occurs(shapes().state, line.text)]
    return _cause(reasons[:1]) if (reasons := _without_noise(above, noise)) else None


def with_neighbours(cause: Cause, post: PostText) -> Cause:
    """Stretches the quote over the bad news next to it: a failure often takes several lines to tell."""
    line = next((line for line in post.printed if line.number == cause.line), None)
    if not line or cause.attachment:
        return cause
    quote = cause.text.split("\n")
    lead = next((index for index, text in enumerate(quote) if clean(text).strip() == clean(line.text).strip()), 0)
    news = {*post.complaints, *_named_in_title(post, _messages(post.printed))}

    def reach(neighbours: list[PostLine]) -> list[str]:
        near = neighbours[: QUOTED_LINES - len(quote)]
        telling = (count for count, line in enumerate(near, 1) if line in news and not _is_echo(line))
        return [own_text(strip_colour(line.text)) for line in near[: max(telling, default=0)]]

    below = _onwards(line, post)[len(quote) - lead :]
    quote[:0] = reversed(reach(_run(line, reversed(post.voices), post)[lead + 1 :]))
    if quote[-1].rstrip().endswith(":"):  # the reason follows
        news.update(below[:1])
    return replace(cause, text="\n".join(quote + reach(below)))


def announced_output(post: PostText) -> list[PostLine]:
    """The output after words such as "I get this" or after a prompt, or else that which is plainly a program's log."""
    known = shapes()
    is_announced = False
    for line, voice in post.voices.items():
        if voice in AUTHORS:
            is_announced = occurs(known.introduces_output, line.text) or (is_announced and voice == Voice.FRAGMENT)
        elif voice == Voice.COMMAND and occurs(known.prompt, line.text):
            is_announced = not occurs(known.side_command, line.text)
        elif voice == Voice.PRINTED and (is_announced or occurs(known.log_line, line.text)):
            return _onwards(line, post)
    return []


def output_after(number: int, post: PostText) -> list[PostLine]:
    """What the same run printed after that line."""
    return next((_onwards(line, post)[1:] for line in post.printed if line.number == number), [])


def _cause(block: list[PostLine]) -> Cause:
    text = "\n".join(line.text for line in block[:QUOTED_LINES])
    return Cause(line=block[0].number, text=text, rule=None, signature=signature(clean(block[0].text)), specific=False)


def _without_noise(lines: list[PostLine], noise: Patterns) -> list[PostLine]:
    known = shapes()
    return [line for line in lines if not occurs(noise, clean(line.text)) and not occurs(known.bare_failure, line.text)]


def _named_in_title(post: PostText, printed: Iterable[PostLine]) -> list[PostLine]:
    """Those with most of the title's phrases come first."""
    in_title = phrases(post.title) - {""}
    shared = {line: len(in_title & phrases(line.text)) for line in printed}
    return sorted(filter(shared.get, shared), key=lambda line: -shared[line])


def _without_bad_news(post: PostText) -> list[PostLine]:
    """The end of the output, unless the title gives the error that this leaves out."""
    last_words = _last_words(announced_output(post))
    is_titled = last_words and occurs(shapes().titled_error, post.title) and occurs(shapes().complaint, post.title)
    return [PostLine(0, post.title, "text")] if is_titled else last_words or _as_title(post)


def _as_title(post: PostText) -> list[PostLine]:
    """A title in the shape of a chain of errors, such as `bad descriptor: map is not valid`."""
    lead, _, rest = post.title.partition(": ")
    is_message = lead[:1].islower() and " " in lead and " " in rest and occurs(shapes().complaint, post.title)
    return [PostLine(0, post.title, "text")] if is_message else []


def _messages(printed: list[PostLine]) -> list[PostLine]:
    known = shapes()
    return [
        line for line in printed if not (occurs(known.no_complaint, line.text) or occurs(known.progress, line.text))
    ]


def _is_echo(line: PostLine) -> bool:
    return occurs(shapes().build_output, line.text)


def _last_words(block: list[PostLine]) -> list[PostLine]:
    """Source code or a build's progress is no message."""
    is_code = any(occurs(shapes().no_complaint, line.text) or _is_echo(line) for line in block)
    return block[-QUOTED_LINES:] if _messages(block[-1:]) and not is_code else []


def _onwards(first: PostLine, post: PostText) -> list[PostLine]:
    return _run(first, post.voices, post)


def _run(first: PostLine, lines: Iterable[PostLine], post: PostText) -> list[PostLine]:
    """The output from `first` on, up to the next command or word of the author's."""
    return list(
        takewhile(lambda line: post.voices[line] == Voice.PRINTED, dropwhile(lambda line: line != first, lines))
    )


def _quoted(post: PostText) -> list[PostLine]:
    """A message within a sentence or the title. One that is bad news comes before one that is only announced."""
    known = shapes()
    announced = []
    for line in (*post.spoken, PostLine(0, post.title, "text")):
        for start, text in quotations(line.text):
            quote = PostLine(line.number, line_or_piece(line, text), "text")
            lead_in = line.text[max(start - _LEAD_IN_LENGTH, 0) : start]
            if occurs(known.complaint, text) and len(phrases(text)) > 1:
                return [quote]
            if occurs(known.introduces_output, lead_in) and not (
                occurs(known.command, text) or occurs(known.progress, text)
            ):
                announced.append(quote)
        if occurs(known.retold, line.text):
            announced.append(PostLine(line.number, line.text.strip(), "text"))
    return announced[:1]
