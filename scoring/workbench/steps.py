"""Turns moves into what a player does: which tile to flip, what to pay, and which trees to harvest."""

from collections import Counter
from collections.abc import Iterable

from scoring.rules.numbers import MIXED_GLUE_POINTS
from scoring.workbench.answer import Plan, Step
from scoring.workbench.dice import FACES, fitting
from scoring.workbench.matching import Matching
from scoring.workbench.moves import GLUE, GLUE_TWO_COLOURS, MOST_BLADES, SPLICE1, Move
from scoring.workbench.workshop import MATERIALS, Tile, Token, Workshop

_SPLICING_TILES: tuple[Tile, ...] = ("splice1", "splice2", "splice4")


def as_plan(workshop: Workshop, moves: Iterable[Move]) -> Plan:
    bench = _Bench(workshop)
    for move in moves:
        bench.make(move)
    payment = bench.pay_orders()
    spent = sum((Counter(step.pays) for step in bench.steps), Counter[Token]())
    left = workshop.but(
        dice=tuple(sorted(bench.pile, key=FACES.index)),
        trees=tuple(bench.trees),
        ready=tuple(bench.ready),
        used=tuple(bench.used),
        reuse=workshop.reuse - spent["reuse"],
        orders=(),
        **{material: workshop.spare(material) - spent[material] for material in MATERIALS},
    )
    return Plan(steps=tuple(bench.steps), payment=payment, left=left)


class _Bench:
    def __init__(self, workshop: Workshop) -> None:
        self.orders = workshop.orders
        self.pile, self.trees = list(workshop.dice), list(workshop.trees)
        self.ready, self.used = list(workshop.ready), list(workshop.used)
        self.steps: list[Step] = []

    def make(self, move: Move) -> None:
        tiles: tuple[Tile, ...]
        pays: dict[Token, int]
        if move.kind <= MOST_BLADES:
            tiles, pays = ("saw",), {"blades": move.kind} if move.kind else {}
        elif move.kind < GLUE:
            tiles, pays = _SPLICING_TILES[move.kind - SPLICE1 :], {"scrapwood": 1}
        else:
            tiles, pays = ("glue",), {"glue": 1}
        # Always taking the smallest face-up tile that will do spends the fewest reuse tokens.
        if tile := next((tile for tile in tiles if tile in self.ready), None):
            self.ready.remove(tile)
            self.used.append(tile)
        else:
            tile = next(tile for tile in tiles if tile in self.used)
            pays["reuse"] = 1
        takes, gives = (tuple(FACES[face] for face in faces) for faces in (move.takes, move.gives))
        for die in takes:
            self._take(die)
        self.pile += gives
        points = MIXED_GLUE_POINTS if move.kind == GLUE_TWO_COLOURS else 0
        self.steps.append(Step(use=tile, takes=takes, gives=gives, pays=pays, points=points))

    def pay_orders(self) -> tuple[tuple[str, ...], ...]:
        """Where an order leaves a choice, trees stay in their pots and the smallest dice go first."""
        wanted = [fitting(die) for order in self.orders for die in order.dice]
        dice = [die for group in (self.pile, self.trees) for die in sorted(group, key=lambda die: die[1])]
        places = [[place for place, faces in enumerate(wanted) if FACES.index(die) in faces] for die in dice]
        matching = Matching(places, [1] * len(wanted))
        for die in range(len(dice)):
            matching.seat(die, set())
        paid = (self._take(dice[matching.held[place][0]]) for place in range(len(wanted)))
        return tuple(tuple(next(paid) for _ in order.dice) for order in self.orders)

    def _take(self, die: str) -> str:
        if die in self.pile:
            self.pile.remove(die)
        else:
            self.trees.remove(die)
            self.steps.append(Step(use="harvest", takes=(die,), gives=(die,)))
        return die
