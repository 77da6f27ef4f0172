"""How long games and players take."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from scoring.rules.names import name_key
from scoring.statistics.summary import Summary


class Average(NamedTuple):
    minutes: float
    games: int


def game_length(games: Sequence[Summary]) -> Average | None:
    known = [game.minutes for game in games if game.minutes]
    return Average(fmean(known), len(known)) if known else None


def time_per_game(games: Sequence[Summary]) -> dict[str, Average]:
    """By name, the slowest first, over the games whose turns were timed."""
    names: dict[str, str] = {}
    taken = defaultdict(list)
    for game in games:
        for player, seconds in zip(game.players, game.seconds, strict=False):
            taken[names.setdefault(name_key(player.name), player.name)].append(seconds / 60)
    averages = {name: Average(fmean(minutes), len(minutes)) for name, minutes in taken.items()}
    return dict(sorted(averages.items(), key=lambda item: -item[1].minutes))
