"""The first screen: go on with a game, or start one."""

from functools import partial

import flet as ft

from companion.table.live import Sitting
from companion.ui import kit, theme
from companion.ui.screen import Screen, View
from scoring.play.figures import result_of
from scoring.play.state import Player

SHOWN_RESULTS = 3


class HomeScreen(Screen):
    """The screens that it leads to are imported on the way there, so that it shows sooner."""

    def view(self) -> View:
        t, recent = self.t, self.device.table.recent()
        playing = [sitting for sitting in recent if sitting.state.phase != "finished"]
        finished = [sitting for sitting in recent if sitting.state.phase == "finished"]
        body = [kit.scene()]
        body += [self._open_game(sitting) for sitting in playing]
        if finished:
            body += [kit.heading(t("home.recent")), *map(self._result, finished[:SHOWN_RESULTS])]
        if not recent:
            body += [kit.title(t("home.welcome"), 22), kit.text(t("home.promise"), color=theme.QUIET)]
        side = [kit.heading(t("home.at_hand")), kit.link("trophy", t("home.history"), self._history)]
        if self.device.settings.workbench:
            side.append(kit.link("workbench", t("home.workbench"), self._workbench, t("home.workbench_detail")))
        if self.device.sharing:
            side.append(kit.link(ft.Icons.QR_CODE_2, t("share.title"), self._share, t("share.detail")))
        others = [kit.button(t("home.score_only"), partial(self._players, score_only=True), expand=True)]
        if recent:
            rematch = partial(self._players, recent[0].state.players)
            others.insert(0, kit.button(t("home.rematch"), rematch, expand=True))
        return View(
            t("app.name"),
            body,
            side,
            foot=[kit.row(*others, spacing=8), kit.primary(t("home.new_game"), self._players)],
            actions=[kit.icon_button(ft.Icons.SETTINGS_OUTLINED, t("options.title"), self._settings)],
        )

    def _open_game(self, sitting: Sitting) -> ft.Control:
        state, t = sitting.state, self.t
        where = t(f"home.phase.{state.phase}", round=state.round)
        names = kit.quiet(", ".join(seat.name for seat in state.seats))
        words = kit.column(kit.strong(t("home.continue", where=where), 17), names, spacing=0, expand=True)
        content = kit.row(
            kit.drawing("score", 40), words, ft.Icon(ft.Icons.PLAY_ARROW_ROUNDED, size=32, color=theme.LEAF)
        )
        return kit.pressable(content, partial(self._game, sitting), "chosen")

    def _result(self, sitting: Sitting) -> ft.Control:
        scores = ", ".join(f"{player.name} {player.total}" for player in result_of(sitting.state).ranking)
        return kit.link("hazelnut", self.t.date(sitting.record.date), partial(self._game, sitting), scores)

    async def _game(self, sitting: Sitting) -> None:
        from companion.screens.play.game import open_game

        await open_game(self.device, sitting.record.id)

    def _players(self, players: tuple[Player, ...] = (), *, score_only: bool = False) -> None:
        from companion.screens.start.new_game import PlayersScreen

        self.device.open(PlayersScreen(self.device, players, score_only=score_only))

    def _history(self) -> None:
        from companion.screens.history.games import HistoryScreen

        self.device.open(HistoryScreen(self.device))

    def _workbench(self) -> None:
        from companion.screens.workbench.workshop import WorkbenchScreen

        self.device.open(WorkbenchScreen(self.device))

    def _share(self) -> None:
        from companion.screens.sharing.host import ShareScreen

        self.device.open(ShareScreen(self.device))

    def _settings(self) -> None:
        from companion.screens.options.settings import SettingsScreen

        self.device.open(SettingsScreen(self.device))
