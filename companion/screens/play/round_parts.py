"""The parts of a round's picture, for a phone or for the whole table."""

import flet as ft

from companion.screens.common.game_part import GamePart
from companion.screens.common.reminders import reminders
from companion.screens.common.round_track import next_income
from companion.ui import kit, theme
from companion.wording.rounds import contract_name, round_notes
from companion.wording.words import Words
from scoring.play.following import claimants
from scoring.play.state import State
from scoring.rules.numbers import SOLO_FAIR_SCORE, public_contracts
from scoring.statistics.bests import solo_best


def round_heading(state: State, t: Words, size: int, *, large: bool = False) -> ft.Control:
    schedule = state.schedule
    number = kit.title(str(state.round), size * (6 if large else 3), theme.LEAF, style=ft.TextStyle(height=1))
    figure = kit.row(number, kit.title(f"/ {schedule.rounds}", size, theme.QUIET), spacing=4, tight=True)
    spoken = t("rounds.round_of", round=state.round, rounds=schedule.rounds)

    def space(round_: int) -> ft.Control:
        income, now = round_ in schedule.incomes, round_ == state.round
        fill = theme.LEAF if now else theme.LINE if round_ < state.round else theme.WOOD if income else theme.WELL
        return ft.Container(bgcolor=fill, height=size if income else size // 2, border_radius=size // 3, expand=True)

    track = kit.row(*map(space, range(1, schedule.rounds + 1)), spacing=2, vertical_alignment=ft.CrossAxisAlignment.END)
    said = ft.Semantics(content=figure, label=spoken, exclude_semantics=True, container=True, live_region=True)
    soon = kit.strong(next_income(schedule, state.round, t), size - 2)
    if large:
        return kit.column(
            said, soon, track, horizontal_alignment=ft.CrossAxisAlignment.CENTER, margin=ft.Margin.only(bottom=10)
        )
    return kit.row(said, kit.column(soon, track, spacing=4, expand=True), spacing=14)


def turn_order(state: State, size: int) -> ft.Control:
    names = (
        kit.row(kit.disc(s.name, s.colour, size * 3 // 2), kit.strong(s.name, size), spacing=4, tight=True)
        for s in state.seats
    )
    return kit.wrap(*names, spacing=size * 2 // 3, alignment=ft.MainAxisAlignment.CENTER)


def this_round(part: GamePart, state: State, size: int) -> list[ft.Control]:
    notes = round_notes(state, part.t)
    lines = (kit.row(kit.drawing(note.drawing, size * 2), kit.text(note.text, size, expand=True)) for note in notes)
    tint = theme.ALARM_TINT if any(note.urgent for note in notes) else theme.WOOD_TINT
    return [kit.card(*lines, tint=tint, padding=12), *_solo(part, state, size), *reminders(part.device, state, size)]


def contracts(state: State, t: Words, size: int) -> list[ft.Control]:
    """Where anyone is followed."""

    def line(card: int) -> ft.Control:
        names = t.listed(seat.name for seat, _ in claimants(state, card)) or t("tracks.open")
        return kit.row(
            kit.drawing("contract", size + 4),
            kit.text(f"{contract_name(state, card, t)}: {names}", size),
            spacing=4,
            tight=True,
        )

    cards = range(1, public_contracts(len(state.seats)) + 1)
    return (
        [kit.card(kit.wrap(*map(line, cards), spacing=12), padding=10)] if any(s.followed for s in state.seats) else []
    )


def _solo(part: GamePart, state: State, size: int) -> list[ft.Control]:
    if len(state.seats) > 1:
        return []
    t, name, lines = part.t, state.seats[0].name, [part.t("rounds.solo_fair", fair=SOLO_FAIR_SCORE)]
    history = part.device.table.history if part.device.access.is_host else None
    if history and history.is_read and (best := history.once(("solo", name), lambda: solo_best(name, history.games()))):
        lines.append(t("rounds.solo_best", best=t.number(best)))
    return [kit.note("trophy", " ".join([*lines, t("rounds.solo")]), theme.CARD, size)]
