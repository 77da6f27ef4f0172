"""Lays a view out for a phone or a wide window, with its top bar and any notice."""

from collections.abc import Sequence

import flet as ft

from companion.ui import kit, theme
from companion.ui.view import View

_WIDE_FROM = 700
_ONE_PANE, _TWO_PANES = 640, 1080
_LOW, _LOW_WIDE_FROM = 480, 560  # On a phone held sideways, a foot below the body would cover it.


def is_wide(size: tuple[float, float]) -> bool:
    """Whether there is room for two panes."""
    return size[0] >= (_LOW_WIDE_FROM if size[1] < _LOW else _WIDE_FROM)


def frame(
    view: View,
    screen: int,
    lead: ft.Control | None,
    tools: Sequence[ft.Control],
    notice: ft.Control | None,
    size: tuple[float, float],
) -> ft.Control:
    width, height = size
    two = is_wide(size) and bool(view.side or view.pad or (view.foot and height < _LOW))
    lines = 2 if " " in view.title else 1  # A single word is better cut than broken.
    name = kit.title(
        view.title,
        18 if width < _WIDE_FROM else 22,
        max_lines=lines,
        overflow=ft.TextOverflow.ELLIPSIS,
        style=ft.TextStyle(height=1.1),
    )
    heading = ft.Semantics(content=name, header=True, container=True, expand=True)
    bar = kit.row(lead or ft.Container(width=12), heading, *view.actions, *tools, spacing=0)
    edge = 6 if view.pad and width < 360 else 12
    # The notice has a slot of its own, so that the controls around it stay the ones that they were.
    notices = ft.Container(notice, visible=bool(notice), padding=ft.Padding(12, 6, 12, 8))
    foot = ft.Container(kit.column(*view.foot), visible=bool(view.foot), padding=ft.Padding(edge, 6, edge, edge))
    if two and view.pad:
        left, right = _scrolling([*view.body, *view.side]), _scrolling([foot, notices], 0)
        left.expand, right.expand = (3, 2) if width > _TWO_PANES - 100 else (1, 1)
        panes: ft.Control = _beside(left, right)
    elif two:
        panes = _beside(_scrolling(view.body), _filling(_scrolling(view.side), notices, foot))
    else:
        foot.border = ft.Border.only(top=ft.BorderSide(1, theme.LINE))
        panes = _filling(_scrolling([*view.body, *view.side], edge), notices, foot)
    # A new screen starts with new controls: at its top, and with the focus on its main button.
    bar.key, panes.key = screen, f"{screen}-{view.key}-{two}"
    margin = 0 if view.full_width else max(0, width - (_TWO_PANES + 300 * view.spacious if two else _ONE_PANE)) / 2
    content = _filling(ft.Container(bar, padding=ft.Padding(4, 4, 4, 2)), panes)
    return ft.SafeArea(ft.Container(content, padding=ft.Padding.symmetric(horizontal=margin)), expand=True)


def _filling(*controls: ft.Control) -> ft.Column:
    return ft.Column(list(controls), spacing=0, expand=True, horizontal_alignment=ft.CrossAxisAlignment.STRETCH)


def _scrolling(controls: Sequence[ft.Control], padding: int = 12) -> ft.Column:
    pane = _filling(ft.Container(kit.column(*controls), padding=ft.Padding(padding, 6, padding, padding)))
    pane.scroll = ft.ScrollMode.AUTO
    return pane


def _beside(left: ft.Control, right: ft.Control) -> ft.Row:
    return kit.row(left, right, spacing=0, expand=True, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
