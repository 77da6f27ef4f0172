"""Followed players at a glance, as other screens show them."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion.screens import routes
from companion.screens.common.game_part import GamePart
from companion.ui import kit, theme
from scoring.play.entries import PlaceOrder
from scoring.play.following import order_from_hand
from scoring.play.state import PlayerId, Seat, State
from scoring.rules.tracks import ROWS, TRACKS, Track

TRACK_DRAWINGS: dict[Track, str] = {
    "score": "score",
    "reputation": "leaf",
    "blueberry": "blueberry",
    "hazelnut": "hazelnut",
}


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


def orders_from_hand(part: GamePart, state: State, seats: Sequence[Seat] | None = None) -> list[ft.Control]:
    """Asks for each followed player's compulsory order, without which the tracks would drift."""
    t = part.t

    def ask(seat: Seat) -> ft.Control:
        keys = (
            kit.pressable(
                kit.strong(str(row), 18),
                partial(part.enter, PlaceOrder(player=seat.id, row=row, was=seat.tracks.at(marker))),
                name=t("tracks.hand_row", name=seat.name, row=row),
                padding=(0, 12),
                expand=True,
            )
            for row, marker in enumerate(ROWS, 1)
        )
        question = kit.row(kit.drawing("hand", 24), kit.strong(t("tracks.hand", name=seat.name), 15, expand=True))
        return kit.card(question, kit.row(*keys, spacing=4), tint=theme.WOOD_TINT, padding=8, spacing=6)

    due = (seat for seat in seats or state.seats if order_from_hand(state, seat) is not None)
    return [ask(seat) for seat in due if part.device.access.may_enter_for(seat.id)]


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
