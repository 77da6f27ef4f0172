"""What the screens about one stored game share, whether it has a log or totals only."""

import datetime

import flet as ft

from companion.ui import kit
from companion.ui.device import Device
from companion.wording.words import Words
from scoring.problems import Refused, problem
from storage.library.records import Record


def stored(device: Device, game_id: str) -> Record:
    record = device.table.library.load(game_id)
    if record is None:
        raise Refused(problem("data.gone"))
    return record


def date_field(day: datetime.date | None, t: Words) -> ft.TextField:
    typed = t("history.typed_date", day=day.day, month=day.month, year=day.year) if day else ""
    return kit.field(
        t("history.date"),
        typed,
        helper=t("history.date_hint"),
        helper_max_lines=2,
        keyboard_type=ft.KeyboardType.DATETIME,
    )
