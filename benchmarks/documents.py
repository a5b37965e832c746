"""How well the passage of a project's documents that answers a post is found.

    python -m benchmarks.documents CHECKOUTS

CHECKOUTS holds each repository of the posts in a folder of its name. docs/benchmarks.md lists them.
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import click
import msgspec
from msgspec import Struct

from benchmarks.logs import FOLDER
from bot.cli.checkout_files import read_checkout
from bot.search.passages import Passage
from bot.settings.policy import default_policy
from bot.triage.replay import Rehearsal, Report, replay_reports
from bot.triage.second_reader.reading import Ask
from training.cases import TUNED_POSTS
from training.evaluate import show
from training.measures import Results, letters

QUESTIONS = TUNED_POSTS.with_name("questions.jsonl")


class Answer(Struct):
    path: str
    holds: str  # a few words of the passage

    def is_in(self, text: str) -> bool:
        return letters(self.holds) in letters(text)


class Answers(Struct):
    docs: list[Answer]
    arguable: bool = False  # whether to post one is a matter of taste, so only the ranking counts

    def include(self, passage: Passage) -> bool:
        return any(answer.path == passage.path and answer.is_in(passage.text) for answer in self.docs)


class Question(Struct):
    id: str
    repo: str
    commit: str
    title: str
    body: str
    expect: Answers


questions_option = click.option(
    "--questions",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    default=QUESTIONS,
    callback=lambda _context, _option, path: msgspec.json.Decoder(Question).decode_lines(path.read_bytes()),
    help="Other posts, labelled like those of tests/cases/questions.jsonl.",
)


def marks(expect: Answers, rehearsal: Rehearsal) -> Iterator[tuple[str, bool]]:
    ranked = [expect.include(passage) for passage in rehearsal.matches.best_passages]
    posted = [expect.include(answer.passage) for answer in rehearsal.answers if answer.passage]
    if expect.docs:
        yield "top_1", any(ranked[:1])
        yield "top_3", any(ranked[:3])
    if expect.arguable:
        return
    yield "unbothered", all(posted)
    if expect.docs:
        yield "answered", any(posted)
    for draft in rehearsal.drafts:
        if draft.kind == "passage":
            yield "drafts_right", any(answer.is_in(draft.text) for answer in expect.docs)


def measure_documents(questions: list[Question], checkouts: Path, ask: Ask | None = None) -> Results:
    results: Results = defaultdict(list)
    for repo, commit in dict.fromkeys((question.repo, question.commit) for question in questions):
        if not (checkout := checkouts / repo.partition("/")[2]).is_dir():
            raise click.ClickException(f"{checkout} is missing: check out {repo} there, at {commit}")
        asked = [question for question in questions if (question.repo, question.commit) == (repo, commit)]
        reports = [Report(title=question.title, body=question.body, repo=repo) for question in asked]
        replayed = replay_reports(reports, {repo: default_policy(repo)}, read_checkout(checkout), ask)
        for question, result in zip(asked, replayed, strict=True):
            for name, is_right in marks(question.expect, result.rehearsal):
                results[name].append((question.id, is_right))
    return results


@click.command(help=__doc__)
@questions_option
@click.argument("checkouts", type=FOLDER)
def main(questions: list[Question], checkouts: Path) -> None:
    show(f"Posts on documents ({len(questions)})", measure_documents(questions, checkouts))


if __name__ == "__main__":
    main()
