"""The round that is being played, with one button to end it."""

from functools import partial

import flet as ft

from companion.screens import routes
from companion.screens.common.game_part import GamePart
from companion.screens.common.players import contract_name, followed_players
from companion.screens.common.reminders import reminders
from companion.screens.common.round_track import next_income, round_track
from companion.ui import kit, theme
from companion.ui.frame import is_wide
from companion.ui.view import View
from companion.wording.words import Words
from scoring.play.entries import EndRound
from scoring.play.following import closing_contracts, orders_in_danger
from scoring.play.state import State


class RoundScreen(GamePart):
    def show(self, state: State) -> View:
        t, schedule = self.t, state.schedule
        income = schedule.income_after(state.round)
        tall = self.device.size[1] > 700
        size = (170 if is_wide(self.device.size) else 112) if tall else 64
        body = [round_number(state, t, size), self._track(state)]
        side = [*round_notes(state, t), *reminders(self.device, state), *followed_players(self, state)]
        if len(side) == 1 and tall:
            side.append(kit.scene())
        if len(state.seats) == 1:
            side.append(kit.quiet(t("rounds.solo")))
        end = kit.primary(
            t("rounds.to_income" if income else "rounds.next"), partial(self.enter, EndRound(round=state.round))
        )
        return View(t("rounds.title"), body, side, [end])

    def _track(self, state: State) -> ft.Control:
        t, schedule = self.t, state.schedule
        parts = [round_track(schedule, state.round)]
        name = t("rounds.track", rounds=t.listed(schedule.incomes))
        if not schedule.confirmed:
            unsure = t("rounds.unsure" if self.device.access.is_host else "rounds.unsure_for_guests")
            parts.append(kit.quiet(unsure, text_align=ft.TextAlign.CENTER))
            name = f"{name} {unsure}"
        if self.device.access.is_host:
            return kit.pressable(
                kit.column(*parts), self.go(routes.SCHEDULE, self.game_id), name=name, padding=(10, 10)
            )
        return ft.Semantics(content=kit.card(*parts, padding=10), label=name, exclude_semantics=True, container=True)


def round_number(state: State, t: Words, size: int) -> ft.Control:
    spoken = t("rounds.round_of", round=state.round, rounds=state.schedule.rounds)
    number = kit.title(str(state.round), size, theme.LEAF, style=ft.TextStyle(height=1.05))
    of = kit.title(f"/ {state.schedule.rounds}", size // 3, theme.QUIET)
    figure = kit.row(number, of, alignment=ft.MainAxisAlignment.CENTER, vertical_alignment=ft.CrossAxisAlignment.CENTER)
    soon = kit.strong(next_income(state.schedule, state.round, t), max(18, size // 8), expand=True, expand_loose=True)
    return kit.column(
        ft.Semantics(content=figure, label=spoken, exclude_semantics=True, container=True, live_region=True),
        kit.row(kit.drawing("income", max(30, size // 5)), soon, alignment=ft.MainAxisAlignment.CENTER),
        spacing=2,
        margin=ft.Margin.only(bottom=8),
    )


def round_notes(state: State, t: Words, size: int = 16) -> list[ft.Control]:
    notes: list[ft.Control] = []
    if state.round == state.schedule.rounds:
        notes.append(kit.note("lantern", t("rounds.last"), theme.ALARM_TINT, size))
    for seat in orders_in_danger(state):
        danger = t("rounds.order_in_danger", name=seat.name, n=seat.tracks.about_to_fall)
        notes.append(kit.note("order", danger, theme.ALARM_TINT, size))
    closing = [contract_name(state, card, t) for card in closing_contracts(state)]
    reminder = t("rounds.close_these", cards=t.listed(closing)) if closing else t("rounds.close_contracts")
    return [*notes, kit.note("contract", reminder, theme.WOOD_TINT if closing else theme.CARD, size)]
