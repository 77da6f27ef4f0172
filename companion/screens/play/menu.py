"""Everything optional about a game, out of the way of the plain round flow."""

from functools import partial

import flet as ft

from companion.screens import routes
from companion.screens.common.game_part import GamePart
from companion.ui import kit
from companion.ui.screen import Given, Route
from companion.ui.view import View
from companion.wording.entries import describe_entry
from scoring.play.entries import StartScoring
from scoring.play.rounds import IN_PLAY
from scoring.play.state import State


class MenuScreen(GamePart):
    def show(self, state: State) -> View:
        t = self.t
        body = self._for_everyone(state)
        side = self._for_the_host(state) if self.device.access.is_host else []
        if undone := self.sitting.game.last_undone_by(self.device.access.device_id):
            body.insert(0, kit.link(ft.Icons.REDO, t("game.redo"), self._redo, describe_entry(undone.entry, state, t)))
        return View(t("game.menu"), body, side)

    def _for_everyone(self, state: State) -> list[ft.Control]:

        t, links = self.t, list[ft.Control]()
        if state.phase in IN_PLAY:
            links.append(
                kit.link("score", t("tracks.title"), self._instead(routes.TRACKS, self.game_id), t("tracks.detail"))
            )
            if self.device.settings.workbench:
                links.append(
                    kit.link(
                        "workbench",
                        t("home.workbench"),
                        self._instead(routes.WORKBENCH, self.game_id),
                        t("home.workbench_detail"),
                    )
                )
            links.append(kit.link("marketing", t("prices.title"), self._instead(routes.PRICES)))
        links.append(kit.link(ft.Icons.HISTORY, t("game.entries"), self._instead(routes.ENTRIES, self.game_id)))
        links.append(kit.link(ft.Icons.TV, t("share.table_view"), self._instead(routes.TABLE_VIEW, self.game_id)))
        links.append(kit.link(ft.Icons.SETTINGS_OUTLINED, t("options.title"), self._instead(routes.SETTINGS)))
        return links

    def _for_the_host(self, state: State) -> list[ft.Control]:

        t, links = self.t, list[ft.Control]()
        if self.device.sharing:
            links.append(kit.link(ft.Icons.QR_CODE_2, t("share.title"), self._instead(routes.SHARE), t("share.detail")))
        if state.phase != "finished":
            links.append(
                kit.link(ft.Icons.PIN_DROP_OUTLINED, t("rounds.marker"), self._instead(routes.MARKER, self.game_id))
            )
        if state.phase in IN_PLAY:
            links.append(kit.link("income", t("rounds.track_title"), self._instead(routes.SCHEDULE, self.game_id)))
            links.append(kit.link("trophy", t("game.skip_to_scoring"), partial(self.enter_and_leave, StartScoring())))
        links.append(kit.link("squirrel", t("players.title"), self._instead(routes.LINEUP, self.game_id)))
        links.append(kit.link("book", t("result.adjustments"), self._instead(routes.ADJUSTMENTS, self.game_id)))
        links.append(
            kit.link(ft.Icons.EDIT_CALENDAR_OUTLINED, t("game.details"), self._instead(routes.DETAILS, self.game_id))
        )
        return links

    def _instead(self, route: Route[Given], *given: Given.args, **named: Given.kwargs) -> kit.Action:
        """Opens a screen in the menu's place, so that one step back leads to the game."""

        def swap() -> None:
            self.nav.back()
            self.open(route, *given, **named)

        return swap

    async def _redo(self) -> None:
        self.nav.back()
        await self.redo()
