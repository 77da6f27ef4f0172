"""What a first game teaches, and the table's own notes, each at its moment."""

import flet as ft

from companion.screens import routes
from companion.ui import kit, theme
from companion.ui.device import Device
from companion.wording.guide.answers import Ruling
from companion.wording.guide.in_play import first_needed
from companion.wording.guide.topics import topics
from scoring.play.state import State


def reminders(device: Device, state: State, size: int = 16) -> list[ft.Control]:
    """Notes for setup are lines of the checklist instead."""
    own = (
        note
        for note in device.settings.notes
        if note.when == state.phase != "setup" and (note.when == "income" or note.round in (None, state.round))
    )
    shown: list[ft.Control] = [kit.note("book", note.text, theme.BERRY_TINT, size) for note in own]
    if device.settings.first_game:
        shown += [_teaching(device, ruling, size) for ruling in first_needed(state, device.words)]
    return shown


def _teaching(device: Device, ruling: Ruling, size: int) -> ft.Control:
    def open_rule() -> None:
        device.nav.open(routes.GUIDE(device, ruling.topic, ruling.id))

    words = kit.column(
        kit.strong(ruling.question, size, theme.BERRY), kit.text(ruling.text, size - 1), spacing=0, expand=True
    )
    return kit.pressable(kit.row(kit.drawing(topics(device.words)[ruling.topic].drawing, size * 2), words), open_rule)
