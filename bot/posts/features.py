"""What the models see of a post and of a sentence. Training and the bot share this, so they cannot drift apart."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

from msgspec import Struct

from bot.posts.known_error import Strength
from bot.posts.line_shapes import shapes
from bot.posts.models import Features
from bot.posts.post_reader import ReadPost
from bot.posts.text import PostText, Voice
from bot.posts.unknown_message import announced_output
from bot.posts.words import stems
from bot.settings.layers import shipped
from bot.settings.patterns import occurs

# People say what is wrong at the start, and a long post uses every word sooner or later.
_MOST_CHARACTERS = 2500
_FEWEST_TERMS = 24
# What a group of words weighs in all, beside a trait that weighs 1. Chosen by cross-validation.
_WORDS = 3
_ANY_WISH = 1.5
_CLASS_REACH = 3
_MOST_FOLLOW_UP_SENTENCES = 40
_ROOT_LENGTH = 4
_CLAUSE_END = re.compile(r"(?i)[,;:]\s|\s-\s|\.\.+|\s(?=(?:but|however|though|although|yet)\b)")
_DENIALS = frozenset(stems("not no nothing never cannot neither none without"))


def sentence_features(sentence: str) -> Features:
    found = ["^", *stems(sentence[:_MOST_CHARACTERS])]
    return _scaled("", [*found[1:], *map(" ".join, pairwise(found))]) | _scaled("class:", _class_terms(found))


def follow_up_features(text: PostText) -> Features:
    """The sentences' features as one, so that a long reply weighs no more than a short one."""
    said = [sentence.text for sentence in text.sentences if not sentence.text.startswith("/")]  # commands are no news
    features: Features = {"has:bad news": 1} if said and text.complaints else {}
    for sentence in said[:_MOST_FOLLOW_UP_SENTENCES]:
        found = sentence_features(sentence) | _scaled("sense:", _senses(sentence[:_MOST_CHARACTERS]))
        features |= {name: max(value, features.get(name, 0)) for name, value in found.items()}
    length = math.hypot(*features.values())
    return {name: value * _WORDS / length for name, value in features.items()}


def _senses(sentence: str) -> Iterator[str]:
    """Each word's root, marked where it is asked or denied: "does it work?" and "nothing works" are no success."""
    asked = "?" * sentence.endswith("?")
    for clause in _CLAUSE_END.split(sentence):
        denied = ""
        for stem in stems(clause):
            yield asked + denied + stem[:_ROOT_LENGTH]
            denied = "!" if stem in _DENIALS else denied


def _class_terms(found: list[str]) -> Iterator[str]:
    """Each word's class, alone and with the few classes that follow it."""
    classes = [name for stem in found for name in _word_classes().get(stem, ())]
    for index, first in enumerate(classes):
        yield first
        yield from (f"{first} {second}" for second in classes[index + 1 : index + 1 + _CLASS_REACH])


@cache
def _word_classes() -> dict[str, list[str]]:
    classes = defaultdict(list)
    for name, members in shipped("word-classes.yml").items():
        for stem in dict.fromkeys(stems(members)):
            classes[stem].append(name)
    return dict(classes)


class PostFeatures(Struct, frozen=True):
    words: Features  # only what the author says, for whether they propose something
    intent: Features  # that, and what the post shows, for whether anything failed
    error: Features  # with the tools' own words, for the phase and the type


def post_features(opening: ReadPost, deciding: ReadPost) -> PostFeatures:
    """`deciding` holds the error. It may be a comment, which seldom says again what the trouble is."""
    text, cause = opening.text, deciding.cause
    # A form's headings are not the author's words: "What did you see?" makes no post a question.
    body = [
        sentence.text
        for sentence in text.sentences
        if sentence.line and sentence.text.lstrip("# ") not in text.headings
    ]
    said = terms("title", text.title, marks_start=True) | terms("said", "\n".join([text.title, *body]))
    words = {
        **said,
        **terms("first", " ".join(body[:2])),
        **terms("heading", "\n".join(text.headings)),
        **_scaled("title class:", _class_terms(["^", *stems(text.title)])),
        **_signs_of_intent(text.title, "\n".join(body)),
    }
    shown = dict.fromkeys((*description_traits(opening), *error_traits(deciding), *layout_traits(deciding)), 1.0)
    output = "\n".join(line.text for line in deciding.text.lines(Voice.COMMAND, Voice.PRINTED))
    printed = terms("output", output) | terms("message", cause.text if cause else "")
    return PostFeatures(words, words | shown, said | shown | printed)


def _signs_of_intent(title: str, said: str) -> Features:
    """Each wording is rare, so the models would learn little from its words alone."""
    known = shapes()
    wishes = [kind for kind, patterns in known.wishful_titles.items() if occurs(patterns, title)]
    if "order" in wishes and occurs(known.failed_command_title, title):
        wishes.remove("order")
    signs = {
        **dict.fromkeys(wishes, 1.0),
        "any wish": _ANY_WISH * bool(wishes),
        "question": occurs(known.question_title, title),
        "failure": occurs(known.failure_title, title),
        "wish below": occurs(known.wishful_sentence, said),
    }
    return {f"title sign:{name}": float(value) for name, value in signs.items() if value}


def terms(group: str, text: str, *, marks_start: bool = False) -> Features:
    found = stems(text[:_MOST_CHARACTERS])
    return _scaled(f"{group}:", [*found, *map(" ".join, pairwise(["^", *found] if marks_start else found))])


def _scaled(prefix: str, names: Iterable[str]) -> Features:
    distinct = set(names)
    value = _WORDS / math.sqrt(max(len(distinct), _FEWEST_TERMS))
    return {prefix + name: value for name in distinct}


def description_traits(post: ReadPost) -> Iterator[str]:
    for match in post.described:
        yield f"described:{match.rule.type or match.rule.phase}"
        if occurs(match.rule.pattern, post.text.title):
            yield from ("titled:any", f"titled:{match.rule.type}")
    yield from (f"hint:{match.rule.type}" for match in post.hints)
    yield "described:any" if post.described else "described:nothing"


def error_traits(post: ReadPost) -> Iterator[str]:
    """What the error has in common with others, whichever rule found it."""
    if not (known := post.known_error):
        yield "error:none"
        return
    error, strength = known.error, known.strength.name.lower()
    yield from (f"error:{strength}", f"error:{strength} in {'words' if known.in_words else 'output'}")
    yield from (f"error:{error.failure}", f"error:{error.failure} {error.weight}", f"error:{error.failure} {strength}")
    is_stated = any(hit.rule.phase for hit in error.hits)
    yield f"error:{error.phase} {'stated' if is_stated else 'usual'}"


def layout_traits(post: ReadPost) -> Iterator[str]:
    text = post.text
    holds = {
        "output": text.printed,
        "announced output": announced_output(text),
        "build output": occurs(shapes().build_output, "\n".join(line.text for line in text.printed)),
        "CI run": text.is_from_ci,
        "command": text.lines(Voice.COMMAND),
        "bad news": text.complaints,
        "message": post.message,
        "bad news in message": post.message and occurs(shapes().complaint, post.message.text),
        "backtrace": text.frames,
        "image": post.shows_image,
        "file": post.logs or post.has_unread_link,
        "system": post.situation.environment.os,
        "headings": text.headings,
        "link": any("URL" in sentence.text for sentence in text.sentences),
    }
    yield from (f"has:{name}" for name, found in holds.items() if found)
    command = _failed_command(post)
    yield f"command:{command}"
    if post.strength == Strength.ECHO:  # such a line tells nothing, so the command tells all
        yield f"command:{command} with an echo"


def _failed_command(post: ReadPost) -> str | None:
    """Whether the last command above the error builds or runs something."""
    cause = post.cause
    before = cause.line if cause and cause.line and not cause.attachment else math.inf
    for line in reversed(post.text.lines(Voice.COMMAND)):
        if line.number < before and occurs(shapes().build_command, line.text):
            return "build"
        if line.number < before and not occurs(shapes().side_command, line.text):
            return "run"
    return None
