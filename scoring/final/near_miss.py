"""The smallest thing that would have changed the winner."""

from typing import Literal

from scoring.final.scores import add_up
from scoring.final.sheet import Sheet
from scoring.model import Frozen
from scoring.rules import numbers

NEAR_POINTS = numbers.HIGHEST_REPUTATION_VALUE  # The most that one more order is worth.
Thing = Literal["blueberries", "completed_orders", "score_track"]


class NearMiss(Frozen):
    name: str
    thing: Thing
    more: int


def near_miss(sheet: Sheet) -> NearMiss | None:
    """Blueberries where one point's worth would do, else a single order, else points. None unless it was close."""
    result = add_up(sheet)
    rivals = sorted((p.place, seat) for seat, p in enumerate(result.players) if p.place > 1)
    if not rivals:
        return None
    gap = result.ranking[0].total - result.ranking[1].total
    if gap > NEAR_POINTS:
        return None
    tries: list[tuple[Thing, int]] = [("blueberries", more) for more in range(1, numbers.LEFTOVERS_PER_POINT + 1)]
    tries += [("completed_orders", 1), ("score_track", gap), ("score_track", gap + 1)]
    return next(
        NearMiss(name=sheet.players[seat].name, thing=thing, more=more)
        for thing, more in tries
        for _, seat in rivals
        if _wins_with(sheet, seat, thing, more)
    )


def _wins_with(sheet: Sheet, seat: int, thing: Thing, more: int) -> bool:
    players = list(sheet.players)
    player = players[seat]
    if thing == "completed_orders" and player.reputation_value is None and player.reputation_space is None:
        return False
    if thing == "blueberries" and player.leftover_points is not None:  # Nobody counted them.
        return False
    # Not `but`: a figure that is only imagined may pass the limit of one that is entered.
    players[seat] = player.model_copy(update={thing: getattr(player, thing) + more})
    return add_up(sheet.but(players=tuple(players))).winner == player.name
