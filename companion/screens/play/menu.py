"""Everything optional about a game, out of the way of the plain round flow."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.screens.common.game_part import GamePart
from companion.ui import kit
from companion.ui.screen import Screen, View
from companion.wording.entries import describe_entry
from scoring.play.entries import StartScoring
from scoring.play.rounds import IN_PLAY
from scoring.play.state import State


class MenuScreen(GamePart):
    def show(self, state: State) -> View:
        t = self.t
        body = self._for_everyone(state)
        side = self._for_the_host(state) if self.device.access.is_host else []
        if undone := self.sitting.game.log.last_undone_by(self.device.access.device_id):
            body.insert(0, kit.link(ft.Icons.REDO, t("game.redo"), self._redo, describe_entry(undone.entry, state, t)))
        return View(t("game.menu"), body, side)

    def _for_everyone(self, state: State) -> list[ft.Control]:
        from companion.screens.guide.prices import PricesScreen
        from companion.screens.options.settings import SettingsScreen
        from companion.screens.play.table_view import TableViewScreen
        from companion.screens.tracks.player import TracksScreen

        t, links = self.t, list[ft.Control]()
        if state.phase in IN_PLAY:
            links.append(
                kit.link("score", t("tracks.title"), self._instead(TracksScreen, self.game_id), t("tracks.detail"))
            )
            if self.device.settings.workbench:
                links.append(kit.link("workbench", t("home.workbench"), self._workbench, t("home.workbench_detail")))
            links.append(kit.link("marketing", t("prices.title"), self._instead(PricesScreen)))
        links.append(kit.link(ft.Icons.TV, t("share.table_view"), self._instead(TableViewScreen, self.game_id)))
        links.append(kit.link(ft.Icons.SETTINGS_OUTLINED, t("options.title"), self._instead(SettingsScreen)))
        return links

    def _for_the_host(self, state: State) -> list[ft.Control]:
        from companion.screens.final.adjustments import AdjustmentsScreen
        from companion.screens.play.schedule import MarkerScreen, ScheduleScreen
        from companion.screens.play.turn_order import TurnOrderScreen

        t, links = self.t, list[ft.Control]()
        if self.device.sharing:
            from companion.screens.sharing.host import ShareScreen

            links.append(kit.link(ft.Icons.QR_CODE_2, t("share.title"), self._instead(ShareScreen), t("share.detail")))
        if state.phase != "finished":
            links.append(
                kit.link(ft.Icons.PIN_DROP_OUTLINED, t("rounds.marker"), self._instead(MarkerScreen, self.game_id))
            )
        if state.phase in IN_PLAY:
            links.append(kit.link("income", t("rounds.track_title"), self._instead(ScheduleScreen, self.game_id)))
            links.append(kit.link("trophy", t("game.skip_to_scoring"), partial(self.enter_and_leave, StartScoring())))
        if len(state.seats) > 1 and state.phase not in ("round", "income"):  # Workshops are kept by seat.
            links.append(kit.link("squirrel", t("players.order"), self._instead(TurnOrderScreen, self.game_id)))
        links.append(kit.link("book", t("result.adjustments"), self._instead(AdjustmentsScreen, self.game_id)))
        links.append(kit.link(ft.Icons.EDIT_CALENDAR_OUTLINED, t("game.details"), self._details))
        return links

    def _instead(self, screen: Callable[..., Screen], *arguments: object) -> kit.Action:
        """Opens a screen in the menu's place, so that one step back leads to the game."""

        def swap() -> None:
            self.device.back()
            self.device.open(screen(self.device, *arguments))

        return swap

    async def _redo(self) -> None:
        self.device.back()
        await self.redo()

    def _workbench(self) -> None:
        from companion.screens.workbench.workshop import WorkbenchScreen

        self._instead(WorkbenchScreen, self.game_id)()

    def _details(self) -> None:
        from companion.screens.history.details import DetailsScreen

        self._instead(DetailsScreen, self.game_id)()
