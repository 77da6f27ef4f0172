"""Corrects the turn order, which breaks ties."""

from functools import partial

import flet as ft

from companion.screens.common.game_part import GamePart
from companion.ui import kit
from companion.ui.view import View
from scoring.play.entries import MoveUp
from scoring.play.state import State


class TurnOrderScreen(GamePart):
    def show(self, state: State) -> View:
        t, rows = self.t, []
        for index, seat in enumerate(state.seats):
            end: ft.Control = ft.Container(kit.drawing("squirrel"), padding=8)
            if index:
                move = partial(self.enter, MoveUp(seat=index))
                end = kit.icon_button(ft.Icons.ARROW_UPWARD, t("players.earlier", name=seat.name), move)
            name = kit.strong(f"{index + 1}. {seat.name}", 17, expand=True)
            rows.append(kit.card(kit.row(kit.disc(seat.name, seat.colour), name, end), padding=6))
        body = [*rows, kit.quiet(t("players.ties"))]
        return View(t("players.order"), body, foot=[kit.primary(t("app.done"), self.nav.back)])
