"""From a thread's posts to a diagnosis: the assessment, and each fix and request with its chance of being useful."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.answers.diagnosis import Diagnosis, Fix
from bot.answers.fixes import MOST_FIXES, OfferedFix, fallback_matches, offers
from bot.answers.install_fixes import PACKAGE_FIX
from bot.answers.log_requests import log_request, missing_details
from bot.answers.prerequisites import ReadPrerequisites
from bot.answers.project_notes import project_notes, settled_type, support_notes
from bot.answers.tried_fixes import TriedFixes
from bot.answers.worth import fix_features, has_doubts, has_looked_into_it, lacks_root, request_features
from bot.logs.lines import plain_quotes
from bot.logs.rules import RuleSet
from bot.posts.assessment import Assessment, assess
from bot.posts.models import chance, shipped_models
from bot.posts.post import Post
from bot.posts.post_reader import PostReader
from bot.settings.knowledge import Knowledge
from bot.settings.layers import is_shipped_rule

# From this chance of a maintainer asking for output, the output counts as missing.
NEEDED_FROM = 0.35
_DRAFT_AT_MOST, _POSTED_AT_LEAST = 0.5, 0.65
# Characters from which a report is thorough: of the author's own words, and of the whole post.
_THOROUGH_WORDS, _THOROUGH_POST = 600, 1500
_THOROUGH_FIX_FROM = 0.7  # below this chance, two in five fixes for a long post are needless
_BRIEF_WORDS = 250


class ReportDiagnoser:
    def __init__(self, knowledge: Knowledge, rules: RuleSet) -> None:
        self._knowledge = knowledge
        self._reader = PostReader(knowledge, rules)

    def diagnose(self, posts: Sequence[Post], read_prerequisites: ReadPrerequisites | None, lenient: bool) -> Diagnosis:
        known, models = self._knowledge, shipped_models()
        assessment = assess(self._reader.read(posts), self._reader, models, lenient=lenient)
        situation = assessment.situation
        sure_phase = assessment.phase if assessment.is_failure else "none"
        failure = settled_type(assessment.failure, known.support, situation)
        request_chance = _request_chance(assessment)
        policy = project_notes(known.notes, assessment.by_reporter[0].text.text, sure_phase, situation)
        return Diagnosis(
            phase=assessment.phase,
            is_sure=assessment.phase == sure_phase,
            failure=failure,
            needs_log=assessment.lacks_output if lenient else request_chance >= NEEDED_FROM and not assessment.stance,
            request_chance=request_chance,
            stance=assessment.stance,
            cause=assessment.cause,
            is_cause_clear=assessment.is_cause_clear,
            fixes=self._fixes(assessment, read_prerequisites if assessment.phase == "build" else None),
            notes=(*support_notes(known.support, situation), *policy),
            environment=situation.environment,
            log_request=log_request(known.log_requests, assessment.phase, failure, situation),
            missing_details=missing_details(known.details, sure_phase, situation),
            screenshot=any(post.has_unread_picture for post in assessment.by_reporter),
            posts_with_output=assessment.posts_with_output,
        )

    def _fixes(self, assessment: Assessment, read_prerequisites: ReadPrerequisites | None) -> tuple[Fix, ...]:
        if not assessment.is_failure:
            return ()
        tried_fixes = TriedFixes(assessment)
        offered = offers_to_reporter(assessment, tried_fixes, self._knowledge, read_prerequisites)
        chosen = sorted(offered, key=tried_fixes.include)[:MOST_FIXES]
        reply = [offer for offer in chosen if not tried_fixes.include(offer)]
        likelihood = _fix_chance(reply, assessment, tried_fixes)
        return tuple(
            replace(offer.fix, tried=offer not in reply, chance=1 if _is_certain(offer) else likelihood)
            for offer in chosen
        )


def offers_to_reporter(
    assessment: Assessment,
    tried_fixes: TriedFixes,
    knowledge: Knowledge,
    read_prerequisites: ReadPrerequisites | None = None,
) -> list[OfferedFix]:
    """The fixes of the rules that matched, and then the usual remedy if none of them is left to try."""
    situation, own_files = assessment.situation, knowledge.own_files
    offered = offers(assessment.matches, situation, own_files, read_prerequisites, tried_fixes.cover)
    if not assessment.failure or not all(map(tried_fixes.include, offered)):
        return offered
    error = f"{assessment.by_reporter[0].text.title}\n{plain_quotes(assessment.cause.text) if assessment.cause else ''}"
    fallbacks = list(fallback_matches(knowledge.rules, assessment.failure, assessment.phase, error, situation))
    tried = {offer.fix.id for offer in offered}
    return offered + [offer for offer in offers(fallbacks, situation, own_files) if offer.fix.id not in tried][:1]


def _request_chance(assessment: Assessment) -> float:
    """A failed build always leaves a log. The author of a thorough report has mostly given all that there is."""
    if not assessment.lacks_output:
        return 0
    opening = assessment.by_reporter[0].text
    is_thorough = opening.said_length >= _THOROUGH_WORDS or len(opening.text) >= _THOROUGH_POST
    likelihood = chance(shipped_models()["request"], request_features(assessment))
    if is_thorough:
        return min(likelihood, _DRAFT_AT_MOST)
    if assessment.phase != "build":
        return likelihood
    is_bare = opening.said_length < _BRIEF_WORDS and not (opening.printed or assessment.cause)
    is_plain = is_bare and _says_the_build_fails(assessment) and not has_looked_into_it(assessment)
    return max(likelihood, _POSTED_AT_LEAST if is_plain else NEEDED_FROM)


def _says_the_build_fails(assessment: Assessment) -> bool:
    """A brief post on building may as well be a question, or tell of steps that worked."""
    return any(match.rule.phase == "build" and not match.rule.type for match in assessment.by_reporter[0].described)


def _is_certain(offer: OfferedFix) -> bool:
    """A project's maintainers wrote their rule for this very error, and a detector has checked the facts itself."""
    return bool(offer.match.rule.detector) or not is_shipped_rule(offer.match.rule)


def _fix_chance(reply: list[OfferedFix], assessment: Assessment, tried_fixes: TriedFixes) -> float:
    """Fixes go out in one comment, so they share one chance."""
    if not reply:
        return 0
    rule = reply[0].match.rule
    is_guess = (
        (rule.type == "crash" and rule.weight == "symptom")  # `Illegal instruction`, say, has many causes
        or rule.scope == "fallback"  # the usual remedy for a kind of failure helps only about half the time
        or assessment.is_error_outlived
        or ("sudo " in reply[0].fix.text and lacks_root(assessment))
    )
    likelihood = chance(shipped_models()["fix"], fix_features(reply, assessment, tried_fixes))
    if is_guess:
        return min(likelihood, _DRAFT_AT_MOST)
    if _is_beyond_standard_fixes(assessment, likelihood):
        likelihood = min(likelihood, _DRAFT_AT_MOST)
    is_plain_install = reply[0].fix.id == PACKAGE_FIX and not has_doubts(reply, assessment, tried_fixes)
    return max(likelihood, _POSTED_AT_LEAST) if is_plain_install and assessment.phase == "build" else likelihood


def _is_beyond_standard_fixes(assessment: Assessment, likelihood: float) -> bool:
    """A long post is seldom a plain case. One with a long account as well, or from a CI job, hardly ever is."""
    text, opening = assessment.deciding.text, assessment.by_reporter[0].text
    is_doubtful = likelihood < _THOROUGH_FIX_FROM or text.said_length >= _THOROUGH_WORDS or opening.is_from_ci
    return len(text.text) >= _THOROUGH_POST and is_doubtful
