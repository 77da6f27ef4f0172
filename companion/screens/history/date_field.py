"""A game's date, to be typed."""

import datetime

import flet as ft

from companion.ui import kit
from companion.ui.device import Device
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


def unless_in_future(device: Device, day: object, save: kit.Action) -> object:
    """Saves, but asks first about a day that has not come yet."""
    if not isinstance(day, datetime.date) or day <= device.table.history.today():
        return save()
    t = device.words
    device.ask(t("history.future"), [t("history.future_why", date=t.date(day))], t("app.it_is_right"), save)
    return None
