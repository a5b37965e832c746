"""Reads each post of a thread for what rules can find in it. Nothing here is learned."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec import Struct

from bot.logs.cause import Cause
from bot.logs.conditions import Situation
from bot.logs.environment import read_environment
from bot.logs.hits import RuleMatch, Scan
from bot.logs.rules import RuleSet
from bot.posts.descriptions import described_failures
from bot.posts.known_error import KnownError, Strength, known_error, scan_output
from bot.posts.links import links, pictures, shows_image
from bot.posts.post import Post
from bot.posts.text import PostText, read_text
from bot.posts.unknown_message import named_cause, reason_before, unknown_message
from bot.posts.words import phrases
from bot.settings.knowledge import Knowledge, each


class ReadPost(Struct, frozen=True, dict=True):
    post: Post
    text: PostText
    situation: Situation
    known_error: KnownError | None
    message: Cause | None  # one that no rule knows, where it tells more than the known error
    hints: list[RuleMatch]  # lines that are no failure by themselves
    described: list[RuleMatch]

    @property
    def strength(self) -> int:
        return self.known_error.strength if self.known_error else 0

    @property
    def cause(self) -> Cause | None:
        return self.message or (self.known_error.error.cause if self.known_error else None)

    @cached_property
    def titles_another_line(self) -> bool:
        """Whether the title quotes some of the output, but not the error that the rules chose."""
        title = phrases(self.text.title)
        if not self.cause or title & phrases(self.cause.text):
            return False
        return any(title & phrases(line.text) for line in self.text.printed)

    @cached_property
    def shows_image(self) -> bool:
        return shows_image(self.post.body)

    @property
    def logs(self) -> list[Scan]:
        """The attachments that hold output. A chart holds none."""
        return [attachment.scan for attachment in self.post.attachments if attachment.scan.sample.strip()]

    @property
    def has_unread_picture(self) -> bool:
        scans = [attachment.scan for attachment in self.post.attachments if attachment.scan.from_picture]
        shown = max(len(pictures(self.post.body)), len(scans), self.shows_image)
        return sum(scan.line_count > 0 for scan in scans) < shown

    @cached_property
    def has_unread_link(self) -> bool:
        read = [attachment.name for attachment in self.post.attachments]
        return any(not any(name.startswith(link.url) for name in read) for link in links(self.post.body))

    @property
    def shows_error(self) -> bool:
        """Beside a screenshot, an error in words is only a caption, unless it names the cause."""
        if self.message and (self.message.line or not self.shows_image):
            return True
        if not self.known_error or self.strength == Strength.ECHO:
            return False
        return not (self.known_error.in_words and self.known_error.error.weight != "cause" and self.shows_image)


class PostReader:
    def __init__(self, knowledge: Knowledge, rules: RuleSet) -> None:
        self._rules = rules
        self._version_pattern = knowledge.version_pattern
        self._prose_rules = [rule for rule in knowledge.rules if rule.enabled and rule.scope == "prose"]
        noise = (rule for rule in rules.rules if rule.weight in ("harmless", "echo"))
        self._noise = tuple(pattern for rule in noise for pattern in each(rule.pattern))

    def read(self, posts: Sequence[Post]) -> list[ReadPost]:
        """The reporter's posts share one situation, and anyone else's has its own."""
        texts: list[PostText] = []
        earlier: set[str] = set()
        for post in posts:
            earlier.update(*(phrases(line.text) for text in texts[-1:] for line in text.voices))
            texts.append(read_text(post.title, post.body, earlier))
        both = list(zip(posts, texts, strict=True))
        shared = self.situation((post, text) for post, text in both if post.by_reporter)
        return [
            self._read(post, text, shared if post.by_reporter else self.situation([(post, text)]))
            for post, text in both
        ]

    def situation(self, posts: Iterable[tuple[Post, PostText]]) -> Situation:
        parts = []
        for post, text in posts:
            parts += [text.text, *(attachment.scan.sample for attachment in post.attachments)]
        whole = "\n".join(parts)
        return Situation(whole, read_environment(whole, self._version_pattern))

    def _read(self, post: Post, text: PostText, situation: Situation) -> ReadPost:
        output = scan_output(text, self._rules)
        known = known_error(text, output, post.attachments, self._rules, lambda rule: situation.meets(rule.when))
        scans = (output, *(attachment.scan for attachment in post.attachments))
        hints = (hit for scan in scans for hit in scan.hits if hit.rule.weight == "hint")
        described = list(described_failures(text, self._prose_rules, situation))
        is_detected = any(match.rule.detector for match in described)
        return ReadPost(
            post=post,
            text=text,
            situation=situation,
            known_error=known,
            message=None if is_detected else self._message(text, known),
            hints=[hit.match for hit in hints if situation.meets(hit.rule.when)],
            described=described,
        )

    def _message(self, text: PostText, known: KnownError | None) -> Cause | None:
        if not known:
            return unknown_message(text, self._noise)
        cause = known.error.cause
        if cause.attachment or known.strength == Strength.REAL:
            return None
        if known.in_words:
            message = unknown_message(text, self._noise)
            return message if message and any(line.number == message.line for line in text.printed) else None
        if known.strength == Strength.ECHO:
            return reason_before(cause.line, text, self._noise)
        return None if cause.rule else named_cause(text, cause, self._noise)
