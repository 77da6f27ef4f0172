"""One player's scores over time, and where their points come from."""

import datetime
from collections.abc import Iterable
from math import ceil
from statistics import fmean
from typing import NamedTuple

from scoring.final.scores import CATEGORIES, Category
from scoring.statistics.careers import Appearance, contested, fairly_scored

MOST_POINTS = 24


class Stretch(NamedTuple):
    """Games in a row, with the date of the last."""

    date: datetime.date
    games: int
    average: float


class Sources(NamedTuple):
    """Average points by category: the player's, and those of whoever won the same games."""

    games: int
    own: dict[Category, float]
    winners: dict[Category, float]


def over_time(appearances: Iterable[Appearance], most: int = MOST_POINTS) -> list[Stretch]:
    """Oldest first. Each game is a stretch of its own until there are more than `most`."""
    scores = sorted(
        (game.moment, p.total) for game, p in appearances if game.date and p.total is not None and fairly_scored(game)
    )
    size = ceil(len(scores) / most) or 1
    runs = [scores[max(0, end - size) : end] for end in range(len(scores), 0, -size)]
    return [Stretch(run[-1][0][0], len(run), fmean(total for _, total in run)) for run in reversed(runs)]


def point_sources(appearances: Iterable[Appearance]) -> Sources:
    own, winners = [], []
    for game, player in appearances:
        if player.points and contested(game) and all(other.points for other in game.players):
            winner = player if player.winner else next(other for other in game.players if other.winner)
            if winner.points:
                own.append(player.points)
                winners.append(winner.points)
    used = [c for c in CATEGORIES if c != "adjustments" or any(points.get(c) for points in (*own, *winners))]
    mine, theirs = ({c: fmean([p.get(c, 0) for p in side]) for c in used if side} for side in (own, winners))
    return Sources(len(own), mine, theirs)
