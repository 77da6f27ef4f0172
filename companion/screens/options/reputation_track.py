"""Copying the reputation track off the board, a question at a time, onto a drawn one."""

from functools import partial
from typing import Literal

import flet as ft

from companion.screens import routes
from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.screen import Screen
from companion.ui.view import View
from scoring.final.scores import value_at
from scoring.problems import refuse_any
from scoring.rules.box import LONGEST_TRACK, reputation_problems, unusual_track
from scoring.rules.numbers import HIGHEST_REPUTATION_VALUE

_Mark = int | Literal["end", "tile"]
_PER_ROW, _BLANK_SPACES = 6, 30


class ReputationTrackScreen(Screen):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._track = device.settings.box.reputation
        self._mark: _Mark = 1 if self._track.values else "end"
        self._rows = max(_BLANK_SPACES, len(self._track.values) + _PER_ROW - 1) // _PER_ROW
        self.start_draft()

    def draft(self) -> object:
        return self._track

    def view(self) -> View:
        t, mark = self.t, self._mark
        ask = t("box.tap_value", value=mark) if isinstance(mark, int) else t(f"box.tap_{mark}")
        rows = range(1, self._rows * _PER_ROW, _PER_ROW)
        track: list[ft.Control] = [
            kit.row(*map(self._space, range(first, first + _PER_ROW)), spacing=2, height=50) for first in rows
        ]
        if mark == "end" and self._rows * _PER_ROW < LONGEST_TRACK:
            track.append(kit.button(t("box.longer"), self._lengthen, "plain"))
        marks: dict[_Mark, str] = {"end": t("box.end")}
        marks |= {value: f"×{value}" for value in range(HIGHEST_REPUTATION_VALUE + 1)}
        marks["tile"] = t("box.tile")
        chips: list[tuple[str, bool, kit.Action]] = [
            (label, each == mark, partial(setattr, self, "_mark", each)) for each, label in marks.items()
        ]
        chips.append((t("app.other"), mark not in marks, self._ask_value))
        body = [kit.note("leaf", ask, size=17), kit.column(*track, spacing=3)]
        side = [kit.choices(chips)] if self._track.values else []
        return View(
            t("box.track"),
            body,
            [*side, kit.quiet(t("box.track_why"))],
            [kit.primary(t("app.save"), self._check)],
            subject=mark,
        )

    def _space(self, space: int) -> ft.Control:
        t, values = self.t, self._track.values
        on_track, tile = space <= len(values), space in self._track.tiles
        value = values[space - 1] if on_track else None
        reads = f"×{value_at(values, space)}" if on_track and self._track.known else " "
        worth = kit.text(reads, 13, theme.QUIET) if value is None else kit.strong(f"×{value}", 17)
        signs = kit.row(worth, *([kit.drawing("leaf", 16)] if tile else []), spacing=0, tight=True)
        face = kit.column(
            kit.text(str(space), 12, theme.QUIET), signs, spacing=0, horizontal_alignment=ft.CrossAxisAlignment.CENTER
        )
        marks = [*([] if value is None else [f"×{value}"]), *([t("box.tile")] if tile else [])]
        style: kit.Style = "chosen" if marks else "tonal" if on_track else "card"
        put = partial(self._put, space) if on_track or self._mark == "end" else None
        name = ", ".join([t("box.space", space=space), *marks])
        return kit.pressable(face, put, style, name=name, padding=(0, 0), height=50, expand=True)

    def _lengthen(self) -> None:
        self._rows += 1

    def _put(self, space: int) -> None:
        mark, track = self._mark, self._track
        if mark == "end":
            self._track, self._mark = track.with_length(space), 1
            return
        value, tile = track.values[space - 1], space in track.tiles
        if mark == "tile":
            track = track.with_space(space, value, not tile)
        else:
            track = track.with_space(space, None if value == mark else mark, tile)
        refuse_any(reputation_problems(track))
        self._track = track
        if mark != "tile" and value != mark:
            self._mark = mark + 1 if mark < HIGHEST_REPUTATION_VALUE else "tile"

    def _ask_value(self) -> None:
        async def save(value: int) -> None:
            self._mark = value
            self.nav.back()

        self.open(routes.NUMBER, self.t("box.track"), self.t("box.value"), None, save)

    async def _check(self) -> None:
        if questions := [self.t.problem(question) for question in unusual_track(self._track)]:
            self.device.ask(self.t("app.unusual"), questions, self.t("app.it_is_right"), self._save)
        else:
            await self._save()

    async def _save(self) -> None:
        await self.device.table.change_box(self.device.settings.box.but(reputation=self._track))
        self.nav.back()
