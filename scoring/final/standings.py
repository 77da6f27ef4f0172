"""A player's outcome in any game, whether it was scored here, imported or typed in, and the order of outcomes."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Annotated, NamedTuple

from pydantic import Field

from scoring.model import Count
from scoring.rules.names import Name


class Standing(NamedTuple):
    """Whatever the source did not give is None. A plain tuple, since a long history holds tens of thousands."""

    name: Name  # Empty for an anonymous player.
    total: int | Annotated[float, Field(allow_inf_nan=False)] | None = None
    place: Count | None = None
    winner: bool = False
    seat: Count | None = None  # In turn order, from 1.
    points: dict[str, int] | None = None  # By category of final scoring.


def places(totals: Sequence[float]) -> list[int]:
    """For totals in turn order. Of two equal ones, the later ranks higher."""
    ranking = sorted(range(len(totals)), key=lambda seat: (totals[seat], seat), reverse=True)
    return [ranking.index(seat) + 1 for seat in range(len(totals))]


def ranked(players: Iterable[Standing]) -> list[Standing]:
    return sorted(players, key=lambda p: (not p.winner, p.total is None, -(p.total or 0), p.place or 0))


def ties(players: Iterable[Standing]) -> list[list[Standing]]:
    """Each group of equal totals that turn order is known to have separated, best placed first."""
    groups = (list(group) for total, group in groupby(ranked(players), lambda p: p.total) if total is not None)
    return [group for group in groups if group[1:] and all(_passed(group[0], other) for other in group[1:])]


def _passed(first: Standing, other: Standing) -> bool:
    ahead = not other.winner and (first.winner or 0 < (first.place or 0) < (other.place or 0))
    return ahead and 0 < (other.seat or 0) < (first.seat or 0)
