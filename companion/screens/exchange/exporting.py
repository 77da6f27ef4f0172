"""Takes the whole history out as a file."""

import datetime
from functools import partial

import flet as ft

from companion.screens.exchange.errands import ErrandScreen, aside
from companion.ui import kit
from companion.ui.frame import Notice
from companion.ui.screen import View
from storage.formats.exporting import Format, export, file_name
from storage.library.folder import Library

_ICONS: dict[Format, ft.IconData] = {
    "backup": ft.Icons.INVENTORY_2_OUTLINED,
    "csv": ft.Icons.TABLE_CHART_OUTLINED,
    "bgsplay": ft.Icons.INSERT_CHART_OUTLINED,
}


class ExportScreen(ErrandScreen):
    def view(self) -> View:
        t = self.t
        offers = [
            kit.link(
                icon, t(f"exchange.export.{kind}"), partial(self._export, kind), t(f"exchange.export.{kind}_about")
            )
            for kind, icon in _ICONS.items()
        ]
        return View(
            t("exchange.export.title"), [kit.note("box", t("exchange.export.about")), *offers], foot=self.progress()
        )

    def _export(self, kind: Format) -> None:
        async def errand() -> None:
            now, folder = datetime.datetime.now(), self.device.table.library.folder
            # A reader of its own, since the table goes on writing meanwhile.
            library = Library(folder, writable=False)
            data = await aside(lambda: export(library, kind, self.t.language, now))
            if kind != "backup" and not any(game.finished for game in library.summaries()):
                self.device.notice = Notice([self.t("cli.no_games")])
                return
            self.device.table.library.notices += library.notices
            self.save(file_name(kind, now.date()), data)

        self.start(self.t("exchange.export.working"), errand)
