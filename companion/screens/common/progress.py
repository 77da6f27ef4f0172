"""How far a player is with their figures, without giving any away."""

import flet as ft

from companion.ui import kit, theme
from companion.wording.words import Words
from scoring.play.figures import STEPS, missing_steps
from scoring.play.state import State


def progress_line(state: State, index: int, t: Words, size: int = 17) -> ft.Control:
    seat, missing = state.seats[index], len(missing_steps(state, index))
    status = t("scoring.progress", done=len(STEPS) - missing, all=len(STEPS)) if missing else t("scoring.done")
    mark = ft.Icon(
        ft.Icons.HOURGLASS_TOP if missing else ft.Icons.CHECK_CIRCLE,
        color=theme.QUIET if missing else theme.LEAF,
        size=size + 6,
    )
    return kit.row(
        kit.disc(seat.name, seat.colour, size * 2),
        kit.strong(seat.name, size, expand=True),
        kit.text(status, size - 2),
        mark,
    )
