"""From a log, or from a thread's posts, to a diagnosis."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import cached_property, lru_cache
from typing import BinaryIO

from bot.answers.diagnosis import Diagnosis, Fix
from bot.answers.fixes import MOST_FIXES, install_offers, offers, written_out
from bot.answers.install_fixes import PACKAGE_FIX
from bot.answers.log_requests import log_request
from bot.answers.misread_names import with_known_names
from bot.answers.prerequisites import ReadPrerequisites
from bot.answers.project_notes import settled_type, support_notes
from bot.logs.cause import choose
from bot.logs.conditions import Situation
from bot.logs.environment import read_environment
from bot.logs.hits import RuleMatch, Scan
from bot.logs.rules import RuleSet
from bot.logs.scanner import scan_stream, scan_text
from bot.logs.secrets import masked_scan
from bot.posts.post import Post
from bot.settings.knowledge import Knowledge, Phase
from bot.settings.policy import Policy


class Diagnoser:
    """Keeps nothing between calls, so threads may share one."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._rules = RuleSet(knowledge.rules)

    def scan(self, stream: BinaryIO, passing_until: datetime | None = None) -> Scan:
        return masked_scan(scan_stream(stream, self._rules, passing_until))

    def log(self, scan: Scan, read_prerequisites: ReadPrerequisites | None = None) -> Diagnosis:
        situation = Situation(scan.sample, read_environment(scan.sample, self._knowledge.version_pattern))
        known = self._knowledge
        error = choose(scan, lambda rule: situation.meets(rule.when))
        notes = tuple(support_notes(known.support, situation))
        if not error:
            is_illegible = scan.from_picture and scan.is_garbled
            return Diagnosis(needs_log=is_illegible, notes=notes, environment=situation.environment)
        last_phase: Phase = next((hit.rule.phase for hit in reversed(scan.hits) if hit.rule.phase), "run")
        phase, failure = error.phase or last_phase, settled_type(error.failure, known.support, situation)
        found = [hit.match for hit in error.hits]
        offered = offers(found, situation, known.own_files, read_prerequisites if phase == "build" else None)
        return Diagnosis(
            phase=phase,
            failure=failure,
            needs_log=error.weight == "echo",
            cause=error.cause,
            fixes=tuple(offer.fix for offer in offered[:MOST_FIXES]),
            notes=notes,
            environment=situation.environment,
            log_request=log_request(known.log_requests, phase, failure, situation),
        )

    def report(
        self, posts: Sequence[Post], read_prerequisites: ReadPrerequisites | None = None, *, lenient: bool = False
    ) -> Diagnosis:
        """`posts` are the opening post and then people's comments, oldest first.

        A lenient diagnosis takes a doubtful failure for a failure, and any missing output for needed.
        """
        return self._report(posts, read_prerequisites, lenient) if posts else Diagnosis()

    def fix(self, fix_id: str, diagnosis: Diagnosis) -> Fix | None:
        """The fix that a maintainer names, whatever its conditions, with the names that the cause gives."""
        scan = scan_text(diagnosis.cause.text, self._rules) if diagnosis.cause else Scan()
        hits = (with_known_names(scan) if diagnosis.cause and diagnosis.cause.from_picture else scan).hits
        found = [hit.match for hit in hits]
        installs = (offer.fix for offer in install_offers(found, Situation("", diagnosis.environment)))
        offered = (*diagnosis.fixes, *self._fixes_named(fix_id, found), *installs)
        return next((fix for fix in offered if fix and fix.id == fix_id), None)

    def fix_ids(self) -> list[str]:
        rules = (rule for rule in self._knowledge.rules if rule.enabled)
        return sorted({PACKAGE_FIX, *(known.id or rule.id for rule in rules for known in rule.fixes)})

    @cached_property
    def _report(self) -> Callable[[Sequence[Post], ReadPrerequisites | None, bool], Diagnosis]:
        # Imported here, so that diagnosing a bare log never loads the Markdown parser.
        from bot.answers.report_diagnoser import ReportDiagnoser

        return ReportDiagnoser(self._knowledge, self._rules).diagnose

    def _fixes_named(self, fix_id: str, found: list[RuleMatch]) -> Iterator[Fix | None]:
        for match in (*found, *(RuleMatch(rule, {}) for rule in self._knowledge.rules if rule.enabled)):
            yield from (written_out(fix, match) for fix in match.rule.fixes if (fix.id or match.rule.id) == fix_id)


def diagnoser_for(policy: Policy) -> Diagnoser:
    return _shared(policy.knowledge)


# Most repositories add no rule of their own, so they share one compiled set.
_shared = lru_cache(maxsize=64)(Diagnoser)
