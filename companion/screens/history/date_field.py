"""A game's date, to be typed."""

import datetime

import flet as ft

from companion.ui import kit
from companion.wording.words import Words


def date_field(day: datetime.date | None, t: Words) -> ft.TextField:
    typed = t("history.typed_date", day=day.day, month=day.month, year=day.year) if day else ""
    return kit.field(
        t("history.date"),
        typed,
        helper=t("history.date_hint"),
        helper_max_lines=2,
        keyboard_type=ft.KeyboardType.DATETIME,
    )
