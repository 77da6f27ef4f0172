"""Lets the user say how a file is to be read, and shows at once what comes of it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any

import flet as ft

from companion.screens.exchange.import_cards import MOST_LINES, first_games
from companion.screens.exchange.picked_file import PickedFile
from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.screen import Screen
from companion.ui.view import View
from companion.wording.imports import column_name
from storage.formats.encodings import ENCODINGS
from storage.formats.plays.account import LAYOUTS, ROLES, Choices, Column, Role

_COLUMNS_AT_ONCE = 30


class ReadingScreen(Screen):
    def __init__(self, device: Device, file: PickedFile, reread: Callable[[], Awaitable[None]]) -> None:
        super().__init__(device)
        self._file, self._reread = file, reread
        self._asked: str | None = None  # The letter of the column whose roles are on show.
        self._shown = _COLUMNS_AT_ONCE

    def view(self) -> View:
        t, file, reading = self.t, self._file, self._file.reading
        body, side = [self._outcome()], list[ft.Control]()
        if reading and len(reading.sheets) > 1:
            sheets = [
                (n, n == reading.sheet, partial(self._choose, sheet=n, layout=None, roles={})) for n in reading.sheets
            ]
            body += [kit.heading(t("exchange.reading.sheets")), kit.choices(sheets)]
        if reading:
            layouts = [
                (t(f"exchange.layout.{each}"), each == reading.layout, partial(self._choose, layout=each, roles={}))
                for each in LAYOUTS
            ]
            body += [kit.heading(t("exchange.reading.layouts")), kit.choices(layouts)]
            side += [kit.heading(t("exchange.reading.roles")), *map(self._column, reading.columns[: self._shown])]
            if len(reading.columns) > self._shown:
                side.append(kit.button(t("exchange.reading.more_columns"), self._show_more, "plain"))
        if not (reading and reading.sheet):  # A workbook says its encoding.
            now = file.encoding or ENCODINGS[0]
            encodings = [(each, each == now, partial(self._choose, encoding=each)) for each in ENCODINGS]
            side += [kit.heading(t("exchange.reading.encoding")), kit.choices(encodings)]
        afresh = kit.button(t("exchange.reading.afresh"), self._afresh if file.choices != Choices() else None, "plain")
        return View(
            t("exchange.reading.title"), body, side, [afresh, kit.primary(t("exchange.import.close"), self.nav.back)]
        )

    def _outcome(self) -> ft.Control:
        t, file = self.t, self._file
        if file.found is None:
            problems = file.refused.problems[:MOST_LINES] if file.refused else ()
            return kit.card(
                kit.strong(file.name), *(kit.text(t.problem(p), 15) for p in problems), tint=theme.ALARM_TINT
            )
        count = kit.strong(f"{file.name}: {t('history.games', n=len(file.found.games))}")
        return kit.card(count, *first_games(file.found, t), tint=theme.LEAF_TINT)

    def _column(self, column: Column) -> ft.Control:
        t, is_asked = self.t, column.letter == self._asked
        ink = theme.QUIET if column.role == "ignored" else theme.LEAF
        line = kit.row(
            kit.text(column_name(column), expand=True),
            kit.strong(t(f"exchange.role.{column.role}"), 15, ink, expand=True, text_align=ft.TextAlign.END),
            ft.Icon(ft.Icons.EXPAND_LESS if is_asked else ft.Icons.EXPAND_MORE, color=theme.QUIET),
        )
        toggle = kit.pressable(line, partial(setattr, self, "_asked", None if is_asked else column.letter))
        if not is_asked:
            return toggle
        roles = [(t(f"exchange.role.{r}"), r == column.role, partial(self._give_role, column, r)) for r in ROLES]
        return kit.column(toggle, kit.choices(roles))

    def _show_more(self) -> None:
        self._shown += _COLUMNS_AT_ONCE

    async def _give_role(self, column: Column, role: Role) -> None:
        await self._choose(roles={**self._file.choices.roles, column.letter: role})

    async def _afresh(self) -> None:
        self._file.choices = Choices()
        await self._choose()

    async def _choose(self, **changes: Any) -> None:
        self._file.choices, self._asked = replace(self._file.choices, **changes), None
        await self._reread()
