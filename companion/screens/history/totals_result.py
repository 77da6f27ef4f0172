"""The result of a game that was imported, or entered as totals."""

import flet as ft

from companion.screens import routes
from companion.screens.common.game_part import gone
from companion.screens.common.standings import legend, spoken_standing, standing, winner_card
from companion.screens.history.history_part import colour_of
from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.screen import Screen
from companion.ui.view import View
from companion.wording.results import categories, occasion, tie_breaks, verdict
from scoring.final.standings import Standing, ranked
from scoring.statistics.summary import Summary


class TotalsResultScreen(Screen):
    def __init__(self, device: Device, game_id: str) -> None:
        super().__init__(device)
        self.game_id = game_id

    def view(self) -> View:
        t, game = self.t, self.device.table.history.summary(self.game_id)
        if game is None:
            return gone(self)
        lines = [" · ".join(occasion(game, t)) or t("app.no_date"), *tie_breaks(game.players, t)]
        body = [winner_card(verdict(game.players, t, winners_only=game.winners_only), lines)]
        body += [self._standing(player, game) for player in ranked(game.players)]
        body.append(legend(game.players, t) if categories(game.players) else kit.quiet(t("history.totals_only")))
        side = [
            *([kit.note("book", game.notes, theme.CARD)] if game.notes else []),
            kit.link(ft.Icons.EDIT_OUTLINED, t("history.correct"), self.go(routes.TOTALS_FORM, game.id)),
            kit.link(ft.Icons.EDIT_CALENDAR_OUTLINED, t("game.details"), self.go(routes.DETAILS, game.id)),
        ]
        return View(
            t("result.title"),
            body,
            side,
            [kit.button(t("result.share"), self.go(routes.SHARE_RESULT, game.id), icon=ft.Icons.IOS_SHARE)],
        )

    def _standing(self, player: Standing, game: Summary) -> ft.Control:
        card = kit.card(standing(player, colour_of(self.device, player.name), game.players, self.t), padding=12)
        spoken = spoken_standing(player, game.players, self.t)
        return ft.Semantics(content=card, label=spoken, exclude_semantics=True, container=True)
