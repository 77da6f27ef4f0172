"""A result, drawn: places, and bars stacked by category."""

from collections.abc import Sequence

import flet as ft

from companion.ui import kit, theme
from companion.wording.results import breakdown, categories, name_of
from companion.wording.words import Words
from scoring.final.scores import Category
from scoring.final.standings import Standing
from scoring.play.state import Colour


def standing(player: Standing, colour: Colour, players: Sequence[Standing], t: Words, size: int = 17) -> ft.Control:
    points, name = breakdown(player, players), name_of(player, t)
    longest = max(sum(max(0, value) for value in breakdown(each, players).values()) for each in players)
    parts = [
        ft.Container(bgcolor=theme.CATEGORY_COLOURS[category], expand=value, height=size - 3, border_radius=4)
        for category, value in points.items()
        if value > 0
    ]
    if rest := longest - sum(value for value in points.values() if value > 0):
        parts.append(ft.Container(expand=rest))
    line = kit.row(
        kit.title(f"{player.place}." if player.place else "–", size, theme.QUIET),
        kit.disc(name, colour, size * 5 // 3),
        kit.strong(name, size, expand=True),
        kit.title(t.number(player.total), size * 3 // 2),
        spacing=8,
    )
    figures = (
        kit.row(
            kit.drawing(theme.CATEGORY_DRAWINGS[category], size + 1),
            kit.text(str(value), size - 2),
            spacing=3,
            tight=True,
        )
        for category, value in points.items()
    )
    return kit.column(line, kit.row(*parts, spacing=2), kit.wrap(*figures, spacing=14), spacing=5) if points else line


def spoken_standing(player: Standing, players: Sequence[Standing], t: Words) -> str:
    name, total = name_of(player, t), player.total
    if player.place and isinstance(total, int):
        said = t("result.standing", place=player.place, name=name, n=total)
    else:
        said = f"{name}: {t.number(total)}"
    points = ", ".join(f"{t(f'sheet.category.{c}')} {value}" for c, value in breakdown(player, players).items())
    return f"{said}. {points}".strip()


def legend(players: Sequence[Standing], t: Words, size: int = 14) -> ft.Control:
    def key(category: Category) -> ft.Control:
        swatch = ft.Container(width=size, height=size, border_radius=4, bgcolor=theme.CATEGORY_COLOURS[category])
        picture = kit.drawing(theme.CATEGORY_DRAWINGS[category], size + 4)
        return kit.row(
            swatch, picture, kit.text(t(f"sheet.category.{category}"), size, theme.QUIET), spacing=4, tight=True
        )

    return kit.wrap(*map(key, categories(players)), spacing=10)


def winner_card(verdict: str, reasons: list[str], size: int = 22) -> ft.Control:
    words = ft.Semantics(
        content=kit.title(verdict, size if max(map(len, verdict.split())) < 16 else size * 3 // 4),
        live_region=True,
        container=True,
        expand=True,
    )
    lines = (kit.text(reason, max(15, size * 3 // 5)) for reason in reasons)
    return kit.card(kit.row(kit.drawing("trophy", size * 5 // 2), words, spacing=12), *lines, tint=theme.WOOD_TINT)
