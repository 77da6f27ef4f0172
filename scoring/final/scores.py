"""Final scoring: from a sheet to totals and places."""

from typing import Literal, get_args

from scoring.final.checks import impossible, leftover_count, unusual, unusual_total
from scoring.final.sheet import PlayerSheet, Sheet
from scoring.final.standings import Standing, places, ties
from scoring.model import Frozen
from scoring.problems import Problem, refuse_any
from scoring.rules import numbers
from scoring.rules.box import ReputationTrack, unusual_reputation

Category = Literal["score_track", "contracts", "leftovers", "reputation", "adjustments"]
CATEGORIES: tuple[Category, ...] = get_args(Category)


class PlayerScore(Frozen):
    name: str
    score_track: int
    contracts: int
    leftovers: int
    reputation: int
    adjustments: int
    total: int
    place: int
    leftover_count: int  # Pips and tokens, before the division; 0 where only their points were given.
    reputation_value: int  # After the move back.


class Result(Frozen):
    """The players are in turn order."""

    players: tuple[PlayerScore, ...]
    winner: str
    warnings: tuple[Problem, ...] = ()

    @property
    def ranking(self) -> list[PlayerScore]:
        return sorted(self.players, key=lambda player: player.place)

    @property
    def ties(self) -> list[list[PlayerScore]]:
        """Each group that turn order had to separate, best placed first."""
        return [[self.players[(p.seat or 0) - 1] for p in group] for group in ties(standings_of(self))]


def score(sheet: Sheet) -> Result:
    """Scores a sheet, or raises `Refused` with everything that is impossible on it."""
    refuse_any(impossible(sheet))
    return add_up(sheet)


def add_up(sheet: Sheet) -> Result:
    """The arithmetic alone, for a sheet that was checked when it was entered."""
    scores = [_score_player(player, sheet.reputation_track) for player in sheet.players]
    placed = places([scored.total for scored in scores])
    warnings: list[Problem] = []
    for player, scored in zip(sheet.players, scores, strict=True):
        warnings += [*unusual(player), *unusual_total(player.name, scored.total)]
        if player.reputation_space is not None:
            warnings += unusual_reputation(player.name, scored.reputation_value)
    return Result(
        players=tuple(scored.but(place=place) for scored, place in zip(scores, placed, strict=True)),
        winner=scores[placed.index(1)].name,
        warnings=tuple(warnings),
    )


def standings_of(result: Result) -> tuple[Standing, ...]:
    return tuple(
        Standing(p.name, p.total, p.place, p.place == 1, seat, {c: getattr(p, c) for c in CATEGORIES})
        for seat, p in enumerate(result.players, 1)
    )


def spaces_back(unfinished_orders: int) -> int:
    return numbers.SPACES_BACK_PER_ORDER * unfinished_orders


def moved_back(space: int, unfinished_orders: int) -> int:
    return max(1, space - spaces_back(unfinished_orders))


def value_at(track: ReputationTrack, space: int) -> int:
    """The last printed value that a cube on this space has reached or passed."""
    return next((value for value in reversed(track[:space]) if value is not None), 0)


def _score_player(player: PlayerSheet, track: ReputationTrack | None) -> PlayerScore:
    value = player.reputation_value or 0
    if track and player.reputation_space is not None:
        value = value_at(track, moved_back(player.reputation_space, player.unfinished_orders))
    count = leftover_count(player)
    points = {
        "score_track": player.score_track,
        "contracts": sum(contract.points for contract in player.contracts),
        "leftovers": count // numbers.LEFTOVERS_PER_POINT if player.leftover_points is None else player.leftover_points,
        "reputation": value * player.completed_orders,
        "adjustments": sum(adjustment.points for adjustment in player.adjustments),
    }
    total = sum(points.values())
    return PlayerScore(name=player.name, total=total, place=0, leftover_count=count, reputation_value=value, **points)
