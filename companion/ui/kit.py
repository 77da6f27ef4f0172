"""Text, cards and buttons in the app's style.

An action (`on`) takes no arguments and may be async. Its device runs it, shows any `Refused`, and redraws.
`taps.py` decides whether a tap still counts.
"""

from collections.abc import Sequence
from functools import cache
from itertools import count
from typing import Any, Literal

import flet as ft

from companion.ui import theme
from companion.ui.flet_quirks.naming import as_one_control
from companion.ui.presses import Action as Action
from companion.ui.presses import Press
from scoring.play.state import Colour
from storage.assets import ASSETS

Style = Literal["primary", "tonal", "plain", "card", "chosen", "danger"]
TARGET = 48
RUNNER, TAPPER = "runner", "tapper"  # Where a page's session keeps the functions that run actions and answer taps.

_STYLES: dict[Style, tuple[ft.Colors | None, ft.Colors]] = {
    "primary": (theme.LEAF, ft.Colors.ON_PRIMARY),
    "tonal": (theme.WELL, theme.INK),
    "plain": (None, theme.LEAF),
    "card": (theme.CARD, theme.INK),
    "chosen": (theme.LEAF_TINT, theme.INK),
    "danger": (None, theme.ALARM),
}
_field_numbers = count()


def text(value: str, size: int = 16, color: str | None = None, **more: Any) -> ft.Text:
    return ft.Text(value, size=size, color=color, **more)


def strong(value: str, size: int = 16, color: str | None = None, **more: Any) -> ft.Text:
    return text(value, size, color, font_family=theme.STRONG_FONT, **more)


def quiet(value: str, **more: Any) -> ft.Text:
    return text(value, 14, theme.QUIET, **more)


def title(value: str, size: int = 22, color: str | None = None, **more: Any) -> ft.Text:
    return text(value, size, color, font_family=theme.TITLE_FONT, **more)


def heading(value: str) -> ft.Control:
    words = title(value, 18, theme.WOOD, margin=ft.Margin(2, 8, 0, 0))
    return ft.Semantics(content=words, header=True, container=True)


def drawing(name: str, size: int = 32) -> ft.Image:
    return ft.Image(_svg(name), width=size, height=size, exclude_from_semantics=True)


def scene() -> ft.Control:
    picture = ft.Image("drawings/scene.svg", fit=ft.BoxFit.COVER, aspect_ratio=390 / 150, exclude_from_semantics=True)
    return ft.Container(picture, bgcolor=theme.WOOD_TINT, border_radius=18, padding=ft.Padding.only(top=12))


def disc(name: str, colour: Colour, size: int = 32) -> ft.Control:
    """A player's colour, with an initial so that it never speaks by colour alone."""
    fill, ink = theme.PLAYER_COLOURS[colour]
    initial = strong(name[:1].upper(), size // 2, ink, semantics_label="", style=ft.TextStyle(height=1))
    return ft.Container(
        initial, width=size, height=size, bgcolor=fill, border_radius=size, alignment=ft.Alignment(0, 0)
    )


def row(*controls: ft.Control, spacing: int = 10, **more: Any) -> ft.Row:
    return ft.Row(list(controls), spacing=spacing, **more)


def wrap(*controls: ft.Control, spacing: int = 8, **more: Any) -> ft.Row:
    return ft.Row(list(controls), spacing=spacing, run_spacing=spacing, wrap=True, **more)


def column(*controls: ft.Control, spacing: int = 8, **more: Any) -> ft.Column:
    more.setdefault("horizontal_alignment", ft.CrossAxisAlignment.STRETCH)
    return ft.Column(list(controls), spacing=spacing, tight=True, **more)


def card(*controls: ft.Control, tint: str = theme.CARD, padding: int = 14, spacing: int = 8) -> ft.Container:
    border = ft.Border.all(1, theme.LINE) if tint == theme.CARD else None
    content = controls[0] if len(controls) == 1 else column(*controls, spacing=spacing)
    return ft.Container(content, bgcolor=tint, padding=padding, border_radius=16, border=border)


def note(picture: str, words: str, tint: str = theme.WOOD_TINT, size: int = 16) -> ft.Container:
    return card(row(drawing(picture), text(words, size, expand=True)), tint=tint, padding=12)


def progress_card(label: str, share: float | None) -> ft.Control:
    bar = ft.ProgressBar(share, bar_height=8, border_radius=4, bgcolor=theme.WELL, semantics_label=label)
    return card(strong(label), bar)


def pressable(
    content: ft.Control,
    on: Action | None,
    style: Style = "card",
    *,
    name: str | None = None,
    checked: bool | None = None,
    padding: tuple[int, int] = (14, 10),
    ahead: bool = False,
    **more: Any,
) -> ft.Control:
    """Any content as a button. `name` replaces what a screen reader would read; no action disables it."""
    if name and isinstance(content, ft.Icon | ft.Text):  # They name themselves, which spares two controls.
        content.semantics_label, name = name, None
    annotated = bool(name) or checked is not None
    if annotated:
        content = ft.Semantics(content=content, label=name, exclude_semantics=bool(name), checked=checked)
    pressed = ft.TextButton(
        content,
        data=Press(on, ahead=ahead) if on else None,
        on_click=_act,
        style=_style(style, padding),
        disabled=not on,
        opacity=1 if on else 0.45,
        **more,
    )
    return as_one_control(pressed) if annotated else pressed


def button(
    label: str, on: Action | None, style: Style = "tonal", *, icon: ft.IconData | None = None, **more: Any
) -> ft.Control:
    words = strong(label, text_align=ft.TextAlign.CENTER)
    if icon is None:
        return pressable(words, on, style, padding=(14, 13), **more)
    words.expand, words.expand_loose = True, True
    return pressable(
        row(ft.Icon(icon, size=20, color=_STYLES[style][1]), words, spacing=6, tight=True),
        on,
        style,
        padding=(12, 13),
        **more,
    )


def primary(label: str, on: Action | None, **more: Any) -> ft.Control:
    """The screen's main action. It holds the focus, so Enter presses it."""
    more = {"autofocus": True, "padding": (16, 15), **more}
    return pressable(strong(label, 19, text_align=ft.TextAlign.CENTER), on, "primary", **more)


def icon_button(icon: ft.IconData, name: str, on: Action | None, style: Style = "plain") -> ft.Control:
    picture = ft.Icon(icon, size=24, color=theme.INK)
    return pressable(picture, on, style, name=name, padding=(0, 0), width=TARGET, height=TARGET)


def link(picture: str | ft.IconData, label: str, on: Action | None, detail: str = "") -> ft.Control:
    """A row that leads to another screen. `picture` is a drawing's name or an icon."""
    lead = drawing(picture) if isinstance(picture, str) else ft.Icon(picture, size=28, color=theme.WOOD, width=32)
    words = column(strong(label), *([quiet(detail)] if detail else []), spacing=0, expand=True)
    return pressable(row(lead, words, ft.Icon(ft.Icons.CHEVRON_RIGHT, color=theme.QUIET), spacing=12), on)


def check(label: str, checked: bool, on: Action | None, detail: str = "") -> ft.Control:
    mark = ft.Icons.CHECK_BOX if checked else ft.Icons.CHECK_BOX_OUTLINE_BLANK
    words = column(text(label), *([quiet(detail)] if detail else []), spacing=0, expand=True)
    content = row(ft.Icon(mark, size=26, color=theme.LEAF if checked else theme.QUIET), words, spacing=12)
    return pressable(content, on, checked=checked, padding=(12, 11))


def choices(options: Sequence[tuple[str, bool, Action]]) -> ft.Row:
    """Chips, each a label, whether it is chosen, and what choosing it does."""
    return wrap(*(button(label, on, "chosen" if chosen else "card", checked=chosen) for label, chosen, on in options))


def field(
    label: str, value: str = "", *, on_change: Action | None = None, on_submit: Action | None = None, **more: Any
) -> ft.TextField:
    """Make it once, in the screen's `__init__`, and read its `value`: a redraw must not touch what is being typed."""

    async def changed(event: ft.Event[ft.TextField]) -> None:
        await _run(event, on_change)

    async def submitted(event: ft.Event[ft.TextField]) -> None:
        await _run(event, on_submit)

    return ft.TextField(
        value,
        key=f"field-{next(_field_numbers)}",
        label=label,
        on_change=changed if on_change else None,
        on_submit=submitted if on_submit else None,
        margin=ft.Margin.symmetric(vertical=6),  # Room for the raised label when text is doubled.
        filled=True,
        fill_color=theme.CARD,
        border=ft.OutlineInputBorder(border_radius=14, side=ft.BorderSide(1, ft.Colors.OUTLINE)),
        **more,
    )


@cache
def _style(style: Style, padding: tuple[int, int]) -> ft.ButtonStyle:
    fill, ink = _STYLES[style]
    edge = {"card": ft.BorderSide(1, theme.LINE), "chosen": ft.BorderSide(2, theme.LEAF)}.get(style)
    return ft.ButtonStyle(
        bgcolor=fill,
        color=ink,
        padding=ft.Padding.symmetric(horizontal=padding[0], vertical=padding[1]),
        shape=ft.RoundedRectangleBorder(radius=14),
        side={
            ft.ControlState.FOCUSED: ft.BorderSide(2, theme.INK),
            ft.ControlState.DEFAULT: edge or ft.BorderSide(0, ft.Colors.TRANSPARENT),
        },
    )


@cache
def _svg(name: str) -> str:
    """Sent with the screen: fetched on its own, a drawing would show up late."""
    return (ASSETS / "drawings" / f"{name}.svg").read_text(encoding="utf-8").strip()


async def _act(event: ft.Event[ft.TextButton]) -> None:
    assert isinstance(event.page, ft.Page)
    if event.control.data and (tapper := event.page.session.store.get(TAPPER)):
        await tapper(event.control)


async def _run(event: ft.Event[Any], action: Action | None) -> None:
    assert isinstance(event.page, ft.Page)
    runner = event.page.session.store.get(RUNNER)
    if action and runner:
        await runner(action)
