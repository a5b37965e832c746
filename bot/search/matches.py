"""All that a repository's documents and issues have on one post."""

from msgspec import Struct

from bot.search.docs import MOST_SHOWN, Docs, SimilarPassage
from bot.search.issues import IssueIndex, SimilarIssue, post_terms
from bot.search.passages import Passage


class ReportedError(Struct, frozen=True, kw_only=True):
    line: str  # empty where no single line tells what went wrong
    is_cause: bool  # as opposed to one of several lines that might be
    digests: frozenset[str]  # another report with one of these very likely has the same fault


class Query(Struct, frozen=True, kw_only=True):
    """Its secrets are masked already."""

    number: int
    title: str
    body: str
    errors: tuple[ReportedError, ...] = ()  # the most likely first
    later_too: bool = False  # whether issues that were opened after this one count

    @property
    def digests(self) -> set[str]:
        return {digest for error in self.errors for digest in error.digests}


class Quote(Struct, frozen=True):
    error: ReportedError
    passage: Passage


class SearchResults(Struct, frozen=True, kw_only=True):
    """Each is best first."""

    quote: Quote | None = None
    passages: tuple[SimilarPassage, ...] = ()
    same_error: tuple[int, ...] = ()  # earlier issues that may have an answer
    issues: tuple[SimilarIssue, ...] = ()

    @property
    def best_passages(self) -> list[Passage]:
        quoting = [self.quote.passage] if self.quote and self.quote.error.is_cause else []
        others = (it.passage for it in self.passages if not any(it.passage.overlaps(first) for first in quoting))
        return [*quoting, *others][:MOST_SHOWN]

    @property
    def best_issues(self) -> list[SimilarIssue]:
        return list(self.issues[:MOST_SHOWN])


def find_matches(query: Query, docs: Docs | None, issues: IssueIndex | None) -> SearchResults:
    """None stands for a source that is turned off."""
    report = f"{query.title}\n\n{query.body}"
    quotes = (Quote(error, found) for error in query.errors if docs and (found := docs.quoting(error.line, report)))
    post = post_terms(query.title, query.body)
    return SearchResults(
        quote=next(quotes, None),
        passages=tuple(docs.similar(query.title, query.body)) if docs else (),
        same_error=tuple(issues.answered_with(query.digests, before=query.number)) if issues else (),
        issues=tuple(issues.similar(post, query.number, later_too=query.later_too)) if issues else (),
    )
