"""Asks who a name in an imported file is."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.ui import kit
from companion.ui.device import Device
from companion.ui.screen import Screen
from companion.ui.view import View
from scoring.rules.names import name_key

_MOST_SHOWN = 24


class MatchNameScreen(Screen):
    """`choose` gets the player, or None for a new one. If it refuses, the question stays."""

    def __init__(
        self, device: Device, name: str, players: Sequence[str], now: str | None, choose: Callable[[str | None], None]
    ) -> None:
        super().__init__(device)
        self._name, self._players, self._now, self._choose = name, players, now, choose
        self._search = kit.field(self.t("exchange.import.find_player"), on_change=lambda: None)

    def view(self) -> View:
        t, wanted = self.t, name_key(self._search.value)
        players = [player for player in self._players if wanted in name_key(player)][:_MOST_SHOWN]
        body = [
            kit.choices([(t("exchange.import.new_player"), self._now is None, partial(self._answer, None))]),
            kit.heading(t("exchange.import.same_as")),
            *([self._search] if len(self._players) > _MOST_SHOWN else []),
            kit.choices([(player, player == self._now, partial(self._answer, player)) for player in players]),
        ]
        return View(t("exchange.import.who", name=self._name), body)

    def _answer(self, player: str | None) -> None:
        if self.nav.top is self:  # Not a second tap.
            self._choose(player)
            self.nav.back()
