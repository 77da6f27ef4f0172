"""The reputation cube moving back for unfinished orders, drawn, and the value that it then reads."""

import flet as ft

from companion.ui import kit, theme
from companion.wording.words import Words
from scoring.final.scores import moved_back, spaces_back, value_at
from scoring.rules.box import ReputationTrack

_SPACES = 9


def cube_moving_back(unfinished: int, printed: ReputationTrack, space: int | None, t: Words) -> ft.Control:
    """With no `space` it is a sketch, which shows no printed value. A space of 0 is still to be typed."""
    back, marks = spaces_back(unfinished), dict[int, str]()
    if space and space <= len(printed):
        end, first = moved_back(space, unfinished), max(1, min(space - _SPACES + 2, moved_back(space, unfinished) - 1))
        marks = {at: f"×{value}" for at, value in enumerate(printed, 1) if value is not None}
        caption = t("scoring.cube.reads", space=space, end=end, value=value_at(printed, end))
    else:
        caption = t("scoring.cube.back", n=back) if back else t("scoring.cube.stays")
        caption = caption if space is None else t("scoring.cube.which_space")
        first, space = 1, _SPACES - 1
        end = max(3, space - back)
        marks = {end - 2: "×?"}
    read = max((at for at in marks if at <= end), default=None)

    def drawn(at: int) -> ft.Control:
        face: ft.Control = kit.strong(marks.get(at, ""), 12, no_wrap=True)
        if at in (end, space):
            fill = theme.WOOD if at == end else None
            face = ft.Container(width=14, height=14, bgcolor=fill, border=ft.Border.all(2, theme.WOOD), border_radius=3)
        elif end < at < space and at not in marks:
            face = ft.Icon(ft.Icons.CHEVRON_LEFT, size=16, color=theme.WOOD)
        tint, edge = (theme.LEAF_TINT, ft.Border.all(2, theme.LEAF)) if at == read else (theme.WELL, None)
        return ft.Container(
            face, bgcolor=tint, border=edge, height=24, border_radius=12, alignment=ft.Alignment.CENTER, expand=True
        )

    track = ft.Semantics(content=kit.row(*map(drawn, range(first, first + _SPACES)), spacing=3), exclude_semantics=True)
    return kit.column(track, kit.text(caption, 13, text_align=ft.TextAlign.CENTER), spacing=1)
