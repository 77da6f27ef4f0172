"""Followed players at a glance, as other screens show them."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.screens import routes
from companion.screens.common.game_part import GamePart
from companion.ui import kit
from companion.wording.words import Words
from scoring.play.state import PlayerId, Seat, State
from scoring.rules.tracks import TRACKS, Track

TRACK_DRAWINGS: dict[Track, str] = {
    "score": "score",
    "reputation": "leaf",
    "blueberry": "blueberry",
    "hazelnut": "hazelnut",
}


def contract_name(state: State, card: int, t: Words) -> str:
    return state.contract_names.get(card) or t("tracks.card", card=card)


def followed_players(part: GamePart, state: State) -> list[ft.Control]:
    def markers(seat: Seat) -> ft.Control:
        tracks = seat.tracks
        shown = [(TRACK_DRAWINGS[track], part.t(f"sheet.field.{track}"), tracks.at(track)) for track in TRACKS]
        shown.append(("order", part.t("tracks.open_orders"), tracks.open_orders))
        figures = (
            kit.row(
                kit.drawing(picture, 20),
                kit.strong(str(value), semantics_label=f"{name} {value}"),
                spacing=4,
                tight=True,
            )
            for picture, name, value in shown
        )
        return kit.wrap(*figures, spacing=14)

    return [player_card(part, seat, [markers(seat)]) for seat in state.seats if seat.followed]


def player_card(part: GamePart, seat: Seat, lines: list[ft.Control]) -> ft.Control:
    """It opens the player's tracks, for a device that may change them."""
    words = kit.column(kit.strong(seat.name), *lines, spacing=2, expand=True)
    content = kit.row(kit.disc(seat.name, seat.colour), words)
    if not part.device.access.may_enter_for(seat.id):
        return kit.card(content)
    return kit.pressable(content, part.go(routes.TRACKS, part.game_id, seat.id))


def seat_tabs(part: GamePart, state: State, chosen: PlayerId, choose: Callable[[PlayerId], object]) -> ft.Control:
    def tab(seat: Seat) -> ft.Control:
        name = kit.strong(seat.name, 14, max_lines=1, overflow=ft.TextOverflow.ELLIPSIS)
        face = kit.column(
            kit.disc(seat.name, seat.colour, 26), name, spacing=1, horizontal_alignment=ft.CrossAxisAlignment.CENTER
        )
        style: kit.Style = "chosen" if seat.id == chosen else "card"
        return kit.pressable(
            face,
            partial(choose, seat.id),
            style,
            name=seat.name,
            checked=seat.id == chosen,
            padding=(4, 6),
            expand=True,
        )

    return kit.row(*(tab(seat) for seat in state.seats if part.device.access.may_enter_for(seat.id)), spacing=6)
