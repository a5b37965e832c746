"""How likely a fix or a request is to be worth a notification, going by labelled posts."""

import math
from collections.abc import Sequence

from bot.answers.fixes import OfferedFix
from bot.answers.tried_fixes import TriedFixes
from bot.posts.assessment import Assessment
from bot.posts.features import description_traits, error_traits, layout_traits, terms
from bot.posts.models import Features
from bot.posts.text import Voice
from bot.posts.words import phrases
from bot.settings.layers import is_general_rule, shipped
from bot.settings.patterns import occurs

# What these weigh beside a trait that weighs 1. A rule's record counts for less, since it rests on few posts.
_CLAIM, _RECORD, _LAYOUT, _WORDS_OF_A_FIX = 2, 0.5, 0.5, 0.5
_USUAL_FIX_LENGTH = 250
_LAST_LINES = 30
_DOUBT = 0.45  # the chance of a claim from which a report is no longer plain


def fix_features(offers: Sequence[OfferedFix], assessment: Assessment, tried_fixes: TriedFixes) -> Features:
    """For the fixes of one reply, the best first. The weight of a fix's id is its record on the labelled posts."""
    offer, *others = offers
    rule, known = offer.match.rule, assessment.deciding.known_error
    is_for_error = known and any(hit.rule.id == rule.id for hit in known.error.hits)
    record = (f"fix:{offer.fix.id}", f"rule:{rule.id}", f"type:{rule.type}", *(f"with:{it.fix.id}" for it in others))
    text = "\n\n".join(it.fix.text for it in offers)
    named = {place for it in offers for place in tried_fixes.nearness(it)}
    is_pasted_cause = is_for_error and rule.weight == "cause" and not (known and known.in_words)
    is_plain = is_pasted_cause and not has_doubts(offers, assessment, tried_fixes)
    traits = [
        f"rule:{rule.weight}",
        f"rule:{'for the error' if is_for_error else rule.scope}",
        f"phase:{assessment.phase}",
        *(f"named:{place}" for place in named),
        *(f"other:{sign}" for sign in _signs_of_another_error(assessment)),
        *(["rule:first"] if offer.match in assessment.matches[:1] else []),
        *(["rule:of one project"] if not is_general_rule(rule) else []),
        *(["fix:a command"] if "```" in text else []),
        *(["error:in words"] if known and known.in_words else []),
    ]
    message = assessment.cause.text if assessment.cause else ""
    words = terms("said", _reporters_words(assessment)) | terms("fix", offer.fix.text) | terms("message", message)
    return {
        **dict.fromkeys(record, _RECORD),
        **dict.fromkeys(layout_traits(assessment.deciding), _LAYOUT),
        **dict.fromkeys(traits, 1.0),
        **_of_reporter(assessment),
        **_of_output(assessment),
        **_of_writing(assessment),
        **{name: value * _WORDS_OF_A_FIX for name, value in words.items()},
        **{f"shared:{place}": share for place, share in tried_fixes.shared_words(text)},
        "plain report": _CLAIM * bool(is_plain),
        "likely:this type": _CLAIM * assessment.type_chances.get(rule.type or assessment.failure or "crash", 0),
        "size:fix": math.log(len(offer.fix.text) / _USUAL_FIX_LENGTH),
    }


def has_doubts(offers: Sequence[OfferedFix], assessment: Assessment, tried_fixes: TriedFixes) -> bool:
    """Whether anything in the report suggests that the reporter is past these fixes."""
    named = {place for offer in offers for place in tried_fixes.nearness(offer)} - {"typed"}
    return bool(named or _signs_of_another_error(assessment)) or has_looked_into_it(assessment)


def has_looked_into_it(assessment: Assessment) -> bool:
    is_from_ci = assessment.by_reporter[0].text.is_from_ci
    return is_from_ci or bool(_groundwork(assessment)) or max(assessment.claims.values()) >= _DOUBT


def lacks_root(assessment: Assessment) -> bool:
    return "they lack root" in _groundwork(assessment)


def _signs_of_another_error(assessment: Assessment) -> list[str]:
    """That the error with a fix is not the one that the reporter is stuck on."""
    post, failure = assessment.deciding, assessment.failure
    later = post.known_error.later if post.known_error else ()
    signs = {
        "error": later,
        "clear error": any(rule.weight != "symptom" for rule in later),
        "crash": any(rule.type == "crash" for rule in later),
        "title": post.titles_another_line,
        "titled failure": _titles_another_failure(assessment),
        "description": any(match.rule.type not in (None, failure) for match in post.described),
    }
    return [name for name, is_there in signs.items() if is_there]


def _of_output(assessment: Assessment) -> Features:
    post = assessment.deciding
    is_pasted = post.known_error and not post.known_error.in_words and not post.known_error.error.cause.attachment
    below = (
        sum(line.number > post.known_error.last_line for line in post.text.printed)
        if post.known_error and is_pasted
        else 0
    )
    return {
        **dict.fromkeys(("size:below", f"size:below in {assessment.phase}"), math.log1p(below / 5)),
        "size:printed": math.log1p(len(post.text.printed) / 10),
    }


def _of_writing(assessment: Assessment) -> Features:
    """Someone who is stuck puts the error in the title and asks. A developer goes on about it, with code and links."""
    text, cause = assessment.deciding.text, assessment.cause
    said = [sentence.text for sentence in text.sentences]
    after = sum(len(sentence.text) for sentence in text.sentences if cause and 0 < cause.line < sentence.line)
    return {
        "asks": any(sentence.endswith("?") for sentence in said),
        "error:in title": bool(cause and phrases(assessment.by_reporter[0].text.title) & phrases(cause.text)),
        "size:post": math.log1p(len(text.text) / 1000),
        "size:said after": math.log1p(after / 100) / 2,
        "size:code spans": math.log1p(sum(sentence.count("`") for sentence in said) / 2) / 2,
        "size:links": math.log1p(sum(sentence.count("URL") for sentence in said)) / 2,
    }


def _titles_another_failure(assessment: Assessment) -> bool:
    """The title tells of a hang, say, and the error is one that the program printed on its way there."""
    post, title = assessment.deciding, assessment.by_reporter[0].text.title
    if assessment.phase != "run" or not post.cause or phrases(title) & phrases(post.cause.text):
        return False
    titled = {match.rule.type for match in post.described if occurs(match.rule.pattern, title)}
    return bool(titled - {None}) and assessment.failure not in titled


def request_features(assessment: Assessment) -> Features:
    opening = assessment.by_reporter[0]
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
    return {
        **dict.fromkeys(traits, 1.0),
        **_of_reporter(assessment),
        **{f"likely:{failure}": _CLAIM * value for failure, value in assessment.type_chances.items()},
        **terms("said", _reporters_words(assessment)),
        **terms("output", "\n".join(line.text for line in opening.text.printed[-_LAST_LINES:])),
        "size:shown": shown,
    }


def _reporters_words(assessment: Assessment) -> str:
    return "\n".join(sentence.text for sentence in assessment.by_reporter[0].text.sentences)


def _groundwork(assessment: Assessment) -> list[str]:
    said = _reporters_words(assessment)
    return [kind for kind, patterns in shipped("groundwork.yml").items() if occurs(tuple(patterns), said)]


def _of_reporter(assessment: Assessment) -> Features:
    groundwork = _groundwork(assessment)
    return {
        **{f"groundwork:{kind}": 1 for kind in groundwork},
        "groundwork:any": _CLAIM * math.log1p(len(groundwork)),
        **{f"claim:{claim}": _CLAIM * value for claim, value in assessment.claims.items()},
        "claim:none": _CLAIM * math.prod(1 - value for value in assessment.claims.values()),
        "claim:proposal": _CLAIM * assessment.proposal_chance,
        "claim:no failure": _CLAIM * (1 - assessment.failure_chance),
        "size:said": math.log1p(assessment.by_reporter[0].text.said_length / 50) / 2,
    }
