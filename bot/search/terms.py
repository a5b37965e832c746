"""A text as the terms by which it is compared: stems of words, and identifiers both whole and in parts."""

import re
import threading
from functools import cache, lru_cache

from msgspec import Struct
from Stemmer import Stemmer

from bot.search.vocabulary import vocabulary

MOST_POST_CHARACTERS = 3000  # past this, a post is mostly a log, which drowns what it is about
_LONGEST_TOKEN = 60
_MOST_PARTS = 4  # of an identifier that is also kept whole

# These cannot backtrack far, and `re` is many times faster than RE2's wrapper at listing matches.
_TOKEN = re.compile(r"[^\W_]++(?:[._-][^\W_]++)*+")
_HUMP = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+")
_ADDRESS = re.compile(r"https?://[^\s)>\]]++")
# What an issue template puts there: comments, headings, ticked boxes, and the prompts of GitHub's own templates.
_TEMPLATE = re.compile(
    r"(?m)(?s:<!--.*?(?:-->|\Z))|^#{2,6} .*+|^\*\*[^*\n]++\*\*:?[ \r]*+$|^ {0,3}[-*] \[[ xX]\] .*+"
    r"|^(?:A clear and concise desc|Steps to reproduce the behavior|Add any other context|If applicable, add scr).*+"
)
_FENCED = re.compile(r"(?ms)^ {0,3}```.*?(?:```|\Z)")

_stemmer, _stemmer_turn = Stemmer("english", 0), threading.Lock()


class Terms(Struct, frozen=True, array_like=True):
    """Each field holds terms with white space between them."""

    title: str
    body: str


def terms(text: str) -> list[str]:
    tokens = _TOKEN.findall(_ADDRESS.sub(" ", text))
    return [term for token in tokens if len(token) <= _LONGEST_TOKEN for term in _terms_of(token)]


def key_words(text: str) -> list[str]:
    """Whole words in lower case, for another's search engine. Long words tend to be rare, so they come first."""
    words = (word for word in dict.fromkeys(re.findall(r"\b\w{3,30}\b", text.lower())) if not is_stop_word(word))
    return sorted((word for word in words if word not in vocabulary().small_talk.split()), key=len, reverse=True)


def without_template(body: str) -> str:
    return _TEMPLATE.sub("", body)


@lru_cache(maxsize=16)  # several steps ask for each post
def prose_and_code(body: str) -> tuple[str, str]:
    """What the author wrote outside fenced blocks, and inside them."""
    body = without_template(body)
    return _FENCED.sub("\n", body), "\n".join(_FENCED.findall(body))


def is_stop_word(word: str) -> bool:
    return word in _stop_words()


@lru_cache(maxsize=50_000)
def _terms_of(token: str) -> tuple[str, ...]:
    """`perf_eventOpen` gives `perf`, `event` and `open`, and also `eventopen` and `perf_eventopen`."""
    parts = re.split(r"[._-]", token)
    found = [token.lower()] if 1 < len(parts) <= _MOST_PARTS else []
    for part in parts:
        humps = _HUMP.findall(part) if part.isascii() else []
        words = [word.lower() for word in ([part, *humps] if len(humps) > 1 else [part])]
        with _stemmer_turn:
            found += _stemmer.stemWords([word for word in words if not is_stop_word(word)])
    return tuple(found)


@cache
def _stop_words() -> frozenset[str]:
    return frozenset(vocabulary().stop_words.split())
