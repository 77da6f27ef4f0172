"""Wins, averages and best scores."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from scoring.statistics.careers import Appearance, contested
from scoring.statistics.summary import Summary


class Tally(NamedTuple):
    games: int
    contests: int  # Games against others, with a known winner.
    wins: int
    scored: int  # Games with a score.
    average: float | None
    best: float | None


class SeatWins(NamedTuple):
    games: int
    wins: list[int]  # From the first seat.


def tally(appearances: Sequence[Appearance]) -> Tally:
    totals = [player.total for _, player in appearances if player.total is not None]
    won = [player.winner for game, player in appearances if contested(game)]
    return Tally(
        len(appearances), len(won), sum(won), len(totals), fmean(totals) if totals else None, max(totals, default=None)
    )


def by_player_count(appearances: Iterable[Appearance]) -> dict[int, Tally]:
    groups = defaultdict(list)
    for appearance in appearances:
        groups[len(appearance[0].players)].append(appearance)
    return {players: tally(groups[players]) for players in sorted(groups)}


def wins_by_seat(games: Iterable[Summary], players: int) -> SeatWins:
    """Of games of this size in which every winner's seat is known."""
    known, wins = 0, [0] * players
    for game in games:
        if len(game.players) == players > 1:
            seats = [player.seat or 0 for player in game.players if player.winner]
            if seats and min(seats) > 0 and max(seats) <= players:
                known += 1
                for seat in seats:
                    wins[seat - 1] += 1
    return SeatWins(known, wins)
