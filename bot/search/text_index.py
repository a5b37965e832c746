"""Narrowing many texts down to the few that are worth comparing, with SQLite's full-text search in memory."""

import heapq
import math
import sqlite3
import threading
import weakref
from collections import Counter
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import NamedTuple

import msgspec

from bot.search.terms import Terms

_MOST_QUERY_TERMS = 24
# A search takes time for each text that holds one of its terms, and common terms hardly change what it finds.
_POSTINGS_AFFORDED, _POSTINGS_FOR_EACH_TEXT = 300, 0.25
# As if there were this many more texts, so that among a handful of them a shared word still counts as rare.
_UNSEEN_TEXTS = 10
_SCHEMA = """
    CREATE VIRTUAL TABLE texts USING fts5(title, body, tokenize="ascii tokenchars '._-'");
    INSERT INTO texts (texts, rank) VALUES ('crisismerge', 4);  -- few segments, as a search reads each of them
    CREATE VIRTUAL TABLE terms USING fts5vocab(texts, row);
"""
# One statement for many texts, so that other threads run while SQLite works.
_PUT = """
    INSERT OR REPLACE INTO texts (rowid, title, body)
    SELECT CAST(key AS INTEGER), json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each(?)
"""
_HOLDERS = "SELECT term, doc FROM terms WHERE term IN (SELECT value FROM json_each(?))"
_BEST = """
    SELECT rowid, title, body FROM texts WHERE rowid IN (
        SELECT rowid FROM texts WHERE texts MATCH ? AND rowid < ? ORDER BY bm25(texts, 3, 1) LIMIT ?
    )
"""


class TextHits(NamedTuple):
    texts: dict[int, Terms]  # by their keys, lowest first
    rarity: dict[str, float]  # the inverse document frequency of each term that was searched for


class TextIndex:
    """Texts under whole-number keys. Several threads may search it, but none while another changes it."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._keys: set[int] = set()
        self._holders = Counter[str]()  # how many texts hold each term that has been searched for

    @cached_property
    def _database(self) -> sqlite3.Connection:
        """Made for the first text, since many an index stays empty."""
        database = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, database.close)
        database.executescript(_SCHEMA)
        return database

    def __len__(self) -> int:
        return len(self._keys)

    def put(self, texts: Mapping[int, Terms]) -> None:
        if not texts:
            return
        self._database.execute(_PUT, (msgspec.json.encode(dict(sorted(texts.items()))).decode(),))
        if not self._keys.isdisjoint(texts):
            self._holders.clear()
        for terms in texts.values() if self._holders else ():
            self._holders.update(self._holders.keys() & {*terms.title.split(), *terms.body.split()})
        self._keys.update(texts)

    def remove(self, key: int) -> None:
        self._database.execute("DELETE FROM texts WHERE rowid = ?", (key,))
        self._keys.discard(key)
        self._holders.clear()

    def search(self, weights: Mapping[str, float], most: int, *, before: float = math.inf) -> TextHits:
        """The texts that best match the heaviest terms, of those whose key is below `before`."""
        holders = self._holders_of(weights)
        texts = len(self._keys) + _UNSEEN_TEXTS
        rarity = {term: math.log(texts / (count + 0.5)) for term, count in holders.items()}
        chosen: list[str] = []
        room = _POSTINGS_AFFORDED + _POSTINGS_FOR_EACH_TEXT * len(self._keys)
        known = (term for term in weights if holders[term])
        for term in heapq.nlargest(_MOST_QUERY_TERMS, known, key=lambda term: weights[term] * rarity[term]):
            if not chosen or holders[term] <= room:
                chosen.append(f'"{term}"')
                room -= holders[term]
        with self._turn:
            rows = self._database.execute(_BEST, (" OR ".join(chosen), before, most)).fetchall() if chosen else []
        return TextHits({key: Terms(title, body) for key, title, body in sorted(rows)}, rarity)

    def _holders_of(self, terms: Collection[str]) -> dict[str, int]:
        with self._turn:
            new = msgspec.json.encode([term for term in terms if term not in self._holders]).decode()
            self._holders.update(dict(self._database.execute(_HOLDERS, (new,))) if self._keys else {})
        return {term: self._holders[term] for term in terms}
