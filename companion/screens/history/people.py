"""Everyone in the history, to be renamed or merged."""

import flet as ft

from companion.screens import routes
from companion.screens.common.paging import Pager
from companion.screens.history.history_part import HistoryPart, colour_of
from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.view import View
from scoring.rules.names import name_key
from scoring.statistics.careers import careers
from scoring.statistics.summary import Summary


class PeopleScreen(HistoryPart):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._pager = Pager()

    def show(self, games: list[Summary]) -> View:
        t, played = self.t, self.once("careers", lambda: careers(games))
        people = [(career.name, len(career.appearances)) for career in played.values()]
        people += [(player.name, 0) for player in self.device.settings.players if name_key(player.name) not in played]
        names = [name for name, _ in people]
        body = [
            kit.note("helper", t("history.people_about" if people else "history.no_people")),
            *(self._person(name, count, names) for name, count in self._pager.page(people)),
            *self._pager.controls(len(people), t),
        ]
        return View(t("history.people"), body, key=self._pager.key)

    def _person(self, name: str, games: int, everyone: list[str]) -> ft.Control:
        count = self.t("history.games", n=games)
        content = kit.row(
            kit.disc(name, colour_of(self.device, name), 36),
            kit.column(kit.strong(name, 17), kit.quiet(count), spacing=0, expand=True),
            ft.Icon(ft.Icons.EDIT_OUTLINED, color=theme.QUIET),
            spacing=12,
        )
        return kit.pressable(content, self.go(routes.RENAME, name, everyone), name=f"{name}, {count}")
