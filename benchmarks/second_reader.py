"""Scores the second reader's real prompts with answers that were recorded, served back on loopback.

    python -m benchmarks.second_reader score PROMPTS                  # the held-out posts
    python -m benchmarks.second_reader documents PROMPTS CHECKOUTS    # the posts of benchmarks.documents
    python -m benchmarks.second_reader record PROMPTS CHOICES

Each prompt that has no answer yet is added to PROMPTS. Have a language model answer those without the labels, in the
file CHOICES: a line each, such as {"id": "the prompt's id", "failure": null, "line": 1, "post": [2]}.
"""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from benchmarks.documents import Question, measure_documents, questions_option
from benchmarks.logs import FOLDER
from bot.language_model.model_server import read_model_server
from bot.language_model.tally import Tally
from bot.triage.marker import digest
from bot.triage.second_reader.reading import Ask
from tests.model_server import ModelStandIn
from training.cases import retold_posts
from training.measures import Results, measure, percent

ANSWERS = Path(__file__).with_name("second_reader_answers.jsonl")
MEASURES = ("worth", "reach", "unbothered", "covered", "type_precision", "type_recall", "cause", "quiet")
FILE = click.Path(dir_okay=False, path_type=Path)
blind_option = click.option("--blind", is_flag=True, help="Only write the prompts, and show no figure.")

Json = dict[str, Any]


class RecordedAnswers:
    """An answer names its picks by digests of their texts, so it outlasts a change in their order or number.

    A reply that has changed since is not picked, and counts in `unseen`.
    """

    def __init__(self, prompts: Path) -> None:
        self._prompts = prompts
        self._answers = {answer["id"]: answer for answer in read_lines(ANSWERS)}
        self.unanswered = self.unseen = 0

    def __call__(self, material: Json) -> Json | str:
        answer = self._answers.get(name := digest(material["title"], material["body"], material["comments"]))
        replies, lines = numbers_by_text(material["replies"]), numbers_by_text(material["lines"])
        if not answer or replies.keys() - answer["seen"]:
            with self._prompts.open("a") as file:
                print(json.dumps({"id": name, **material}), file=file)
        if not answer:
            self.unanswered += 1
            return "no answer is recorded"
        self.unseen += bool(replies.keys() - answer["seen"])
        picked = [replies[text] for text in answer["post"] if text in replies]
        return {"failure": answer["failure"], "line": lines.get(answer["line"]), "post": picked}


def numbers_by_text(items: list[Json]) -> dict[str, int]:
    return {digest(item["text"]): item["number"] for item in items}


def read_lines(path: Path) -> list[Json]:
    return [json.loads(line) for line in path.read_bytes().splitlines()] if path.exists() else []


def compare(measure_with: Callable[[Ask | None], Results], names: tuple[str, ...], prompts: Path, blind: bool) -> None:
    answers = RecordedAnswers(prompts)
    with ModelStandIn(answers) as server:
        tally = Tally(read_model_server(server.environment()))
        together = measure_with(tally.ask)
    click.echo(f"{tally.calls} prompts")
    click.echo(f"{answers.unanswered} have no recorded answer, and {answers.unseen} offer a reply that is new since")
    if blind:
        return
    alone = measure_with(None)
    click.echo(f"{'':16}{'alone':>14}{'second reader':>16}")
    for name in names:
        counts = (
            f"{percent(results, name):3.0f}% {sum(right for _, right in results[name]):>3}/{len(results[name]):<3}"
            for results in (alone, together)
        )
        click.echo(f"{name:16}" + "".join(f"{count:>15}" for count in counts))


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("prompts", type=FILE)
@blind_option
def score(prompts: Path, blind: bool) -> None:
    posts = [post for post in retold_posts() if post.is_held_out]
    click.echo(f"{len(posts)} posts")
    compare(partial(measure, posts), MEASURES, prompts, blind)


@main.command()
@click.argument("prompts", type=FILE)
@click.argument("checkouts", type=FOLDER)
@questions_option
@blind_option
def documents(prompts: Path, checkouts: Path, questions: list[Question], blind: bool) -> None:
    click.echo(f"{len(questions)} posts")
    compare(partial(measure_documents, questions, checkouts), ("answered", "unbothered"), prompts, blind)


@main.command()
@click.argument("prompts", type=FILE)
@click.argument("choices", type=FILE)
def record(prompts: Path, choices: Path) -> None:
    asked = {prompt["id"]: prompt for prompt in read_lines(prompts)}
    answers = {answer["id"]: answer for answer in read_lines(ANSWERS)}
    for choice in read_lines(choices):
        replies, lines = ([digest(it["text"]) for it in asked[choice["id"]][key]] for key in ("replies", "lines"))
        answers[choice["id"]] = choice | {
            "line": choice["line"] and lines[choice["line"] - 1],
            "post": [replies[number - 1] for number in choice["post"]],
            "seen": replies,
        }
    ANSWERS.write_text("".join(json.dumps(answer) + "\n" for answer in answers.values()))


if __name__ == "__main__":
    main()
