"""First-game hints and the table's own notes, each at its moment."""

import flet as ft

from companion.ui import kit, theme
from companion.ui.device import Device
from companion.wording.guide.topics import Moment, hint
from scoring.play.state import State
from scoring.rules.numbers import LATE_DECKS_INCOME

_OPENING: dict[int, Moment] = {1: "round_1", 2: "round_2", 3: "round_3"}


def reminders(device: Device, state: State, size: int = 16) -> list[ft.Control]:
    """Notes for setup are lines of the checklist instead."""
    own = (
        note
        for note in device.settings.notes
        if note.when == state.phase != "setup" and (note.when == "income" or note.round in (None, state.round))
    )
    shown: list[ft.Control] = [kit.note("book", note.text, theme.BERRY_TINT, size) for note in own]
    if device.settings.first_game and (moment := _moment(state)):
        shown.append(kit.note("lantern", hint(device.words, moment), theme.BERRY_TINT, size))
    return shown


def _moment(state: State) -> Moment | None:
    if state.phase in ("setup", "income"):
        return state.phase
    schedule = state.schedule
    if state.round == schedule.rounds:
        return "last_round"
    if schedule.income_after(state.round):
        return "before_income"
    if income := schedule.income_after(state.round - 1):
        return "late_decks" if income == LATE_DECKS_INCOME else "after_income"
    return _OPENING.get(state.round)
