"""Wins, averages and best scores."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from scoring.statistics.careers import Appearance, contested, fairly_scored
from scoring.statistics.summary import Summary


class Tally(NamedTuple):
    games: int
    contests: int  # Games against others, with known players and a known winner.
    wins: int
    share: float | None  # Of the contests, that were won.
    scored: int  # Games behind the average.
    average: float | None
    best: float | None


class Streak(NamedTuple):
    """Wins in a row."""

    now: int
    longest: int
    reached: Summary | None  # The game in which the longest was first reached.


class SeatWins(NamedTuple):
    games: int
    wins: list[int]  # From the first seat.


def tally(appearances: Sequence[Appearance]) -> Tally:
    best = max((player.total for _, player in appearances if player.total is not None), default=None)
    totals = [player.total for game, player in appearances if player.total is not None and fairly_scored(game)]
    won = [player.winner for game, player in appearances if contested(game)]
    wins = sum(player.winner for game, player in appearances if game.size != 1)
    share, average = (fmean(values) if values else None for values in (won, totals))
    return Tally(len(appearances), len(won), wins, share, len(totals), average, best)


def streak(appearances: Iterable[Appearance]) -> Streak:
    """Over the player's own contests. A game with no date has no place in a row."""
    now, longest, reached = 0, 0, None
    for game, player in sorted(appearances, key=lambda appearance: appearance[0].moment):
        if game.date and contested(game):
            now = now + 1 if player.winner else 0
            if now > longest:
                longest, reached = now, game
    return Streak(now, longest, reached)


def by_player_count(appearances: Iterable[Appearance]) -> dict[int, Tally]:
    groups = defaultdict(list)
    for appearance in appearances:
        if size := appearance[0].size:
            groups[size].append(appearance)
    return {players: tally(groups[players]) for players in sorted(groups)}


def wins_by_seat(games: Iterable[Summary], players: int) -> SeatWins:
    """Of games of this size whose whole turn order is known. Knowing only who began would favour that seat."""
    known, wins = 0, [0] * players
    for game in games:
        if game.size == players and contested(game):
            left = set(range(1, players + 1)) - {player.seat for player in game.players}
            if len(left) == sum(not player.seat for player in game.players) < 2:
                known += 1
                for player in game.players:
                    wins[(player.seat or min(left)) - 1] += player.winner
    return SeatWins(known, wins)
