"""Text as bare words: for comparing passages, and for weighing a post by its vocabulary."""

import re

# None can backtrack far, and `re` is many times faster than RE2's wrapper at listing matches.
_WORD = re.compile(r"[^\W_]+")
_BARE_NEGATION = re.compile(r"(?i)\b(are|ca|could|did|do|does|has|is|was|wo)nt\b")
_SENTENCE_END = re.compile(r"(?<=[.!?;])(?<!e\.g\.)(?<!i\.e\.) ")
_CODE_NAME = re.compile(r"(?<![\w+-])[a-z][a-z\d+-]*+(?:[._][a-z][a-z\d+-]*+)++")
_PHRASE_LENGTH = 3
_STEM_LENGTH = 6


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def phrases(text: str) -> set[str]:
    """Every run of three words, or all of a shorter text."""
    found = words(text)
    return {" ".join(found[start : start + _PHRASE_LENGTH]) for start in range(max(len(found) - _PHRASE_LENGTH, 0) + 1)}


def code_names(text: str) -> set[str]:
    """Names of files and symbols, such as `cusparse.h` and `ring_init`."""
    return set(_CODE_NAME.findall(text.lower()))


def with_apostrophes(text: str) -> str:
    """Makes a curly apostrophe plain, and supplies the one that `doesnt` lacks."""
    return _BARE_NEGATION.sub(r"\1n't", text.replace("’", "'"))


def split_sentences(text: str) -> list[str]:
    return list(filter(None, map(str.strip, _SENTENCE_END.split(text))))


def stems(text: str) -> list[str]:
    """The start of each word, with `n't` spelt out and a question mark as a word of its own."""
    spelt_out = with_apostrophes(text).replace("n't", " not").replace("?", " qmark ")
    return [word[:_STEM_LENGTH] for word in words(spelt_out) if word.isalpha()]
