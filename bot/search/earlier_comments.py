"""What a comment in an earlier thread does. Most of them ask, thank or promise; few answer."""

import re
from enum import IntEnum

from bot.search.terms import prose_and_code
from bot.search.vocabulary import vocabulary
from bot.settings.patterns import compiled, erased, occurs
from bot.settings.versions import is_before

_MOST_CHARACTERS = 6000
_FEWEST_WORDS = 4
_MOST_WORDS_OF_A_VERSION, _MOST_MAJOR_RELEASES_LATER = 4, 2
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\n\s*\n|\n(?=\s*(?:[-*]|\d+\.) )")
_QUOTED = re.compile(r"(?m)^ {0,3}>.*+\n?")
_MENTION = re.compile(r"(?<!\w)@[\w-]++")


class Substance(IntEnum):
    NONE = 0
    GUESS = 1  # it has a remedy, but asks for more or doubts it
    STATEMENT = 2
    REMEDY = 3  # it says what to do, why it happens, or where it is fixed


def own_words(body: str) -> str:
    """Without what it quotes from others."""
    return _QUOTED.sub("", body.replace("\r\n", "\n")).strip()


def substance(body: str) -> Substance:
    known, sentences = vocabulary().comments, _sentences(body)
    statements = [sentence for sentence in sentences if not occurs(known.no_answer, sentence)]
    # What is to be done only so that more output comes is a request too, and so is what follows an opening question.
    is_request = any(occurs(known.request, it) for it in sentences) or any(it.endswith("?") for it in sentences[:1])
    if any(occurs((*known.fixed, *known.remedy), sentence) for sentence in statements):
        is_doubted = any(occurs(known.doubt, sentence) for sentence in sentences)
        return Substance.GUESS if is_request or is_doubted else Substance.REMEDY
    if is_request or any("?" in sentence for sentence in sentences):
        return Substance.NONE
    return Substance.STATEMENT if any(len(it.split()) >= _FEWEST_WORDS for it in statements) else Substance.NONE


def says_it_is_fixed(body: str) -> bool:
    known = vocabulary().comments
    return any(occurs(known.fixed, it) and not occurs(known.no_answer, it) for it in _sentences(body))


def says_it_did_not_help(body: str) -> bool:
    return any(occurs(vocabulary().comments.did_not_help, sentence) for sentence in _sentences(body))


def failed_attempts(body: str) -> list[str]:
    """The sentences that tell of one, without the words that mark them so."""
    marks = vocabulary().comments.failed_attempt
    return [erased(marks, sentence) for sentence in _sentences(body) if occurs(marks, sentence)]


def says_docs_were_followed(body: str) -> bool:
    return any(occurs(vocabulary().comments.followed_docs, sentence) for sentence in _sentences(body))


def named_original(body: str) -> int | None:
    """The issue of which the comment calls its thread a duplicate."""
    found = compiled(vocabulary().comments.duplicate).search(own_words(body[:_MOST_CHARACTERS]))
    return int(found[1]) if found else None


def fixed_in(body: str) -> str | None:
    """The release that the comment says has the fix."""
    found = compiled(vocabulary().comments.fixed_in).search(body[:_MOST_CHARACTERS])
    return str(found[1]) if found else None


def may_run_release(post: str, release: str) -> bool:
    """Whether the post names that release, one soon after it, or code that is not released yet."""
    known, (prose, code) = vocabulary().comments, prose_and_code(post)
    # Longer lines of output are full of numbers that are no release.
    said = "\n".join((prose, *(line for line in code.split("\n") if len(line.split()) <= _MOST_WORDS_OF_A_VERSION)))
    named = compiled(known.release).findall(erased(known.other_numbers, said[:_MOST_CHARACTERS]))
    too_far = str(int(release.partition(".")[0]) + _MOST_MAJOR_RELEASES_LATER + 1)
    is_named = any(is_before(version, too_far) and not is_before(version, release) for version in named)
    return is_named or occurs(known.newer_than_any_release, prose)


def _sentences(body: str) -> list[str]:
    prose = _MENTION.sub("", own_words(prose_and_code(body)[0][:_MOST_CHARACTERS])).lower().replace("’", "'")
    return [sentence for part in _SENTENCE_END.split(prose) if (sentence := " ".join(part.split()).lstrip("-*, "))]
