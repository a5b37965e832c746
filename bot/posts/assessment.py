"""One assessment of a thread: what failed, which output is there, and what the reporter knows, has tried and wants."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import get_args

from msgspec import Struct, field
from msgspec.structs import replace

from bot.logs.cause import Cause
from bot.logs.conditions import Situation
from bot.logs.hits import RuleMatch
from bot.posts.features import post_features
from bot.posts.follow_ups import News, as_follow_up
from bot.posts.known_error import Strength
from bot.posts.line_shapes import shapes
from bot.posts.markdown import number_by_newlines
from bot.posts.models import Features, Models, chance
from bot.posts.post import Stance
from bot.posts.post_reader import PostReader, ReadPost
from bot.posts.statements import CLAIMS, Claim, Statement, statements
from bot.posts.unknown_message import output_after, with_neighbours
from bot.posts.words import code_names, phrases
from bot.settings.knowledge import FailureType, Phase
from bot.settings.patterns import occurs

# Chances of a failure: from which a post gets a phase, and from which it is diagnosed with and without a known error.
FAILURE_POSSIBLE, FAILURE_LIKELY, FAILURE_SURE = 0.35, 0.55, 0.8
FAILURE_IF_LENIENT = 0.15  # a second reader checks what comes of it
# Chances that something failed and is of the likeliest type. The lower one will do where a prose rule agrees.
TYPE_LIKELY, TYPE_SURE = 0.55, 0.7
PROPOSAL_SURE = 0.2
STANCE_SURE = 0.8  # below it, what the reporter may know only lowers the chance of a reply
# A reporter looks at both ends of a log, so a cause that is this many lines from each is easily missed.
BURIED_FROM_LINES = 60
OUTLIVED_FROM_LINES = 4

_STANCES: dict[Claim, Stance] = {"patch": "patch", "explains": "explained"}


class Assessment(Struct, frozen=True, kw_only=True, dict=True):
    by_reporter: list[ReadPost]  # the reporter's posts, the opening one first
    current: list[ReadPost]  # those of them that are about the present failure
    news: dict[str, News]  # what each of their replies says, by its id
    deciding: ReadPost  # the post that holds the error, or else the opening one
    situation: Situation
    failure_chance: float
    proposal_chance: float
    phase: Phase = "none"
    failure: FailureType | None = None
    type_chances: dict[FailureType, float] = field(default_factory=dict)
    cause: Cause | None = None
    matches: list[RuleMatch] = []  # the rules whose fixes may help, best first
    posts_with_output: tuple[str, ...] = ()
    statements: list[Statement] = []  # the reporter's, as far as they bear on this error

    @property
    def is_failure(self) -> bool:
        least = FAILURE_LIKELY if self.deciding.strength == Strength.REAL else FAILURE_SURE
        return self.failure_chance >= least and self.proposal_chance < PROPOSAL_SURE

    @property
    def lacks_output(self) -> bool:
        """A library that the linker dropped leaves no error to post."""
        is_detected = any(match.rule.detector for match in self.matches)
        return self.is_failure and not self.posts_with_output and not is_detected

    @property
    def is_cause_clear(self) -> bool:
        """A build stops at its error. A program may go on after one, so there the last error may matter more."""
        known = self.deciding.known_error
        if not known or self.deciding.titles_another_line:
            return False
        if self.phase == "run":
            return bool(known.error.cause.attachment) and not known.later
        return all(rule.type in (None, known.error.failure) for rule in known.later)

    @property
    def is_error_outlived(self) -> bool:
        """Whether the program went on to ordinary output, and the reporter does not speak of the error."""
        post, known = self.deciding, self.deciding.known_error
        if self.phase != "run" or not known or known.in_words or known.error.cause.attachment:
            return False
        after = output_after(known.last_line, post.text)
        ends_well = after and after[-1] not in (*post.text.complaints, *post.text.frames)
        return len(after) >= OUTLIVED_FROM_LINES and bool(ends_well) and not _is_named(known.error.cause, post)

    @cached_property
    def claims(self) -> dict[Claim, float]:
        """The chance that the reporter says each of these anywhere."""
        return {claim: max((said.chances[claim] for said in self.statements), default=0) for claim in CLAIMS}

    @property
    def is_called_solved(self) -> bool:
        """By the reporter's last word on it. An error in a reply speaks for itself."""
        for reply in reversed(self.by_reporter[1:]):
            news = self.news[reply.post.id]
            if news in ("solved", "failing", "moved-on") or reply.shows_error:
                return news == "solved"
        return self.claims["solved"] >= STANCE_SURE or occurs(shapes().solved_title, self.by_reporter[0].text.title)

    @property
    def stance(self) -> Stance | None:
        if self.proposal_chance >= PROPOSAL_SURE:
            return "proposal"
        if self.is_called_solved:
            return "solved"
        return next((stance for claim, stance in _STANCES.items() if self.claims[claim] >= STANCE_SURE), None)


def assess(posts: Sequence[ReadPost], reader: PostReader, models: Models, *, lenient: bool = False) -> Assessment:
    """`posts` are the opening post and then people's comments, oldest first."""
    opening, *comments = posts
    by_reporter = [opening, *(post for post in comments if post.post.by_reporter)]
    news = {post.post.id: _news(post, models) for post in by_reporter[1:]}
    # A reply that reports a new failure starts the story afresh.
    start = next((post for post in reversed(by_reporter) if news.get(post.post.id) == "moved-on"), opening)
    current = by_reporter[by_reporter.index(start) :]
    deciding = _deciding(current)
    features = post_features(opening, deciding)
    is_tagged = any(occurs(shapes().proposal_tag, tag) for tag in opening.post.tags)
    is_detected = any(match.rule.detector for post in by_reporter for match in post.described)
    assessment = Assessment(
        by_reporter=by_reporter,
        current=current,
        news=news,
        deciding=deciding,
        situation=opening.situation,
        failure_chance=0 if is_tagged else 1 if is_detected else chance(models["failure"], features.intent),
        proposal_chance=1 if is_tagged else chance(models["proposal"], features.words),
        posts_with_output=tuple(post.post.id for post in posts if _brings_output(post)),
    )
    if lenient and not is_tagged and (deciding.known_error or assessment.failure_chance >= FAILURE_IF_LENIENT):
        assessment = replace(assessment, failure_chance=1, proposal_chance=0)
    if assessment.failure_chance < FAILURE_POSSIBLE:
        return assessment

    # Someone else's log counts only while the reporter has given none.
    witness = max((post for post in comments if not post.post.by_reporter), key=lambda p: p.strength, default=opening)
    if start is not opening:
        features = post_features(start, deciding)
    elif deciding.strength <= Strength.ECHO < witness.strength:
        situation = reader.situation((post.post, post.text) for post in (*by_reporter, witness))
        assessment = replace(assessment, deciding=witness, situation=situation)
        features = post_features(opening, witness)
    assessment = replace(assessment, phase="build" if chance(models["build"], features.error) > 0.5 else "run")
    return _with_failure(assessment, features.error, models) if assessment.is_failure else assessment


def _deciding(by_reporter: list[ReadPost]) -> ReadPost:
    """The newest of the reporter's strongest errors. Among messages that no rule knows, the first."""
    strongest = max(reversed(by_reporter), key=lambda post: post.strength)
    if strongest.strength > Strength.ECHO:
        return strongest
    return next((post for post in by_reporter if post.message), strongest if strongest.known_error else by_reporter[0])


def _news(reply: ReadPost, models: Models) -> News:
    """The words may be about the old error, while the attached log shows a new one."""
    news = as_follow_up(reply.text, models).news
    has_attached_error = reply.strength == Strength.REAL and reply.cause and reply.cause.attachment
    return "moved-on" if news == "solved" and has_attached_error else news


def _brings_output(post: ReadPost) -> bool:
    """A log that was not read is not missing. What shows no known error counts only from the reporter."""
    if post.has_unread_link or post.text.frames:
        return True
    if not post.post.by_reporter:
        return post.strength > Strength.ECHO
    # A picture of a build's last line has cut off the rest.
    return post.shows_error or any(not scan.from_picture or post.strength != Strength.ECHO for scan in post.logs)


def _with_failure(assessment: Assessment, features: Features, models: Models) -> Assessment:
    deciding, phase = assessment.deciding, assessment.phase
    shown = [hit.match for hit in deciding.known_error.error.hits] if deciding.known_error else []
    # A notice on the way to a crash is seldom its cause.
    has_crashed = deciding.known_error and deciding.known_error.error.failure == "crash"
    others = [match for post in assessment.current for match in (*(() if has_crashed else post.hints), *post.described)]
    if detected := next((match.rule for match in others if match.rule.detector), None):
        phase = detected.phase or phase
    others = [match for match in others if match.rule.phase in (None, phase)]
    chances: dict[FailureType, float] = {kind: chance(models[kind], features) for kind in get_args(FailureType)}
    failure = _failure_type(assessment, others, chances)
    if deciding.strength == Strength.REAL:
        others = [match for match in others if match.rule.type in (None, failure)]
    return replace(
        assessment,
        phase=phase,
        failure=failure,
        type_chances=chances,
        cause=_cause(deciding),
        matches=[*shown, *others],
        statements=list(_statements(assessment, models)),
    )


def _failure_type(
    assessment: Assessment, others: list[RuleMatch], chances: dict[FailureType, float]
) -> FailureType | None:
    """A rule that names a cause or has a fix decides. The models come next, and then a rule for a general error."""
    known = assessment.deciding.known_error
    first = [known.error.hits[0].rule] if known else []
    if known and known.strength == Strength.REAL:
        by_rule, is_decided = known.error.failure, known.error.weight == "cause" or bool(first[0].fixes)
    else:
        by_rule = next((rule.type for rule in (*first, *(m.rule for m in others)) if rule.type and rule.fixes), None)
        is_decided = True
    if by_rule and is_decided:
        return by_rule
    best = max(chances, key=chances.__getitem__)
    is_described = any(match.rule.type == best for match in others)
    least = TYPE_LIKELY if is_described and not by_rule else TYPE_SURE
    return best if chances[best] * assessment.failure_chance >= least else by_rule


def _cause(post: ReadPost) -> Cause | None:
    if not (cause := post.cause):
        return None
    if cause.attachment:
        is_unseen = not cause.from_picture and not _is_named(cause, post)
        return replace(cause, post=post.post.id, buried=post.strength == Strength.REAL and is_unseen)
    below = sum(line.number > cause.line for line in post.text.printed)
    is_buried = post.strength == Strength.REAL and min(below, len(post.text.printed) - below) > BURIED_FROM_LINES
    return replace(
        with_neighbours(cause, post.text),
        line=number_by_newlines(post.post.body, cause.line),
        post=post.post.id,
        buried=is_buried and not _is_named(cause, post),
    )


def _is_named(cause: Cause, post: ReadPost) -> bool:
    """Whether the author repeats some of its words or a name in it, and so has seen it."""
    said = "\n".join(sentence.text for sentence in post.text.sentences)
    return bool(phrases(cause.signature) & phrases(said) or code_names(cause.text) & code_names(said))


def _statements(assessment: Assessment, models: Models) -> Iterator[Statement]:
    """What was solved or explained before a comment brought a new error is about the old one."""
    by_reporter, deciding, news = assessment.by_reporter, assessment.deciding, assessment.news
    error_at: tuple[float, float] = (0, 0)
    for index, post in enumerate(by_reporter):
        if index and post is deciding and post.cause and post.strength > Strength.ECHO:
            error_at = index, math.inf if post.cause.attachment else post.cause.line
    for index, post in enumerate(by_reporter):
        # A reply as a whole says whether it is solved, and "I will send it" offers a log sooner than a patch.
        overruled: dict[Claim, float] = {"solved": 0} if index else {}
        if news.get(post.post.id) == "promise":
            overruled["patch"] = 0
        for said in statements(post.text, models):
            if (index, said.sentence.line) < error_at:
                said = replace(said, chances=dict.fromkeys(CLAIMS, 0.0) | {"tried": said.chances["tried"]})
            yield replace(said, chances=said.chances | overruled)
