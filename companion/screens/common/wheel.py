"""A small action wheel, drawn: to look at, or with tiles to tap."""

import math
from collections.abc import Callable
from functools import cache

import flet as ft

from companion.ui import kit, theme
from companion.wording.words import Words
from scoring.rules.wheel import QUADRANTS, Wheel

TILES = {"lumber": "dice", "orders": "order", "helper": "helper"}
SMALL_WHEEL = Wheel.at_setup(*TILES)
_SIZE, _ORBIT = 280, 106
_FILLS = ("#C98B4A", "#F3DDB4", "#EAD0A0", "#F3DDB4")


def wheel_picture(wheel: Wheel, t: Words, move: Callable[[str], kit.Action] | None = None) -> ft.Control:
    parts: list[ft.Control] = [ft.Image(_board(wheel.arrow), width=_SIZE, height=_SIZE, exclude_from_semantics=True)]
    for tile in ("lumber", "orders", "helper"):
        quadrant = wheel.quadrant_of(tile)
        angle = math.radians(90 * quadrant + 15 + 30 * wheel.tiles[quadrant].index(tile))
        left, top = (_SIZE / 2 - kit.TARGET / 2 + _ORBIT * way for way in (math.sin(angle), -math.cos(angle)))
        face: ft.Control = ft.Container(kit.drawing(TILES[tile]), bgcolor=theme.CARD, border_radius=14, padding=8)
        if move:
            name = t("lesson.tile", action=t(f"aid.main.{tile}"), quadrant=quadrant + 1)
            face = kit.pressable(kit.drawing(TILES[tile]), move(tile), name=name, padding=(0, 0))
        slide = ft.Animation(250, ft.AnimationCurve.EASE_OUT)
        parts.append(
            ft.Container(face, left=left, top=top, width=kit.TARGET, height=kit.TARGET, animate_position=slide)
        )
    return kit.row(ft.Stack(parts, width=_SIZE, height=_SIZE), alignment=ft.MainAxisAlignment.CENTER)


@cache
def _board(arrow: int) -> str:
    quarter = '<path d="M0 0V-137A137 137 0 0 1 137 0Z" stroke="#9A6234" stroke-width="3"'
    quadrants = "".join(f'{quarter} fill="{_FILLS[at]}" transform="rotate({90 * at})"/>' for at in range(QUADRANTS))
    corners = ((48 if at % 2 else 38, math.radians(at * 12 - at % 2 * 8)) for at in range(30))
    teeth = "L".join(f"{radius * math.sin(angle):.1f} {radius * math.cos(angle):.1f}" for radius, angle in corners)
    pointer = '<path d="M-6 0V-62H-14L0-84 14-62H6V0Z" fill="#3B2A1C"/><circle r="11" fill="#3B2A1C"/>'
    saw = f'<g transform="rotate({90 * arrow})"><path d="M{teeth}Z" fill="#93A1A8"/>{pointer}</g>'
    centred = f'<g transform="translate(140 140)">{quadrants}{saw}</g>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 280 280">{centred}</svg>'
