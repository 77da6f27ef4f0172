"""Settings. A guest has only the look of their own device."""

from functools import partial

import flet as ft

from companion.ui import kit
from companion.ui.device import Device
from companion.ui.screen import Screen, View
from companion.wording.words import Words, languages


def look_choices(device: Device) -> list[ft.Control]:
    t = device.words
    spoken = [
        (Words(code)("app.language"), code == t.language, partial(device.change_look, language=code))
        for code in languages()
    ]
    themes = [
        (t(f"options.themes.{theme}"), theme == device.look.theme, partial(device.change_look, theme=theme))
        for theme in ("system", "light", "dark")
    ]
    return [
        kit.heading(t("options.language")),
        kit.choices(spoken),
        kit.heading(t("options.theme")),
        kit.choices(themes),
    ]


class SettingsScreen(Screen):
    def view(self) -> View:
        t, body = self.t, look_choices(self.device)
        side: list[ft.Control] = [kit.quiet(t("options.about"))]
        if self.device.access.is_host:
            body += [
                kit.heading(t("options.at_the_table")),
                *map(self._switch, ("first_game", "hide_totals", "workbench")),
            ]
            side[:0] = [
                kit.heading(t("options.your_game")),
                kit.link("box", t("box.title"), self._box, t("box.detail")),
                kit.link("book", t("options.house_rules"), self._house_rules, t("options.house_rules_detail")),
            ]
        if self.device.size[0] > self.device.size[1]:
            side += [kit.heading(t("options.keys")), kit.text(t("options.key_list"), 15)]
        return View(t("options.title"), body, side)

    def _switch(self, name: str) -> ft.Control:
        on = getattr(self.device.settings, name)
        change = partial(self.device.table.change_settings, **{name: not on})
        return kit.check(self.t(f"options.switch.{name}"), on, change)

    def _box(self) -> None:
        from companion.screens.options.box import BoxScreen

        self.device.open(BoxScreen(self.device))

    def _house_rules(self) -> None:
        from companion.screens.options.house_rules import HouseRulesScreen

        self.device.open(HouseRulesScreen(self.device))
