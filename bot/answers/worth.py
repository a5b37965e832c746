"""How likely a fix or a request is to be worth a notification, going by labelled posts."""

import math

from bot.answers.fixes import OfferedFix
from bot.answers.tried_fixes import Attempts
from bot.posts.assessment import Assessment
from bot.posts.features import description_traits, error_traits, layout_traits, terms
from bot.posts.models import Features
from bot.posts.text import Voice
from bot.settings.layers import is_general_rule

# What these weigh beside a trait that weighs 1. A rule's record counts for less, since it rests on few posts.
_CLAIM, _RECORD = 2, 0.5
_USUAL_FIX_LENGTH = 250


def fix_features(offer: OfferedFix, assessment: Assessment, attempts: Attempts) -> Features:
    """The weight of a fix's id is that fix's record on the labelled posts."""
    rule, known = offer.match.rule, assessment.deciding.known
    is_for_error = known and any(hit.rule.id == rule.id for hit in known.error.hits)
    record = dict.fromkeys((f"fix:{offer.fix.id}", f"rule:{rule.id}", f"type:{rule.type}"), _RECORD)
    traits = [
        f"rule:{rule.weight}",
        f"rule:{'for the error' if is_for_error else rule.scope}",
        f"phase:{assessment.phase}",
        *(f"named:{place}" for place in attempts.nearness(offer)),
        *(["rule:first"] if offer.match in assessment.matches[:1] else []),
        *(["rule:of one project"] if not is_general_rule(rule) else []),
        *(["fix:a command"] if "```" in offer.fix.text else []),
        *(["error:in words"] if known and known.in_words else []),
    ]
    return {
        **record,
        **dict.fromkeys(traits, 1.0),
        **_of_reporter(assessment),
        **_of_other_errors(assessment),
        **{f"shared:{place}": share for place, share in attempts.shared_words(offer)},
        "likely:this type": _CLAIM * assessment.type_chances.get(rule.type or assessment.failure or "crash", 0),
        "size:fix": math.log(len(offer.fix.text) / _USUAL_FIX_LENGTH),
    }


def _of_other_errors(assessment: Assessment) -> Features:
    """Signs that the error with a fix is not the one that the reporter is stuck on."""
    post, failure = assessment.deciding, assessment.failure
    later = post.known.later if post.known else ()
    is_pasted = post.known and not post.known.in_words and not post.known.error.cause.attachment
    below = sum(line.number > post.known.last_line for line in post.text.printed) if post.known and is_pasted else 0
    signs = {
        "error": later,
        "clear error": any(rule.weight != "symptom" for rule in later),
        "crash": any(rule.type == "crash" for rule in later),
        "title": post.titles_another_line,
        "description": any(match.rule.type not in (None, failure) for match in post.described),
    }
    return {
        **{f"other:{name}": 1 for name, is_there in signs.items() if is_there},
        **dict.fromkeys(("size:below", f"size:below in {assessment.phase}"), math.log1p(below / 5)),
        "size:printed": math.log1p(len(post.text.printed) / 10),
    }


def request_features(assessment: Assessment) -> Features:
    opening = assessment.own[0]
    kind = f"{assessment.phase} {assessment.failure}"
    layout = list(layout_traits(opening))
    traits = [
        f"phase:{assessment.phase}",
        f"type:{assessment.failure}",
        f"type:{kind}",
        *layout,
        *(f"{trait} in {assessment.phase}" for trait in layout),
        *error_traits(opening),
        *description_traits(opening),
        *(["error:with a fix"] if any(match.rule.fixes or match.captures for match in assessment.matches) else []),
    ]
    shown = math.log1p(len(opening.text.lines(Voice.PRINTED, Voice.COMMAND))) / 2
    said = "\n".join(sentence.text for sentence in opening.text.sentences)
    return {
        **dict.fromkeys(traits, 1.0),
        **_of_reporter(assessment),
        **{f"likely:{failure}": _CLAIM * value for failure, value in assessment.type_chances.items()},
        **terms("said", said),
        "size:shown": shown,
    }


def _of_reporter(assessment: Assessment) -> Features:
    return {
        **{f"claim:{claim}": _CLAIM * value for claim, value in assessment.claims.items()},
        "claim:none": _CLAIM * math.prod(1 - value for value in assessment.claims.values()),
        "claim:proposal": _CLAIM * assessment.proposal_chance,
        "claim:no failure": _CLAIM * (1 - assessment.failure_chance),
        "size:said": math.log1p(assessment.own[0].text.said_length / 50) / 2,
    }
