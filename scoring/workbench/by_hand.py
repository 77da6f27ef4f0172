"""One move at a time, as a learner makes them: what is allowed, and why the rest is not."""

from collections.abc import Sequence
from typing import Literal

from scoring.problems import Refused, problem
from scoring.rules.numbers import HIGHEST_PIPS
from scoring.workbench.answer import Step
from scoring.workbench.dice import FACES, fitting
from scoring.workbench.matching import Matching
from scoring.workbench.moves import GLUE, MOST_BLADES, SPLICE1, Move, all_moves
from scoring.workbench.steps import as_plan
from scoring.workbench.workshop import Workshop

Craft = Literal["saw", "splice", "glue"]
DICE_TAKEN: dict[Craft, int] = {"saw": 1, "splice": 1, "glue": 2}


def outcomes(workshop: Workshop, craft: Craft, dice: Sequence[str]) -> list[tuple[Step, Workshop]]:
    """Each thing that a face-up tile can make of these dice. Raises `Refused` if there is none."""
    if not any(tile.startswith(craft) for tile in workshop.ready):
        raise Refused(problem("lesson.face_down"))
    if (craft == "splice" and not workshop.scrapwood) or (craft == "glue" and not workshop.glue):
        raise Refused(problem("lesson.no_material"))
    takes = sorted(map(FACES.index, dice))
    moves = [move for move in all_moves() if sorted(move.takes) == takes and _is_within(workshop, craft, move)]
    if not moves:
        raise Refused(problem("lesson.too_small") if craft == "saw" else problem("lesson.too_large", most=HIGHEST_PIPS))
    plans = (as_plan(workshop.but(orders=()), [move]) for move in moves)
    return [(plan.steps[-1], plan.left.but(orders=workshop.orders)) for plan in plans]


def can_pay(workshop: Workshop) -> bool:
    """Whether the pile holds exactly what the orders ask for."""
    wanted = [fitting(die) for order in workshop.orders for die in order.dice]
    options = [[at for at, die in enumerate(workshop.dice) if FACES.index(die) in faces] for faces in wanted]
    matching = Matching(options, [1] * len(workshop.dice))
    return all(matching.seat(place, set()) for place in range(len(wanted)))


def _is_within(workshop: Workshop, craft: Craft, move: Move) -> bool:
    if craft == "splice":
        tiles = ("splice1", "splice2", "splice4")[move.kind - SPLICE1 :]
        return MOST_BLADES < move.kind < GLUE and any(tile in workshop.ready for tile in tiles)
    return move.kind >= GLUE if craft == "glue" else move.kind <= min(MOST_BLADES, workshop.blades)
