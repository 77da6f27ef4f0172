"""The player aid: a turn, the actions with their prices, the order rows and the icons, all drawn."""

from collections.abc import Callable, Sequence
from typing import Final, Literal

import flet as ft

from companion.ui import kit, theme
from companion.wording.entries import signed
from companion.wording.guide.figures import figures
from companion.wording.words import Words
from scoring.rules import numbers

Main = Literal["lumber", "exchange", "materials", "orders", "helper", "produce", "improve"]
_TURN: dict[Literal["grow", "act", "market", "keep"], str] = {
    "grow": "tree",
    "act": "wheel",
    "market": "marketing",
    "keep": "dice",
}
_MAIN: dict[Main, str] = {
    "lumber": "dice",
    "exchange": "blueberry",
    "materials": "scrapwood",
    "orders": "order",
    "helper": "helper",
    "produce": "gear",
    "improve": "workbench",
}
_FREE: Final = ("saw", "splice", "glue", "harvest", "reuse", "complete")
_FREE_DRAWINGS = {"harvest": "tree", "complete": "order"}
_ICONS: Final = ("blueberry", "hazelnut", "leaf", "hand", "gear", "lantern")
_REWARDS = {"reputation": "leaf", "blueberries": "blueberry", "score": "hazelnut"}
_TIGHT = ft.TextStyle(height=1.15, letter_spacing=0)


def turn_strip(t: Words, size: int = 13) -> ft.Control:
    facts, steps = figures(t), list[ft.Control]()
    for step, picture in _TURN.items():
        arrow = ft.Icon(ft.Icons.CHEVRON_RIGHT, size=size, color=theme.WOOD, margin=ft.Margin.only(top=size))
        steps += [arrow, _tile(kit.drawing(picture, size * 3), t(f"aid.turn.{step}", **facts), size)]
    return kit.card(kit.row(*steps[1:], spacing=0, vertical_alignment=ft.CrossAxisAlignment.START), padding=8)


def player_aid(
    t: Words, size: int = 14, columns: int = 1, on: Callable[[Main], kit.Action] | None = None
) -> list[ft.Control]:
    """With `on`, each main action is a button."""
    facts = figures(t)

    def line(picture: str, name: str, rule: str) -> ft.Control:
        words = kit.column(
            kit.strong(name, size + 1, style=_TIGHT),
            kit.text(rule, size, theme.QUIET, style=_TIGHT),
            spacing=0,
            expand=True,
        )
        return kit.row(kit.drawing(picture, size * 2 + 2), words, spacing=8)

    main = [line(picture, t(f"aid.main.{name}"), t(f"aid.price.{name}", **facts)) for name, picture in _MAIN.items()]
    if on:
        main = [kit.pressable(each, on(name), "plain", padding=(0, 4)) for name, each in zip(_MAIN, main, strict=True)]
    main.append(line("lantern", t("aid.instead"), t("aid.instead_how", **facts)))
    free = [
        line(_FREE_DRAWINGS.get(name, name), t(f"aid.free.{name}"), t(f"aid.how.{name}", **facts)) for name in _FREE
    ]
    rewards = [*numbers.ROW_REWARDS, ("reputation", -numbers.LOST_ORDER_REPUTATION)]
    rows = [
        _tile(
            kit.row(
                kit.strong(signed(amount), size + 2), kit.drawing(_REWARDS[reward], size + 4), spacing=1, tight=True
            ),
            t("aid.row", row=row) if row <= len(numbers.ROW_REWARDS) else t("aid.falls_off"),
            size - 2,
        )
        for row, (reward, amount) in enumerate(rewards, 1)
    ]
    icons = [_tile(kit.drawing(icon, size * 2), t(f"aid.icon.{icon}"), size - 2) for icon in _ICONS]
    return [
        _section(t("aid.main_actions"), size, *_in_columns(main, columns)),
        _section(t("aid.free_actions"), size, *_in_columns(free, columns)),
        _section(t("aid.rows"), size, *_in_columns(rows, len(rows), 0)),
        _section(t("aid.icons"), size, *_in_columns(icons, 3 * columns, 0)),
    ]


def _tile(picture: ft.Control, caption: str, size: int) -> ft.Control:
    words = kit.text(caption, size, text_align=ft.TextAlign.CENTER, style=_TIGHT)
    return kit.column(picture, words, spacing=2, horizontal_alignment=ft.CrossAxisAlignment.CENTER, expand=True)


def _section(title: str, size: int, *content: ft.Control) -> ft.Control:
    heading = ft.Semantics(content=kit.title(title, size + 2, theme.WOOD), header=True, container=True)
    return kit.card(heading, *content, padding=10, spacing=5)


def _in_columns(controls: Sequence[ft.Control], columns: int, spacing: int = 10) -> list[ft.Control]:
    if columns == 1:
        return list(controls)
    for control in controls:
        control.expand = True
    rows = (controls[at : at + columns] for at in range(0, len(controls), columns))
    return [kit.row(*row, spacing=spacing, vertical_alignment=ft.CrossAxisAlignment.START) for row in rows]
