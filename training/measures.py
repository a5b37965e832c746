"""Scores what the bot does with a post against its labels. training/README.md defines each measure."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from bot.settings.policy import default_policy
from bot.triage.replay import Rehearsal, rehearse_post
from bot.triage.second_reader.reading import Ask
from training.cases import Expected, LabelledPost

Results = dict[str, list[tuple[str, bool]]]  # by measure: each post that counts for it, and whether it was right

# These count only the posts on which the bot has something to say, so picking such posts does not skew them.
_OF_WHAT_IS_SAID = ("worth", "drafts_right")


def measure(posts: Iterable[LabelledPost], ask: Ask | None = None) -> Results:
    results: Results = defaultdict(list)
    for post in posts:
        rehearsal = rehearse_post(post.title, post.body, default_policy(post.repo), ask=ask)
        for name, is_right in (*_of_findings(post, rehearsal), *_of_replies(post.expect, rehearsal)):
            if name in _OF_WHAT_IS_SAID or not post.is_picked:
                results[name].append((post.id, bool(is_right)))
    return results


def percent(results: Results, name: str) -> float:
    return 100 * sum(is_right for _, is_right in results[name]) / len(results[name])


def letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text).lower()


def is_welcome(expect: Expected, kinds: set[str], fixes: str) -> bool:
    """Whether a reply of these kinds, whose fixes have this text, is one that a maintainer would be glad of."""
    if not kinds.issubset(expect.reply or ()) or _names(fixes, expect.not_fix):
        return False
    return not (fixes and expect.fix_any) or _names(fixes, expect.fix_any or ())


def _names(text: str, tokens: Iterable[str]) -> bool:
    return any(token.lower() in text.lower() for token in tokens)


def _of_findings(post: LabelledPost, rehearsal: Rehearsal) -> Iterator[tuple[str, object]]:
    expect, found = post.expect, rehearsal.diagnosis
    yield "phase", found.phase == expect.phase
    if found.failure:
        yield "type_precision", found.failure in expect.failure
    if expect.failure and "unknown" not in expect.failure:
        yield "type_recall", found.failure in expect.failure
    if not expect.failure:
        yield "quiet", not (found.failure or found.needs_log or found.cause or found.fixes)
    if expect.cause:
        yield "cause", found.cause and letters(expect.cause) in letters(found.cause.text)
    if expect.fix_any:
        fixes = " ".join(fix.text for fix in found.fixes)
        yield "fix", _names(fixes, expect.fix_any) and (found.failure or "unknown") in expect.failure
    if post.kind == "feature":
        yield "features_spared", not (rehearsal.labels or rehearsal.comments)
    if post.kind == "bug":
        yield "bugs_seen", found.phase != "none"


def _of_replies(expect: Expected, rehearsal: Rehearsal) -> Iterator[tuple[str, object]]:
    said = "\n".join(comment.text for comment in rehearsal.comments if comment.marker and comment.marker.kind != "note")
    fixes = " ".join(fix.text for fix in rehearsal.diagnosis.fixes if fix.text in said)
    kinds = {kind for kind, is_given in (("fix", fixes), ("ask", "needs-log" in rehearsal.labels)) if is_given}
    is_right = bool(said) and is_welcome(expect, kinds or {"cause"}, fixes)
    drafts = [is_welcome(expect, {d.kind}, d.text if d.kind == "fix" else "") for d in rehearsal.drafts]
    yield "unbothered", is_right or not said
    yield from (("drafts_right", is_draft_right) for is_draft_right in drafts)
    if said:
        yield "worth", is_right
    if "none" not in (expect.reply or ["none"]):
        yield "reach", is_right
        yield "covered", is_right or any(drafts)
