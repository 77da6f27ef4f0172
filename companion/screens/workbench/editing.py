"""What a tap does to the workshop on the bench."""

from collections.abc import Sequence
from typing import Literal

from companion.screens.workbench.bench import Bench
from scoring.problems import Refused, problem
from scoring.rules.numbers import MOST_DICE
from scoring.workbench.workshop import MOST_ORDER_DICE, MOST_ORDERS, MOST_TOKENS, Order, Workshop

# Where dice and tokens go: the pile, the pots, or an order, counted from 0.
Place = Literal["dice", "trees"] | int


class Editor:
    """Each change starts from the workshop as it is now, not as it was last drawn."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench

    @property
    def orders(self) -> tuple[Order, ...]:
        return self._bench.workshop.orders or (Order(),)

    def _holder(self, place: Place) -> Workshop | Order:
        if not isinstance(place, int):
            return self._bench.workshop
        if place >= len(self.orders):
            raise Refused(problem("game.changed_meanwhile"))
        return self.orders[place]

    def held(self, place: Place) -> tuple[str, ...]:
        return self._bench.workshop.trees if place == "trees" else self._holder(place).dice

    def count(self, place: Place, token: str) -> int:
        return int(getattr(self._holder(place), token))

    async def change(self, place: Place, **changes: object) -> None:
        changed, orders = self._holder(place).but(**changes), self.orders
        if isinstance(place, int):
            changed = self._bench.workshop.but(orders=(*orders[:place], changed, *orders[place + 1 :]))
        assert isinstance(changed, Workshop)
        await self._bench.put(changed)

    async def _hold(self, place: Place, dice: Sequence[str]) -> None:
        await self.change(place, **{"trees" if place == "trees" else "dice": tuple(dice)})

    async def add(self, place: Place, face: str) -> None:
        workshop = self._bench.workshop
        if place == "trees" and any(tree[0] == face[0] for tree in workshop.trees):  # A pot holds one tree.
            await self._hold(place, [face if tree[0] == face[0] else tree for tree in workshop.trees])
            return
        if isinstance(place, int) and len(self.held(place)) >= MOST_ORDER_DICE:
            raise Refused(problem("bench.full_order", most=MOST_ORDER_DICE))
        if not isinstance(place, int) and len(workshop.dice + workshop.trees) >= MOST_DICE:
            raise Refused(problem("bench.full_workshop", most=MOST_DICE))
        await self._hold(place, (*self.held(place), face))

    async def remove(self, place: Place, face: str) -> None:
        dice = list(self.held(place))
        if face in dice:
            dice.remove(face)
            await self._hold(place, dice)

    async def step(self, place: Place, token: str, step: int) -> None:
        await self.change(place, **{token: min(MOST_TOKENS, max(0, self.count(place, token) + step))})

    async def add_order(self) -> None:
        await self._bench.put(self._bench.workshop.but(orders=(*self.orders, Order())[:MOST_ORDERS]))

    async def drop_order(self, number: int) -> None:
        orders = tuple(order for at, order in enumerate(self.orders) if at != number)
        await self._bench.put(self._bench.workshop.but(orders=orders))
