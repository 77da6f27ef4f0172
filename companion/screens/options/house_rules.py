"""The table's own checklist lines and reminders."""

from functools import partial
from typing import Literal

import flet as ft

from companion.screens import routes
from companion.ui import kit
from companion.ui.device import Device
from companion.ui.screen import Screen
from companion.ui.view import View
from scoring.problems import Refused, problem
from scoring.rules.names import tidy_name
from scoring.rules.schedule import MOST_ROUNDS
from storage.library.settings import LONGEST_NOTE, MOST_NOTES, HouseNote

_When = Literal["setup", "round", "income"]
_MOMENTS: tuple[_When, ...] = ("setup", "round", "income")


class HouseRulesScreen(Screen):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._text = kit.field(self.t("options.note"), on_submit=self._add, max_length=LONGEST_NOTE)
        self._when: _When = "setup"
        self._round: int | None = None
        self.start_draft()

    def draft(self) -> object:
        return self._text.value.strip()

    def view(self) -> View:
        t = self.t
        moments: list[tuple[str, bool, kit.Action]] = [
            (self._moment(when, None), (when, None) == (self._when, self._round), partial(self._choose, when, None))
            for when in _MOMENTS
        ]
        one_round = self._moment("round", self._round) if self._round else t("options.one_round")
        moments.append((one_round, self._round is not None, self._ask_round))
        body = [
            kit.quiet(t("options.house_rules_how")),
            self._text,
            kit.choices(moments),
            *map(self._line, self.device.settings.notes),
        ]
        return View(t("options.house_rules"), body, foot=[kit.primary(t("options.add_note"), self._add)])

    def _line(self, note: HouseNote) -> ft.Control:
        rest = tuple(other for other in self.device.settings.notes if other != note)
        remove = partial(self.device.table.change_settings, notes=rest)
        words = kit.column(kit.text(note.text), kit.quiet(self._moment(note.when, note.round)), spacing=0, expand=True)
        return kit.card(
            kit.row(words, kit.icon_button(ft.Icons.DELETE_OUTLINE, self.t("players.remove", name=note.text), remove)),
            padding=10,
        )

    def _moment(self, when: _When, round_: int | None) -> str:
        return (
            self.t("options.every_round")
            if (when, round_) == ("round", None)
            else self.t(f"options.when.{when}", round=round_)
        )

    def _choose(self, when: _When, round_: int | None) -> None:
        self._when, self._round = when, round_

    def _ask_round(self) -> None:
        async def save(number: int) -> None:
            if not 1 <= number <= MOST_ROUNDS:
                raise Refused(problem("game.no_such_round", round=number, most=MOST_ROUNDS))
            self._choose("round", number)
            self.nav.back()

        self.open(routes.NUMBER, self.t("options.house_rules"), self.t("options.which_round"), self._round, save)

    async def _add(self) -> None:
        notes, text = self.device.settings.notes, tidy_name(self._text.value)
        if not text:
            raise Refused(problem("options.empty_note"))
        if len(text) > LONGEST_NOTE or len(notes) >= MOST_NOTES:
            raise Refused(problem("options.too_many_notes", most=MOST_NOTES, longest=LONGEST_NOTE))
        note = HouseNote(when=self._when, round=self._round, text=text)
        await self.device.table.change_settings(notes=(*notes, note))
        self._text.value = ""
