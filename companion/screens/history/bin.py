"""Deleted games, for as long as they can be restored."""

from functools import partial

import flet as ft

from companion.screens.common.paging import Pager
from companion.ui import kit
from companion.ui.device import Device
from companion.ui.screen import Screen
from companion.ui.view import View
from companion.wording.results import scores_line
from storage.library.bin import KEPT_DAYS, Deleted
from storage.library.summaries import summarise


class BinScreen(Screen):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._history, self._pager = device.table.history, Pager()

    def view(self) -> View:
        t, games = self.t, self._history.deleted()
        about = kit.note("scrapwood", t("history.bin_about" if games else "history.bin_empty", days=KEPT_DAYS))
        body = [about, *map(self._row, self._pager.page(games)), *self._pager.controls(len(games), t)]
        return View(t("history.bin"), body, key=self._pager.key)

    def _row(self, deleted: Deleted) -> ft.Control:
        t, game = self.t, summarise(deleted.record)
        left = t("history.days_left", n=max(0, deleted.days_left(self._history.today())))
        who = scores_line(game.players, t)
        words = kit.column(kit.strong(t.date(game.date)), kit.text(who, 15), kit.quiet(left), spacing=0, expand=True)
        restore = kit.button(
            t("history.restore"), partial(self._restore, deleted), name=f"{t('history.restore')}: {who}"
        )
        return kit.card(kit.row(words, restore), padding=12)

    async def _restore(self, deleted: Deleted) -> None:
        await self._history.restore(deleted.record)
        self.tell(self.t("history.restored"))
