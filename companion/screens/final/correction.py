"""Corrects one figure of a finished game."""

from companion.screens.common.game_part import GamePart
from companion.screens.final.figure_form import DRAWINGS, FigureForm
from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.view import View
from scoring.play.figures import step_of
from scoring.play.state import State


class CorrectionScreen(GamePart):
    def __init__(self, device: Device, game_id: str, seat: int, step: int) -> None:
        super().__init__(device, game_id)
        self._form = FigureForm(self, self._done)
        self._form.ask(seat, step)
        self._seat = seat

    def _done(self) -> None:
        # Unfinished orders count only through the value that the cube moves back to.
        if self._form.figure == "unfinished_orders" and "reputation_value" in self.state.seats[self._seat].figures:
            self._form.ask(self._seat, step_of("reputation_value"))
        else:
            self.nav.back()

    def show(self, state: State) -> View:
        t, figure = self.t, self._form.figure
        heading = kit.row(
            kit.drawing(DRAWINGS[figure], 40), kit.title(t(f"scoring.figure.{figure}"), 20, theme.WOOD, expand=True)
        )
        body = [heading, *self._form.instruction(state)]
        return View(t("result.correct"), body, foot=self._form.controls(state, t("app.save")), pad=True)

    def key(self, key: str) -> object:
        return self._form.keypad.key(key)
