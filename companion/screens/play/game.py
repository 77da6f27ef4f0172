"""A game, shown by the screen of the phase that it is in."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion.screens.common.game_part import GamePart
from companion.screens.final.result import ResultScreen
from companion.screens.final.scoring import ScoringScreen
from companion.screens.play.income import IncomeScreen
from companion.screens.play.menu import MenuScreen
from companion.screens.play.rounds import RoundScreen
from companion.screens.play.setup import SetupScreen
from companion.screens.play.table_view import TableViewScreen
from companion.ui import kit
from companion.ui.device import Device
from companion.ui.frame import Notice
from companion.ui.screen import Screen, View
from scoring.play.state import Phase, State

_PARTS: dict[Phase, type[GamePart]] = {
    "setup": SetupScreen,
    "round": RoundScreen,
    "income": IncomeScreen,
    "scoring": ScoringScreen,
    "finished": ResultScreen,
}


async def open_game(device: Device, game_id: str) -> None:
    """An open game goes back on the table; a finished one is only looked at."""
    sitting = device.table.sitting(game_id)
    if sitting and sitting.state.phase != "finished":
        await device.table.resume(game_id)
    device.open(GameScreen(device, game_id))


class GameScreen(GamePart):
    def __init__(self, device: Device, game_id: str) -> None:
        super().__init__(device, game_id)
        self._shown: tuple[Phase, GamePart] | None = None
        self._told: Notice | None = None
        self._seen: tuple[Phase, int] | None = None

    def show(self, state: State) -> View:
        part, self._seen = self._part(), (state.phase, state.round)
        self.keeps_awake = state.phase != "finished"
        view = part.view()
        menu = kit.icon_button(ft.Icons.MORE_VERT, self.t("game.menu"), self.go(MenuScreen))
        return replace(view, actions=[part.undo_button(), menu], key=f"{part.number}-{view.key}")

    def covered(self, root: Screen | None = None) -> None:
        """Tells someone on another screen that the game has moved on. `root` is a screen that holds this one."""
        sitting, top = self.device.access.sitting(self.game_id), self.device.screens[-1]
        if sitting is None or isinstance(top, TableViewScreen):
            return
        state = sitting.state
        if self._seen in (None, (state.phase, state.round)):
            return
        self._seen, come_back = (state.phase, state.round), partial(self.device.back_to, root or self)
        if state.phase == "finished" or (state.phase == "scoring" and isinstance(top, GamePart)):
            come_back()
        elif self.device.notice is None or self.device.notice is self._told:
            where = self.t(f"home.phase.{state.phase}", round=state.round)
            self.device.notice = self._told = Notice(
                [self.t("game.now", where=where)], offer=(self.t("game.show"), come_back)
            )

    def key(self, key: str) -> object:
        return self.go(MenuScreen)() if key == "F2" else self._part().key(key)

    def _part(self) -> GamePart:
        phase = self.state.phase
        if self._shown is None or self._shown[0] != phase:
            self._shown = phase, _PARTS[phase](self.device, self.game_id)
        return self._shown[1]
