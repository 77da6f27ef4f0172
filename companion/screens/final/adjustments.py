"""Points that the table's house rules give or take."""

from functools import partial

import flet as ft

from companion.screens import routes
from companion.screens.common.game_part import GamePart
from companion.screens.common.players import seat_tabs
from companion.ui import kit
from companion.ui.actions import UNCHANGED
from companion.ui.device import Device
from companion.ui.view import View
from companion.wording.entries import signed
from scoring.final.sheet import Adjustment
from scoring.play.entries import SetAdjustments
from scoring.play.state import PlayerId, State
from scoring.problems import Refused, problem
from scoring.rules.names import LONGEST_NAME, tidy_name


class AdjustmentsScreen(GamePart):
    def __init__(self, device: Device, game_id: str, player: PlayerId | None = None) -> None:
        super().__init__(device, game_id)
        self._seat = player or self.state.seats[0].id
        self._name = kit.field(self.t("result.adjustment_name"), on_submit=self._ask_points, max_length=LONGEST_NAME)

    def show(self, state: State) -> View:
        self._seat = self._seat if state.has(self._seat) else state.seats[0].id
        t, seat = self.t, state.seat(self._seat)
        lines = []
        for index, each in enumerate(seat.adjustments):
            rest = (*seat.adjustments[:index], *seat.adjustments[index + 1 :])
            remove = partial(self.enter, SetAdjustments(player=self._seat, adjustments=rest, was=seat.adjustments))
            button = kit.icon_button(ft.Icons.DELETE_OUTLINE, t("players.remove", name=each.name), remove)
            lines.append(
                kit.card(kit.row(kit.strong(each.name, expand=True), kit.title(signed(each.points)), button), padding=8)
            )
        body = [
            seat_tabs(self, state, self._seat, self._choose),
            kit.quiet(t("result.adjustments_how")),
            self._name,
            *lines,
        ]
        return View(
            t("result.adjustments"),
            body,
            foot=[kit.primary(t("result.give_points"), self._ask_points)],
            subject=self._seat,
        )

    def draft(self) -> object:
        return self._name.value.strip() or None

    def key(self, key: str) -> object:
        return UNCHANGED  # Ctrl+Z belongs to the text field here.

    def _choose(self, seat: PlayerId) -> None:
        self._seat = seat

    def _ask_points(self) -> None:
        seat, name = self.state.seat(self._seat), tidy_name(self._name.value)
        if not name:
            raise Refused(problem("game.unnamed_adjustment", seat.name, most=LONGEST_NAME))

        async def save(points: int) -> None:
            was = self.state.seat(seat.id).adjustments
            new = (*was, Adjustment(name=name, points=points))
            await self.enter(SetAdjustments(player=seat.id, adjustments=new, was=was), lambda _: saved())

        def saved() -> None:
            self._name.value = ""
            self.nav.back()

        self.open(routes.NUMBER, seat.name, name, None, save, signed=True)
