"""Final scoring: a category at a time for the whole table, or one player's own sheet."""

from functools import partial
from itertools import chain

import flet as ft

from companion.screens.common.game_part import GamePart
from companion.screens.common.progress import progress_line
from companion.screens.common.reminders import reminders
from companion.screens.final.figure_form import DRAWINGS, FigureForm
from companion.ui import kit, theme
from companion.ui.actions import UNCHANGED
from companion.ui.device import Device
from companion.ui.view import View
from companion.wording.entries import figure_text
from scoring.final.scores import spaces_back
from scoring.play.entries import Entry, Finish, SetFigures
from scoring.play.figures import STEPS, entered, figure_at, from_tracks, missing_steps, result_of, step_of
from scoring.play.state import State

Cell = tuple[int, int]  # A seat and a step.


class ScoringScreen(GamePart):
    def __init__(self, device: Device, game_id: str) -> None:
        super().__init__(device, game_id)
        self._only = device.access.own_seat()  # The one player whose sheet this is, if not the table's.
        self._form = FigureForm(self, self._advance)
        self._at: Cell | None = None  # None once nothing is left to ask.
        self._advance()

    def show(self, state: State) -> View:
        if self._at is None:
            return self._overview(state)
        t, (seat, step) = self.t, self._at
        body = [self._heading(step), *self._form.instruction(state)]
        if self._only is None:
            body += [self._player_row(state, each, step) for each in range(len(state.seats))]
        else:
            body += self._own_rows(state, seat, step)
        if step == 0:
            body += reminders(self.device, state)
        if self.device.access.is_host and (
            self._only is not None or (self.device.sharing and self.device.sharing.address)
        ):
            body.append(kit.button(t("scoring.who_is_done"), partial(self._go_to, None), icon=ft.Icons.GROUPS_OUTLINED))
        return View(t("scoring.title"), body, foot=self._form.controls(state, t("scoring.next")), pad=True)

    def key(self, key: str) -> object:
        if key.startswith("Ctrl"):
            return super().key(key)
        if self._at is None:
            return UNCHANGED
        if key in ("Page Up", "Page Down"):
            cells = self._cells()
            self._go_to(cells[(cells.index(self._at) + (1 if key == "Page Down" else -1)) % len(cells)])
            return None
        return self._form.keypad.key(key)

    def rewound(self, undone: Entry | None) -> None:
        cell = (undone.changes[0].seat, step_of(undone.changes[0].figure)) if isinstance(undone, SetFigures) else None
        if cell in self._cells():
            self._go_to(cell)
        else:
            self._at = None
            self._advance()

    def _cells(self) -> list[Cell]:
        seats = range(len(self.state.seats)) if self._only is None else [self._only]
        return [(seat, step) for step in range(len(STEPS)) for seat in seats]

    def _go_to(self, cell: Cell | None) -> None:
        self._at = cell
        if cell:
            self._form.ask(*cell, also=[seat for seat, step in self._cells() if step == cell[1]])

    def _advance(self) -> None:
        cells = self._cells()
        after = cells.index(self._at) + 1 if self._at else 0
        missing = [cell for cell in cells[after:] + cells[:after] if entered(self.state, *cell) is None]
        same_category = (cell for cell in missing if self._at and cell[1] == self._at[1])
        self._go_to(next(chain(same_category, missing), None))

    def _open_sheet(self, seat: int | None) -> None:
        self._only, self._at = seat, None
        self._advance()
        if self._at is None:
            self._go_to(self._cells()[0])

    def _heading(self, step: int) -> ft.Control:
        t, figure, seat = self.t, self._form.figure, self._only or 0
        count = kit.quiet(t("scoring.step", step=step + 1, all=len(STEPS)))
        name = kit.column(
            kit.title(t(f"scoring.figure.{figure}"), 19, theme.WOOD, style=ft.TextStyle(height=1.1)),
            count,
            spacing=0,
            expand=True,
        )
        earlier = partial(self._go_to, (seat, step - 1)) if step else None
        later = partial(self._go_to, (seat, step + 1) if step + 1 < len(STEPS) else None)
        return kit.row(
            ft.Container(kit.drawing(DRAWINGS[figure], 40), padding=ft.Padding.only(right=10)),
            name,
            kit.icon_button(ft.Icons.CHEVRON_LEFT, t("scoring.earlier"), earlier),
            kit.icon_button(ft.Icons.CHEVRON_RIGHT, t("scoring.later"), later),
            spacing=0,
        )

    def _player_row(self, state: State, index: int, step: int) -> ft.Control:
        seat, details = state.seats[index], self._move_back(state, index)
        figure, given = figure_at(state, index, step), entered(state, index, step)
        known = from_tracks(seat, figure)
        if given is not None and known is not None and sum(given) != sum(known):
            details.append(self.t("scoring.tracks_say", value=figure_text(figure, known, self.t)))
        if not self.device.settings.hide_totals:
            details.append(self.t("scoring.so_far", total=result_of(state).players[index].total))
        return self._row(state, (index, step), kit.disc(seat.name, seat.colour, 28), seat.name, ", ".join(details))

    def _own_rows(self, state: State, seat: int, step: int) -> list[ft.Control]:
        rows: list[ft.Control] = [kit.strong(line, 18) for line in self._move_back(state, seat)]
        for each in range(len(STEPS)):
            figure = figure_at(state, seat, each)
            if each == step or figure in state.seats[seat].figures:
                rows.append(
                    self._row(
                        state, (seat, each), kit.drawing(DRAWINGS[figure], 28), self.t(f"scoring.figure.{figure}")
                    )
                )
        return rows

    def _move_back(self, state: State, seat: int) -> list[str]:
        back = spaces_back(sum(state.seats[seat].figures.get("unfinished_orders", ())))
        return [self.t("scoring.move_back", n=back)] if back and self._form.figure == "reputation_value" else []

    def _row(self, state: State, cell: Cell, picture: ft.Control, label: str, detail: str = "") -> ft.Control:
        figure, given = figure_at(state, *cell), entered(state, *cell)
        terms = from_tracks(state.seats[cell[0]], figure) if given is None else given
        shown = "" if terms is None else figure_text(figure, terms, self.t)
        value = kit.strong(
            shown,
            18,
            theme.QUIET if given is None else theme.INK,
            text_align=ft.TextAlign.RIGHT,
            expand=2 if len(shown) > 8 else None,
        )
        words = kit.column(kit.strong(label), kit.text(detail, 14, visible=bool(detail)), spacing=0, expand=3)
        style: kit.Style = "chosen" if cell == self._at else "card"
        return kit.pressable(kit.row(picture, words, value), partial(self._go_to, cell), style, padding=(12, 10))

    def _overview(self, state: State) -> View:
        t, access = self.t, self.device.access
        waiting = any(missing_steps(state, seat) for seat in range(len(state.seats)))
        status = t("scoring.waiting" if waiting else "scoring.all_in" if access.is_host else "scoring.host_reveals")
        body: list[ft.Control] = [kit.note("trophy", status, size=18)]
        for seat in range(len(state.seats)):
            line = progress_line(state, seat, t)
            body.append(
                kit.pressable(line, partial(self._open_sheet, seat)) if access.may_enter_for(seat) else kit.card(line)
            )
        if not access.is_host:
            return View(t("scoring.title"), body, key="overview")
        body.append(kit.button(t("scoring.by_category"), partial(self._open_sheet, None), "plain"))
        return View(
            t("scoring.title"),
            body,
            foot=[kit.primary(t("scoring.reveal"), partial(self.enter, Finish()))],
            key="overview",
        )
