"""Settings. A guest has only the look of their own device."""

from functools import partial
from typing import Literal

import flet as ft

from companion.screens import routes
from companion.screens.common.look import look_choices
from companion.ui import kit
from companion.ui.screen import Screen
from companion.ui.view import View


class SettingsScreen(Screen):
    def view(self) -> View:
        t, body = self.t, look_choices(self.device)
        side: list[ft.Control] = [kit.quiet(t("options.about"))]
        if self.device.access.is_host:
            body += [
                kit.heading(t("options.at_the_table")),
                *(self._switch(name) for name in ("first_game", "hide_totals", "workbench")),
            ]
            side[:0] = [
                kit.heading(t("options.your_game")),
                kit.link("box", t("box.title"), self.go(routes.BOX), t("box.detail")),
                kit.link(
                    "book", t("options.house_rules"), self.go(routes.HOUSE_RULES), t("options.house_rules_detail")
                ),
            ]
        if self.device.size[0] > self.device.size[1]:
            side += [kit.heading(t("options.keys")), kit.text(t("options.key_list"), 15)]
        return View(t("options.title"), body, side)

    def _switch(self, name: Literal["first_game", "hide_totals", "workbench"]) -> ft.Control:
        on = getattr(self.device.settings, name)
        change = partial(self.device.table.change_settings, **{name: not on})
        return kit.check(self.t(f"options.switch.{name}"), on, change)
