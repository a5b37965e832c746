"""What a follow-up comment says: how things stand for a reporter, and whether a maintainer asks for output."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from bot.posts.features import follow_up_features
from bot.posts.models import Models, chance, shipped_models
from bot.posts.text import PostText, read_text

News = Literal["solved", "failing", "moved-on", "promise", "other"]
"""`moved-on` is a failure too: the first one is gone, and another has come."""

RIVALS: tuple[News, ...] = ("solved", "failing", "promise", "other")
# Chosen by cross-validation. A thread that is wrongly called solved loses its help, so that needs a clear majority.
SOLVED_SHARE, MOVED_ON_CHANCE, REQUEST_CHANCE = 0.65, 0.5, 0.4


class FollowUp(Struct, frozen=True):
    news: News  # if a reporter wrote it
    asks_for_output: bool  # if a maintainer did


@lru_cache(maxsize=256)
def read_follow_up(body: str) -> FollowUp:
    return as_follow_up(read_text("", body), shipped_models())


def as_follow_up(text: PostText, models: Models) -> FollowUp:
    if not (features := follow_up_features(text)):
        return FollowUp("other", asks_for_output=False)
    chances = {news: chance(models[f"reply {news}"], features) for news in RIVALS}
    if chances["solved"] < SOLVED_SHARE * sum(chances.values()):
        del chances["solved"]
    news = max(chances, key=chances.__getitem__)
    if news == "failing" and chance(models["reply moved-on"], features) >= MOVED_ON_CHANCE:
        news = "moved-on"
    elif news == "solved" and text.complaints and text.complaints[-1].number > text.sentences[-1].line:
        news = "moved-on"  # good news, and then an error that nothing explains
    return FollowUp(news, asks_for_output=chance(models["reply request"], features) >= REQUEST_CHANCE)
