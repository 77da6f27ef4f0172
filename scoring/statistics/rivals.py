"""Head to head: who finished ahead of whom."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from scoring.final.standings import Standing
from scoring.rules.names import name_key
from scoring.statistics.careers import Appearance


class Rivalry(NamedTuple):
    name: str
    ahead: int
    level: int
    behind: int

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


class Rivals(NamedTuple):
    games: int
    rivalries: list[Rivalry]  # Those met most often first.


def head_to_head(appearances: Iterable[Appearance]) -> Rivals:
    games = set()
    names: dict[str, str] = {}
    leads: Counter[tuple[str, int]] = Counter()
    for game, player in appearances:
        met = {"", name_key(player.name)}
        for rival in game.players:
            if (key := name_key(rival.name)) not in met and (lead := _lead(player, rival)) is not None:
                met.add(key)
                games.add(game.id)
                names.setdefault(key, rival.name)
                leads[key, lead] += 1
    rivalries = (Rivalry(name, leads[key, 1], leads[key, 0], leads[key, -1]) for key, name in names.items())
    return Rivals(len(games), sorted(rivalries, key=lambda rivalry: (-rivalry.games, rivalry.name)))


def _lead(player: Standing, rival: Standing) -> int | None:
    """1 ahead, 0 level, -1 behind; None where the game does not tell. Places know of tie-breaks, so they go first."""
    if player.winner or rival.winner:
        return player.winner - rival.winner
    if player.place and rival.place:
        return (player.place < rival.place) - (player.place > rival.place)
    if player.total is None or rival.total is None:
        return None
    return (player.total > rival.total) - (player.total < rival.total)
