"""Which cell of the pad comes next."""

from collections.abc import Sequence

from companion.screens.final.grid import Spot
from scoring.play.figures import PAD, missing
from scoring.play.state import PlayerId, State

ARROWS = {"Arrow Up": (-1, 0), "Arrow Down": (1, 0), "Arrow Left": (0, -1), "Arrow Right": (0, 1)}


def in_order(players: Sequence[PlayerId]) -> list[Spot]:
    """A category at a time, as a table calls them out."""
    return [(player, category) for category in PAD for player in players]


def following(state: State, players: Sequence[PlayerId], at: Spot | None, *, correcting: bool = False) -> Spot | None:
    """The next empty cell. After a correction it is the next player's in that category, filled or not."""
    spots = in_order(players)
    after = spots.index(at) + 1 if at in spots else 0
    empty = [spot for spot in spots[after:] + spots[:after] if spot[1] in missing(state.seat(spot[0])) and spot != at]
    if correcting and at and spots[after:] and (spots[after][1] == at[1] or not empty):
        return spots[after]
    return next((spot for spot in empty if at and spot[1] == at[1]), empty[0] if empty else None)


def beside(players: Sequence[PlayerId], at: Spot, arrow: str) -> Spot:
    down, right = ARROWS[arrow]
    return players[(players.index(at[0]) + down) % len(players)], PAD[(PAD.index(at[1]) + right) % len(PAD)]
