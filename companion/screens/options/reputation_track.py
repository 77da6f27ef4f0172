"""Copying the reputation track off the board: choose what to mark, then tap its space."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.screens import routes
from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.screen import Screen
from companion.ui.view import View
from scoring.problems import refuse_any
from scoring.rules.box import reputation_problems, unusual_track
from scoring.rules.numbers import HIGHEST_REPUTATION_VALUE


class ReputationTrackScreen(Screen):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._track = device.settings.box.reputation
        self._mark: int | None = 1  # A value, or None for a reputation tile.

    def view(self) -> View:
        t, spaces = self.t, len(self._track.values)
        length = t("box.spaces", n=spaces) if spaces else t("box.not_entered")
        body: list[ft.Control] = [
            kit.link(
                "score", t("box.length"), partial(self._ask, t("box.length"), spaces or None, self._resize), length
            )
        ]
        side: list[ft.Control] = []
        if spaces:
            values = sorted({*range(HIGHEST_REPUTATION_VALUE + 1), self._mark or 0})
            marks = [(f"×{value}", value == self._mark, partial(self._choose, value)) for value in values]
            marks.append((t("box.tile"), self._mark is None, partial(self._choose, None)))
            marks.append((t("app.other"), False, partial(self._ask, t("box.value"), None, self._choose)))
            body += [kit.text(t("box.how")), kit.choices(marks)]
            side = [kit.heading(t("box.track")), kit.wrap(*map(self._space, range(1, spaces + 1)), spacing=6)]
        return View(t("box.track"), body, side, [kit.primary(t("app.save"), self._check)])

    def _space(self, space: int) -> ft.Control:
        value, tile = self._track.values[space - 1], space in self._track.tiles
        marks = [*([] if value is None else [f"×{value}"]), *([self.t("box.tile")] if tile else [])]
        signs = kit.row(
            kit.strong(" " if value is None else f"×{value}", 18),
            *([kit.drawing("leaf", 18)] if tile else []),
            spacing=0,
            tight=True,
        )
        face = kit.column(
            kit.text(str(space), 13, theme.QUIET), signs, spacing=0, horizontal_alignment=ft.CrossAxisAlignment.CENTER
        )
        name = ", ".join([self.t("box.space", space=space), *marks])
        return kit.pressable(
            face, partial(self._put, space), "chosen" if marks else "card", name=name, padding=(0, 5), width=54
        )

    def _choose(self, mark: int | None) -> None:
        self._mark = mark

    def _resize(self, spaces: int) -> None:
        track = self._track.with_length(spaces)
        refuse_any(reputation_problems(track))
        self._track = track

    def _put(self, space: int) -> None:
        value, tile = self._track.values[space - 1], space in self._track.tiles
        if self._mark is None:
            track = self._track.with_space(space, value, not tile)
        else:
            track = self._track.with_space(space, None if value == self._mark else self._mark, tile)
        refuse_any(reputation_problems(track))
        self._track = track

    def _ask(self, question: str, now: int | None, use: Callable[[int], None]) -> None:
        async def save(number: int) -> None:
            use(number)
            self.nav.back()

        self.open(routes.NUMBER, self.t("box.track"), question, now, save)

    async def _check(self) -> None:
        if questions := [self.t.problem(question) for question in unusual_track(self._track)]:
            self.device.ask(self.t("app.unusual"), questions, self.t("app.it_is_right"), self._save)
        else:
            await self._save()

    async def _save(self) -> None:
        await self.device.table.change_box(self.device.settings.box.but(reputation=self._track))
        self.nav.back()
