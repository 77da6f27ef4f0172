"""What time does to a workshop: trees grow with each turn, and tiles turn face up at income."""

from typing import NamedTuple

from scoring.rules.numbers import HIGHEST_PIPS, TREE_GROWTH
from scoring.workbench.workshop import Workshop

FULL_GROWN = -(-(HIGHEST_PIPS - 1) // TREE_GROWTH)  # Turns after which no tree grows any more.


class Wait(NamedTuple):
    turns: int = 0
    income: bool = False


def aged(workshop: Workshop, wait: Wait) -> Workshop:
    if wait.turns:
        grown = [f"{tree[0]}{min(HIGHEST_PIPS, int(tree[1]) + TREE_GROWTH * wait.turns)}" for tree in workshop.trees]
        felled = tuple(tree for tree in grown if int(tree[1]) == HIGHEST_PIPS)
        workshop = workshop.but(dice=workshop.dice + felled, trees=tuple(t for t in grown if t not in felled))
    return workshop.but(ready=workshop.ready + workshop.used, used=()) if wait.income else workshop


def coming(workshop: Workshop, income_in: int | None = None, turns_left: int | None = None) -> list[Wait]:
    """The later times at which the workshop is another, soonest first.

    In a game, `income_in` turns from now is the first after an income. Outside one, income counts as the longer wait.
    """
    if income_in is None:
        waits = [Wait(turns, income) for income in (False, True) for turns in range(FULL_GROWN + 1)]
    else:
        waits = [Wait(turns, turns >= income_in) for turns in sorted({*range(FULL_GROWN + 1), income_in})]
    found: dict[tuple[object, ...], Wait] = {}
    for wait in waits:
        if turns_left is None or wait.turns <= turns_left:
            then = aged(workshop, wait)
            found.setdefault((*sorted(then.dice + then.trees), then.used), wait)
    return list(found.values())[1:]
