"""The player aid on a page of its own. An action leads to its price, or to its rule."""

from companion.screens import routes
from companion.screens.common.aid import Main, player_aid, turn_strip
from companion.ui import kit
from companion.ui.screen import Screen
from companion.ui.view import View

_TOPICS = {"orders": "choose_orders", "helper": "choose_helper", "produce": "produce"}


class AidScreen(Screen):
    def view(self) -> View:
        main, *rest = player_aid(self.t, on=self._opens)
        return View(self.t("aid.title"), [turn_strip(self.t), main, kit.quiet(self.t("aid.tap"))], rest)

    def _opens(self, action: Main) -> kit.Action:
        return self.go(routes.GUIDE, _TOPICS[action]) if action in _TOPICS else self.go(routes.PRICES, action)
