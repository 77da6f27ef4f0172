"""Takes the whole history out as a file."""

import datetime
from functools import partial

import flet as ft

from companion.screens.exchange.errands import ErrandScreen
from companion.table.exchange import Exchange
from companion.ui import kit
from companion.ui.view import View
from storage.formats.exporting import Format, file_name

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
            now = datetime.datetime.now()
            data, games = await Exchange(self.device.table.store).take_out(kind, self.t.language, now)
            if kind != "backup" and not games:
                self.tell(self.t("cli.no_games"), tone="news")
                return
            self.save(file_name(kind, now.date()), data)

        self.start(self.t("exchange.export.working"), errand)
