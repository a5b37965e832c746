"""The labelled follow-up comments: fitting the models that read them, and measuring those."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal

import msgspec
import yaml
from msgspec import Struct

from bot.posts.features import follow_up_features
from bot.posts.follow_ups import RIVALS, News, as_follow_up
from bot.posts.models import Models, Weights
from bot.posts.text import read_text
from training.cases import DATA, is_held_out
from training.measures import Results
from training.regression import Example, fit

# Chosen by cross-validation: how closely a model may follow its examples, and what a "yes" counts beside a "no".
FREEDOM, YES = 3.0, 2


class LabelledFollowUp(Struct, frozen=True, kw_only=True):
    id: str | None = None  # None for a model-written one
    by: Literal["reporter", "maintainer"]  # others who have the same problem count as reporters
    says: Literal[News, "request"]
    body: str

    @property
    def is_held_out(self) -> bool:
        return self.id is not None and is_held_out(self.id)


def labelled_follow_ups() -> Iterator[LabelledFollowUp]:
    yield from msgspec.json.Decoder(LabelledFollowUp).decode_lines((DATA / "follow-ups.jsonl").read_bytes())
    for by, kinds in yaml.safe_load((DATA / "written-follow-ups.yml").read_bytes()).items():
        yield from (LabelledFollowUp(by=by, says=says, body=body) for says, bodies in kinds.items() for body in bodies)


def fit_follow_up_models(replies: Iterable[LabelledFollowUp]) -> dict[str, Weights]:
    everyone = [(reply, follow_up_features(read_text("", reply.body))) for reply in replies]
    reporters = [(reply, features) for reply, features in everyone if reply.by == "reporter"]
    questions = {
        **{news: [(features, _rival(reply.says) == news) for reply, features in reporters] for news in RIVALS},
        "moved-on": [(features, reply.says == "moved-on") for reply, features in reporters],
        "request": [(features, reply.says == "request") for reply, features in everyone],
    }
    return {
        f"reply {name}": fit(
            (Example(features, is_so, YES if is_so else 1) for features, is_so in answers),
            freedom=FREEDOM,
            fewest_uses=1,
        )
        for name, answers in questions.items()
    }


def measure_follow_ups(replies: Iterable[LabelledFollowUp], models: Models) -> Results:
    results: Results = defaultdict(list)
    for reply in replies:
        reading = as_follow_up(read_text("", reply.body), models)
        read = reading.news if reply.by == "reporter" else "request" if reading.asks_for_output else "other"
        name = reply.id or reply.body
        results["turn"].append((name, _turn(read) == _turn(reply.says)))
        results["meaning"].append((name, _rival(read) == _rival(reply.says)))
        if reply.by == "reporter":
            measure = "solved_seen" if reply.says == "solved" else "unsolved_kept"
            results[measure].append((name, (read == "solved") == (reply.says == "solved")))
    return results


def _rival(says: str) -> str:
    return "failing" if says == "moved-on" else says


def _turn(says: str) -> str:
    """Who must act next."""
    if says == "solved":
        return "nobody"
    return "reporter" if says in ("promise", "request") else "maintainer"
