"""The language and the theme of one device."""

from functools import partial

import flet as ft

from companion.ui import kit
from companion.ui.device import Device
from companion.wording.words import Words
from storage.assets import languages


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
