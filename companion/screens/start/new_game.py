"""The players of a new game."""

import random

import flet as ft

from companion.screens import routes
from companion.screens.common.lineup import Lineup, LineupEditor, lesson_offer, seated
from companion.ui import kit
from companion.ui.device import Device
from companion.ui.screen import Screen
from companion.ui.view import View
from scoring.play.state import Player
from scoring.rules.numbers import MOST_PLAYERS


class PlayersScreen(Screen):
    def __init__(self, device: Device, players: tuple[Player, ...] = (), *, score_only: bool = False) -> None:
        super().__init__(device)
        self._lineup, self._score_only = tuple(map(seated, players)), score_only
        self._editor = LineupEditor(device, lambda: self._lineup, self._put)

    def draft(self) -> object:
        """Known names are a tap away, so only typed ones are worth a question."""
        known = {player.name for player in self.device.settings.players}
        return self._editor.typed or [player.name for player in self._lineup if player.name not in known] or None

    def view(self) -> View:
        t, body = self.t, self._editor.adding()
        if self._lineup:
            body += [kit.heading(t("players.order")), *self._editor.order()]
        body.append(kit.quiet(t("players.order_matters" if self._lineup else "players.who", most=MOST_PLAYERS)))
        if len(self._lineup) > 1 and not self._score_only:
            body.append(kit.button(t("players.random"), self._draw_first, icon=ft.Icons.CASINO_OUTLINED))
        body += [] if self._score_only else lesson_offer(self, self._lineup)
        start = kit.primary(t("players.score" if self._score_only else "players.start"), self._start)
        return View(t("home.score_only" if self._score_only else "home.new_game"), body, foot=[start])

    def _put(self, lineup: Lineup) -> None:
        self._lineup = lineup

    def _draw_first(self) -> None:
        # Everyone keeps their neighbours: nobody wants to change chairs.
        first = random.randrange(len(self._lineup))
        self._lineup = self._lineup[first:] + self._lineup[:first]
        self.tell(self.t("players.first", name=self._lineup[0].name))

    async def _start(self) -> None:
        if len(self._lineup) < MOST_PLAYERS:
            await self._editor.add_typed()
        players = tuple(Player(name=player.name, colour=player.colour) for player in self._lineup)
        game_id = await self.device.table.start(players, score_only=self._score_only)
        self.nav.home()
        self.open(routes.GAME, game_id)
