"""One thing that the bot could say on an issue."""

from typing import Literal

from msgspec import Struct

from bot.search.passages import Passage

CandidateKind = Literal["fix", "ask", "cause", "passage", "issue"]


class Candidate(Struct, frozen=True, kw_only=True):
    kind: CandidateKind
    text: str  # Markdown
    rule: str  # what made it: a fix's id, or the name of a built-in kind of reply
    ground: str  # why it is worth posting, as a key of config/reasons.yml
    feature: str | None = None  # the setting under `features` that turns it off
    chance: float = 1  # that it tells the reporter something new and right
    why_no_news: str | None = None  # why the reporter knows it already, as a key of config/reasons.yml
    answer: str | None = None  # if it solves the problem: the digest by which markers know it
    ask: str | None = None  # if it is a request: its waiting label, or PASTE
    number: int | None = None  # the issue that it links
    passage: Passage | None = None  # the one that it quotes
