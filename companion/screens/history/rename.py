"""Renames a player, or merges them into another."""

from functools import partial

import flet as ft

from companion.table.slices import Progress
from companion.ui import kit
from companion.ui.device import Device
from companion.ui.screen import Screen
from companion.ui.view import View
from scoring.problems import Refused
from scoring.rules.names import tidy_name
from storage.library.renaming import Renaming

SHOWN_NAMES = 12


class RenameScreen(Screen):
    """A renaming that is under way is finished even if the user leaves."""

    def __init__(self, device: Device, name: str, everyone: list[str]) -> None:
        super().__init__(device)
        self._old, self._others = name, [other for other in everyone if other != name]
        self._name = kit.field(self.t("history.new_name"), name, on_submit=self._rename, autocorrect=False)
        self._progress: Progress | None = None
        self.start_draft()

    def draft(self) -> object:
        return self._old if self._progress else self._name.value

    def view(self) -> View:
        t = self.t
        if self._progress:
            done, total = self._progress
            card = kit.progress_card(t("history.renaming", done=done, all=total), done / (total or 1))
            return View(self._old, [card], key="busy")
        body: list[ft.Control] = [kit.column(self._name, margin=ft.Margin(0, 6, 0, 0))]
        body += [kit.quiet(t("history.rename_about"))]
        if self._others:
            chips = (kit.button(name, partial(self._choose, name), "card") for name in self._others[:SHOWN_NAMES])
            body += [kit.heading(t("history.same_as")), kit.wrap(*chips), kit.quiet(t("history.same_as_about"))]
        return View(self._old, body, foot=[kit.primary(t("history.rename"), self._rename)])

    def _rename(self) -> None:
        if tidy_name(self._name.value) == self._old:
            self.nav.back()
        else:
            self._choose(self._name.value)

    def _choose(self, new: str) -> None:
        t, renaming = self.t, self.device.table.history.plan_renaming(self._old, new)
        if not renaming.merges:
            self._start(renaming)
            return
        if renaming.shared and not renaming.games:
            self.tell(t("history.merge_nothing", old=renaming.old, new=renaming.new), tone="news")
            return
        lines = [t("history.merge_moves", n=len(renaming.games), old=renaming.old, new=renaming.new)]
        if renaming.shared:
            lines.append(t("history.merge_shared", n=renaming.shared))
        lines.append(t("history.merge_lasts"))
        self.device.ask(t("history.merge_question"), lines, t("history.merge"), partial(self._start, renaming))

    def _start(self, renaming: Renaming) -> None:
        if self._progress is None:
            self._progress = 0, len(renaming.games)
            self.device.client.spawn(self._carry_out(renaming))

    async def _carry_out(self, renaming: Renaming) -> None:
        try:
            await self.device.table.history.rename(renaming, partial(setattr, self, "_progress"))
        except Refused as refused:
            self.device.refuse(refused)
        else:
            if self.nav.top is self:
                self.nav.back()
            left = [self.t("history.merge_shared", n=renaming.shared)] if renaming.shared else []
            self.tell(self.t("history.renamed", old=renaming.old, new=renaming.new), *left)
        self._progress = None
        self.device.draw_soon()
