"""One topic of the guide, drawn."""

import flet as ft

from companion.screens.common.wheel import SMALL_WHEEL, wheel_picture
from companion.ui import kit, theme
from companion.wording.guide.topics import Topic
from companion.wording.words import Words

# The pictures of each line.
_ICONS = (("blueberry", "hazelnut", "leaf"), ("hand",), ("gear",), ("lightning", "loop", "infinity"))


def rule_card(topic: Topic, marked: int | None, t: Words, *, unfolded: bool, unfold: kit.Action) -> ft.Control:
    parts: list[ft.Control] = [ft.Container(kit.heading(topic.title), padding=ft.Padding(6, 0, 6, 0))]
    if topic.id == "wheel":
        parts.append(wheel_picture(SMALL_WHEEL.moved("lumber"), t))
    elif topic.wide_drawing:
        parts.append(
            ft.Image(
                f"drawings/{topic.wide_drawing}.svg", height=140, fit=ft.BoxFit.CONTAIN, exclude_from_semantics=True
            )
        )
    for at, line in enumerate(topic.lines):
        lead: ft.Control = ft.Container(
            width=6, height=6, border_radius=3, bgcolor=theme.WOOD, margin=ft.Margin.only(top=8)
        )
        if topic.id == "icons":
            lead = kit.row(*(kit.drawing(name, 30) for name in _ICONS[at]), spacing=2, width=94)
        words = (kit.strong if at == marked else kit.text)(line, expand=True)
        row = kit.row(lead, words, vertical_alignment=ft.CrossAxisAlignment.START)
        parts.append(ft.Container(row, bgcolor=theme.WOOD_TINT if at == marked else None, padding=6, border_radius=10))
    if topic.unsure:
        arrow = ft.Icons.EXPAND_LESS if unfolded else ft.Icons.EXPAND_MORE
        parts.append(kit.button(t("guide.check"), unfold, "plain", icon=arrow))
        parts += [kit.card(kit.text(topic.unsure, 14), tint=theme.WELL, padding=10)] * unfolded
    return kit.card(*parts, spacing=0, padding=8)
