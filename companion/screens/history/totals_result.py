"""The result of a game that was imported, or entered as totals."""

import flet as ft

from companion.screens.common.game_part import gone
from companion.screens.common.standings import winner_card
from companion.screens.history.details import DetailsScreen
from companion.screens.history.history_part import colour_of
from companion.screens.history.totals_form import TotalsFormScreen
from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.screen import Screen, View
from companion.wording.result_text import categories, headline, name_of, occasion, ranked, tie_break, total_text
from storage.library.summaries import Outcome, Summary


class TotalsResultScreen(Screen):
    def __init__(self, device: Device, game_id: str) -> None:
        super().__init__(device)
        self.game_id = game_id

    def view(self) -> View:
        t, device = self.t, self.device
        found = device.table.library.load_with_summary(self.game_id)
        if found is None:
            return gone(self)
        game = found[1]
        lines = [" · ".join(occasion(game, t)) or t("app.no_date"), tie_break(game, t)]
        body = [winner_card(headline(game, t), list(filter(None, lines)))]
        body += [self._standing(player, game) for player in ranked(game)]
        body.append(kit.quiet(t("history.totals_only"), visible=not categories(game)))
        side = [
            *([kit.note("book", game.notes, theme.CARD)] if game.notes else []),
            kit.link(
                ft.Icons.EDIT_OUTLINED, t("history.correct"), lambda: device.open(TotalsFormScreen(device, game.id))
            ),
            kit.link(
                ft.Icons.EDIT_CALENDAR_OUTLINED, t("game.details"), lambda: device.open(DetailsScreen(device, game.id))
            ),
        ]
        return View(
            t("result.title"), body, side, [kit.button(t("result.share"), self._share, icon=ft.Icons.IOS_SHARE)]
        )

    def _standing(self, player: Outcome, game: Summary) -> ft.Control:
        t, name = self.t, name_of(player, self.t)
        line = kit.row(
            kit.title(f"{player.place}." if player.place else "–", 17, theme.QUIET),
            kit.disc(name, colour_of(self.device, player.name), 28),
            kit.strong(name, 17, expand=True),
            kit.title(total_text(player, t), 25),
            spacing=8,
        )
        points = {category: player.points[category] for category in categories(game) if player.points}
        figures = (
            kit.row(
                kit.drawing(theme.CATEGORY_DRAWINGS[category], 18),
                kit.quiet(f"{t(f'sheet.category.{category}')} {value}"),
                spacing=3,
                tight=True,
            )
            for category, value in points.items()
        )
        spoken = [f"{player.place}. " * bool(player.place) + f"{name}: {total_text(player, t)}"]
        spoken += [f"{t(f'sheet.category.{category}')} {value}" for category, value in points.items()]
        card = kit.card(line, *([kit.wrap(*figures)] if points else []), padding=12)
        return ft.Semantics(content=card, label=", ".join(spoken), exclude_semantics=True, container=True)

    def _share(self) -> None:
        from companion.screens.exchange.share_result import ShareResultScreen

        self.device.open(ShareResultScreen(self.device, self.game_id))
