"""The result, with each figure's sum, and each open to correction."""

from functools import partial

import flet as ft

from companion.screens import routes
from companion.screens.common.game_part import GamePart
from companion.screens.common.standings import legend, spoken_standing, standing, winner_card
from companion.screens.final.record_news import RecordNews
from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.frame import is_wide
from companion.ui.view import View
from companion.wording.entries import figure_text, signed
from companion.wording.results import tie_breaks, verdict
from scoring.final.near_miss import near_miss
from scoring.final.scores import Category, PlayerScore, standings_of
from scoring.play.figures import CATEGORY_STEPS, entered, figure_at, result_of, sheet_of
from scoring.play.state import State
from scoring.rules import numbers


class ResultScreen(GamePart):
    def __init__(self, device: Device, game_id: str) -> None:
        super().__init__(device, game_id)
        self._opened: int | None = None
        self._news = RecordNews(device)

    def show(self, state: State) -> View:
        t, result = self.t, result_of(state)
        players, wide = standings_of(result), is_wide(self.device.size)
        ranking = [result.players.index(player) for player in result.ranking]
        opened = ranking[0] if wide and self._opened is None else self._opened
        body = [winner_card(verdict(players, t), [*tie_breaks(players, t), *self._remarks(state)])]
        side: list[ft.Control] = []
        for seat in ranking:
            player = result.players[seat]
            bars = standing(players[seat], state.seats[seat].colour, players, t)
            style: kit.Style = "chosen" if seat == opened else "card"
            body.append(
                kit.pressable(bars, partial(self._toggle, seat), style, name=spoken_standing(players[seat], players, t))
            )
            if seat == opened:
                (side if wide else body).append(self._sums(state, seat, player))
        body += [legend(players, t), kit.quiet(t("result.tap_to_open"))]
        foot = []
        if self.device.access.is_host:
            share = kit.button(t("result.share"), self.go(routes.SHARE_RESULT, self.game_id), expand=True)
            foot = [
                kit.row(
                    share,
                    kit.button(t("home.rematch"), self.go(routes.PLAYERS, state.players), "primary", expand=True),
                    spacing=8,
                )
            ]
        return View(t("result.title"), body, side, foot)

    def _remarks(self, state: State) -> list[str]:
        remarks = []
        if miss := near_miss(sheet_of(state)):
            remarks.append(self.t(f"result.near_miss.{miss.thing}", name=miss.name, n=miss.more))
        if state.house_rules:
            remarks.append(self.t("result.house_rules"))
        return [*remarks, *self._news.lines(self.sitting)]

    def _toggle(self, seat: int) -> None:
        self._opened = None if seat == self._opened else seat

    def _sums(self, state: State, seat: int, player: PlayerScore) -> ft.Control:
        t, own = self.t, state.seats[seat]
        orders = sum(own.figures.get("completed_orders", ()))
        rules = {
            "leftovers": t("result.leftovers", count=player.leftover_count, per=numbers.LEFTOVERS_PER_POINT),
            "reputation": t("result.reputation", n=orders, value=player.reputation_value),
        }
        lines: list[ft.Control] = [kit.title(player.name, 18)]
        for category, steps in CATEGORY_STEPS.items():
            lines.append(self._subtotal(category, getattr(player, category), rules.get(category, "")))
            lines.append(kit.wrap(*(self._figure(state, seat, step, len(steps) > 1) for step in steps), spacing=6))
        if own.adjustments:
            named = ", ".join(f"{each.name} {signed(each.points)}" for each in own.adjustments)
            lines.append(self._subtotal("adjustments", player.adjustments, named))
            if self.device.access.may_enter_for(seat):
                lines.append(
                    kit.button(
                        t("result.correct"),
                        self.go(routes.ADJUSTMENTS, self.game_id, seat),
                        icon=ft.Icons.EDIT_OUTLINED,
                    )
                )
        return kit.card(*lines)

    def _subtotal(self, category: Category, points: int, rule: str) -> ft.Control:
        words = kit.column(
            kit.strong(self.t(f"sheet.category.{category}")),
            kit.quiet(rule, visible=bool(rule)),
            spacing=0,
            expand=True,
        )
        return kit.row(kit.drawing(theme.CATEGORY_DRAWINGS[category], 26), words, kit.title(str(points), 20))

    def _figure(self, state: State, seat: int, step: int, labelled: bool) -> ft.Control:
        figure, terms = figure_at(state, seat, step), entered(state, seat, step) or ()
        typed = (
            f"{' + '.join(map(str, terms))} = {sum(terms)}" if len(terms) > 1 else figure_text(figure, terms, self.t)
        )
        name = f"{self.t(f'scoring.figure.{figure}')}: {typed}"
        label = name if labelled else typed
        if not self.device.access.may_enter_for(seat):
            return kit.card(kit.text(label, 15), tint=theme.WELL, padding=10)
        content = kit.row(
            kit.text(label, 15, expand=True, expand_loose=True),
            ft.Icon(ft.Icons.EDIT_OUTLINED, size=18, color=theme.QUIET),
            spacing=6,
            tight=True,
        )
        return kit.pressable(
            content, self.go(routes.CORRECTION, self.game_id, seat, step), "tonal", name=name, padding=(12, 14)
        )
