"""One income phase: its own steps only, and what each followed player takes."""

import flet as ft

from companion.screens import routes
from companion.screens.common.game_part import GamePart
from companion.screens.common.players import orders_from_hand, player_card
from companion.screens.common.reminders import reminders
from companion.ui import kit, theme
from companion.ui.view import View
from companion.wording.entries import income_lines
from companion.wording.words import Words
from scoring.play.rounds import IncomeStep, income_steps
from scoring.play.state import State
from scoring.rules import numbers

_DRAWINGS = {
    "drop_orders": "order",
    "order_from_hand": "hand",
    "take_income": "income",
    "turn_tiles": "saw",
    "refresh_cards": "helper",
    "late_decks": "leaf",
}


class IncomeScreen(GamePart):
    def show(self, state: State) -> View:
        t, last = self.t, state.income_phase == numbers.INCOME_PHASES
        players: list[ft.Control] = []
        for seat in state.seats:
            if income := state.income_of(seat):
                players.append(player_card(self, seat, [kit.text(line) for line in income_lines(income, t)]))
                players += orders_from_hand(self, state, [seat])
        steps = [kit.quiet(t("income.after", round=state.round)), *step_cards(state, t)]
        rest = reminders(self.device, state)
        if self.device.access.is_host and not last:
            rest.append(
                kit.button(t("income.not_now"), self.go(routes.ROUND_TRACK, self.game_id, incomes=True), "plain")
            )
        body, side = (players, steps + rest) if players else (steps, rest)
        return View(income_title(state, t), body, side, [self.advance_button(state)])


def income_title(state: State, t: Words) -> str:
    return t("income.title", phase=state.income_phase, all=numbers.INCOME_PHASES)


def step_cards(state: State, t: Words, size: int = 19) -> list[ft.Control]:
    facts = {"lost": numbers.LOST_ORDER_REPUTATION, "face_up": numbers.CARDS_FACE_UP}

    def card(number: int, step: IncomeStep) -> ft.Control:
        what = kit.strong(f"{number}. {t(f'income.step.{step}')}", size)
        how = kit.text(t(f"income.how.{step}", **facts), size * 4 // 5, theme.QUIET)
        content = kit.row(
            kit.drawing(_DRAWINGS[step], size * 2 + 4), kit.column(what, how, spacing=0, expand=True), spacing=12
        )
        return kit.card(content, tint=theme.WOOD_TINT if step == "late_decks" else theme.CARD, padding=12)

    return [card(number, step) for number, step in enumerate(income_steps(state.income_phase or 1), 1)]
