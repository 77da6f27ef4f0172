"""The round track, drawn: to look at, or to tap."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.ui import kit, theme
from companion.wording.words import Words
from scoring.rules.numbers import INCOME_PHASES
from scoring.rules.schedule import MOST_ROUNDS, Schedule


def tappable_track(schedule: Schedule, now: int, t: Words, on: Callable[[int], object]) -> ft.Control:
    def tappable(number: int) -> ft.Control:
        name = t("rounds.income_space" if number in schedule.incomes else "rounds.round", round=number)
        space = _space(schedule, number, now, 20)
        return kit.pressable(space, partial(on, number), "plain", name=name, padding=(0, 0))

    return _grid([tappable(number) for number in range(1, schedule.rounds + 1)], 5)


def next_income(schedule: Schedule, now: int, t: Words) -> str:
    rounds = schedule.rounds_before_income(now)
    return t("rounds.income_in", n=rounds) if rounds else t("rounds.income_now")


class ScheduleDraft:
    """A schedule while it is being tapped into shape."""

    def __init__(self, schedule: Schedule) -> None:
        self.schedule = schedule.but(confirmed=True)

    def controls(self, t: Words) -> list[ft.Control]:
        rounds = self.schedule.rounds
        fewer = partial(self._add_rounds, -1) if rounds > INCOME_PHASES else None
        more = partial(self._add_rounds, 1) if rounds < MOST_ROUNDS else None
        count = kit.row(
            kit.icon_button(ft.Icons.REMOVE, t("rounds.fewer"), fewer, "tonal"),
            kit.title(t("rounds.count", n=rounds), text_align=ft.TextAlign.CENTER, expand=True),
            kit.icon_button(ft.Icons.ADD, t("rounds.more"), more, "tonal"),
        )
        track = kit.card(count, tappable_track(self.schedule, 0, t, self._toggle), padding=10, spacing=12)
        incomes = kit.strong(t("rounds.incomes", rounds=t.listed(self.schedule.incomes)))
        return [kit.text(t("rounds.compare")), track, incomes]

    def _add_rounds(self, more: int) -> None:
        self.schedule = self.schedule.with_rounds(self.schedule.rounds + more)

    def _toggle(self, number: int) -> None:
        self.schedule = self.schedule.toggled(number)


def _space(schedule: Schedule, number: int, now: int, size: int) -> ft.Container:
    income = number in schedule.incomes
    fill, ink = (theme.WOOD_TINT, theme.INK) if income else (theme.WELL, theme.INK)
    if number == now:
        fill, ink = theme.LEAF, ft.Colors.ON_PRIMARY
    elif number < now:
        fill, ink = theme.PAGE, theme.QUIET
    face: ft.Control = kit.strong(str(number), size, ink, no_wrap=True)
    if income:
        face = kit.column(
            face, kit.drawing("blueberry", size), spacing=0, horizontal_alignment=ft.CrossAxisAlignment.CENTER
        )
    edge = ft.Border.all(2, theme.WOOD) if income else None
    return ft.Container(
        face,
        bgcolor=fill,
        border=edge,
        border_radius=12,
        alignment=ft.Alignment.CENTER,
        padding=ft.Padding.symmetric(vertical=4 if income else 12),
    )


def _grid(spaces: list[ft.Control] | list[ft.Container], per_row: int) -> ft.Control:
    cells = [*spaces, *(ft.Container() for _ in range(-len(spaces) % per_row))]
    for cell in cells:
        cell.expand = True
    return kit.column(
        *(
            kit.row(
                *cells[at : at + per_row],
                spacing=5,
                intrinsic_height=True,
                vertical_alignment=ft.CrossAxisAlignment.STRETCH,
            )
            for at in range(0, len(cells), per_row)
        ),
        spacing=5,
    )
