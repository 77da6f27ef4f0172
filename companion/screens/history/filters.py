"""Which games the list shows."""

import datetime
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from companion.table.typed_in import read_date
from companion.wording.guide.spelling import plain_words
from scoring.rules.names import name_key
from scoring.statistics.summary import Summary


class Filter(NamedTuple):
    search: str = ""
    players: frozenset[str] = frozenset()  # By `name_key`. All of them must have played.
    size: int | None = None
    since: datetime.date | None = None
    until: datetime.date | None = None


def matching(games: Iterable[Summary], wanted: Filter) -> list[Summary]:
    """Open games come first, however old they are."""
    if wanted.size:
        games = (game for game in games if game.size == wanted.size)
    if wanted.players:
        games = (game for game in games if wanted.players <= {name_key(player.name) for player in game.players})
    if wanted.since or wanted.until:
        since, until = wanted.since or datetime.date.min, wanted.until or datetime.date.max
        games = (game for game in games if game.date and since <= game.date <= until)
    if words := plain_words(wanted.search):
        games = (game for game in games if all(map(_searched(game).__contains__, words)))
    return sorted(games, key=lambda game: game.finished)


def read_bound(text: str, *, last: bool) -> datetime.date | None:
    """A date, or a year's first or last day. Raises `Refused`."""
    if re.fullmatch(r"[12][0-9]{3}", text.strip()):
        return datetime.date(int(text), 12, 31) if last else datetime.date(int(text), 1, 1)
    return read_date(text)


def _searched(game: Summary) -> str:
    return " ".join(map(_plain, (game.place, game.notes, *(player.name for player in game.players))))


@lru_cache(maxsize=8192)
def _plain(text: str) -> str:
    return " ".join(plain_words(text))
