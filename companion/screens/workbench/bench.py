"""The workshop on the bench, where it is kept, and the search for its answer."""

import asyncio

from companion.table.planning import plan_in_slices
from companion.ui.device import Device
from scoring.problems import Problem
from scoring.rules.numbers import STARTING_DICE
from scoring.workbench.answer import Answer
from scoring.workbench.workshop import Order, Workshop, unaskable

STARTING = Workshop(dice=tuple(f"{colour}{pips}" for colour, pips in STARTING_DICE.items()), ready=("saw", "splice1"))
_PAUSE_SECONDS = 0.15  # More taps usually follow, and each would cancel the search.


class Bench:
    """With a game and a seat, the workshop is that seat's and is kept with the game."""

    def __init__(self, device: Device, game_id: str | None) -> None:
        self._device, self._game_id = device, game_id
        sitting = device.access.sitting(game_id)
        self.seat = sitting.state.seats[0].id if sitting and device.access.is_host else device.access.own_player()
        self.answer: Answer | None = None
        self.searching = False
        self._loose = STARTING
        self._asked: Workshop | None = None
        self._search: asyncio.Task[None] | None = None

    @property
    def workshop(self) -> Workshop:
        sitting = self._device.access.sitting(self._game_id)
        return sitting.record.workshops.get(self.seat, STARTING) if sitting and self.seat is not None else self._loose

    @property
    def question(self) -> Workshop:
        """The workshop, less a last order that has only just been opened."""
        workshop = self.workshop
        return workshop.but(orders=workshop.orders[:-1]) if workshop.orders[-1:] == (Order(),) else workshop

    @property
    def obstacle(self) -> Problem | None:
        return next(unaskable(self.question), None)

    async def put(self, workshop: Workshop) -> None:
        if self._game_id and self._device.access.sitting(self._game_id) and self.seat is not None:
            await self._device.access.keep_workshop(self._game_id, self.seat, workshop)
        else:
            self._loose = workshop

    def follow(self) -> None:
        """Before each drawing, since another device may have changed the workshop."""
        if (question := self.question) != self._asked:
            self.stop()
            self._asked, self.answer, self.searching = question, None, self.obstacle is None
            if self.searching:
                self._search = self._device.client.spawn(self._solve(question))

    def stop(self) -> None:
        self._asked = None
        if self._search:
            self._search.cancel()

    async def _solve(self, question: Workshop) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)
        self._show(await plan_in_slices(question, on_verdict=self._show))
        self.searching = False

    def _show(self, answer: Answer) -> None:
        self.answer = answer
        self._device.draw_soon()
