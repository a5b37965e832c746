"""The rules with `scope: prose` that match what the author describes in words."""

from collections.abc import Iterator, Sequence

from bot.logs.conditions import Situation
from bot.logs.hits import NEAR_LINES, RuleMatch
from bot.posts.line_shapes import shapes
from bot.posts.text import PostText
from bot.posts.unlinked_library import unlinked_library
from bot.settings.knowledge import Rule, each
from bot.settings.patterns import erased, matches, occurring, occurs


def described_failures(post: PostText, rules: Sequence[Rule], situation: Situation) -> Iterator[RuleMatch]:
    account = "\n".join(sentence.text for sentence in post.sentences if not sentence.is_aside)
    if occurs(shapes().denial, account):
        account = erased(shapes().denial, account)
    sentences = account.split("\n")
    present = occurring(tuple(pattern for rule in rules for pattern in each(rule.pattern)), account)
    for rule in rules:
        if not (rule.detector or not present.isdisjoint(each(rule.pattern))) or not situation.meets(rule.when):
            continue
        if not rule.detector:
            yield from _first_match(rule, sentences)
        elif library := unlinked_library(situation.text, [sentence.text for sentence in post.sentences]):
            yield RuleMatch(rule, {"library": library})


def _first_match(rule: Rule, sentences: list[str]) -> list[RuleMatch]:
    for index, sentence in enumerate(sentences):
        if occurs(rule.pattern, sentence) and not occurs(rule.unless, sentence):
            around = "\n".join(sentences[max(index - NEAR_LINES, 0) : index + NEAR_LINES + 1])
            if not rule.near or occurs(rule.near, around):
                return [RuleMatch(rule, found.groupdict("")) for found in matches(rule.pattern, sentence)][:1]
    return []
