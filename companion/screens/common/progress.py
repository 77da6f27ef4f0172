"""How far a player is with their figures, without giving any away."""

import flet as ft

from companion.ui import kit, theme
from companion.wording.words import Words
from scoring.play.figures import PAD, missing
from scoring.play.state import Seat


def progress_line(seat: Seat, t: Words, size: int = 17) -> ft.Control:
    empty = len(missing(seat))
    status = t("scoring.progress", done=len(PAD) - empty, all=len(PAD)) if empty else t("scoring.done")
    mark = ft.Icon(
        ft.Icons.HOURGLASS_TOP if empty else ft.Icons.CHECK_CIRCLE,
        color=theme.QUIET if empty else theme.LEAF,
        size=size + 6,
    )
    return kit.row(
        kit.disc(seat.name, seat.colour, size * 2),
        kit.strong(seat.name, size, expand=True),
        kit.text(status, size - 2),
        mark,
    )
