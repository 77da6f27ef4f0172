"""A result as a card for the group chat. It is always in daylight colours, whatever the sender's theme."""

import flet as ft
from flet import canvas

from companion.ui import kit, theme
from companion.wording.entries import signed
from companion.wording.results import breakdown, categories, name_of, occasion, tie_breaks, total_text, verdict
from companion.wording.words import Words
from scoring.final.scores import Category
from scoring.final.standings import Standing, ranked
from scoring.rules.numbers import GAME_NAME
from scoring.statistics.summary import Summary

_DAY = {role: light for role, (light, _) in theme.PALETTE.items()}
_INK, _QUIET = _DAY["on_surface"], _DAY["on_surface_variant"]
_SCENE_SHAPE = 150 / 390
_MARGIN, _PADDING, _BADGE, _GAP, _BAR = 14, 10, 30, 10, 16
_NARROWEST_LABELLED = 20
# The theme's colours, darker: here they carry small white figures.
_BAR_COLOURS = {
    category: "#" + bytes(round(0.85 * channel) for channel in bytes.fromhex(colour[1:])).hex()
    for category, colour in theme.CATEGORY_COLOURS.items()
}


def result_picture(game: Summary, t: Words, width: float) -> ft.Control:
    bar_width = width - 2 * (_MARGIN + _PADDING + 1) - _BADGE - _GAP
    longest = max((sum(_bar_parts(player, game).values()) for player in game.players), default=0)
    rows = [_player_row(player, game, t, bar_width / (longest or 1)) for player in ranked(game.players)]
    legend = [_legend_entry(category, t) for category in categories(game.players)]
    tie = " ".join(tie_breaks(game.players, t))
    body = kit.column(
        _centred(kit.title(verdict(game.players, t, winners_only=game.winners_only), 21, _INK)),
        *([_centred(kit.text(" · ".join(parts), 13, _QUIET))] if (parts := occasion(game, t)) else []),
        ft.Container(height=2),
        *rows,
        *([kit.wrap(*legend, alignment=ft.MainAxisAlignment.CENTER)] if legend else []),
        *([_centred(kit.text(tie, 12, _QUIET))] if tie else []),
        _centred(kit.text(t("app.name"), 11, _QUIET)),
        spacing=6,
    )
    card = kit.column(_banner(width), ft.Container(body, padding=ft.Padding(_MARGIN, 10, _MARGIN, 10)), spacing=0)
    return ft.Container(card, width=width, bgcolor=_DAY["surface"])


def _banner(width: float) -> ft.Control:
    height = width * _SCENE_SHAPE
    scene = ft.Image("drawings/scene.svg", width=width, height=height, exclude_from_semantics=True)
    name = _centred(kit.title(GAME_NAME, 26, _DAY["secondary"]))
    return ft.Container(
        kit.column(name, scene, spacing=0), bgcolor=_DAY["primary_container"], padding=ft.Padding.only(top=8)
    )


def _player_row(player: Standing, game: Summary, t: Words, scale: float) -> ft.Control:
    place = ft.Container(
        kit.strong(str(player.place or "–"), 15, _QUIET),
        width=_BADGE,
        height=_BADGE,
        bgcolor=_DAY["surface_container"],
        border_radius=_BADGE,
        alignment=ft.Alignment(0, 0),
    )
    name = kit.strong(name_of(player, t), 17, _INK, expand=True, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS)
    total = kit.title(total_text(player, t), 22, _INK, style=ft.TextStyle(height=1.1))
    segments = [_segment(category, points, scale) for category, points in _bar_parts(player, game).items()]
    bar = ft.Container(
        kit.row(*segments, spacing=0, tight=True), border_radius=5, clip_behavior=ft.ClipBehavior.ANTI_ALIAS
    )
    # A bar has no room below zero, and without these the parts would not add up.
    taken = [
        kit.text(f"{t(f'sheet.category.{category}')} {signed(points)}", 12, _DAY["error"])
        for category, points in breakdown(player, game.players).items()
        if points < 0
    ]
    figures = kit.column(kit.row(name, total), *([kit.row(bar)] if segments else []), *taken, spacing=3, expand=True)
    return ft.Container(
        kit.row(kit.drawing("trophy", _BADGE) if player.winner else place, figures, spacing=_GAP),
        bgcolor=_DAY["secondary_container" if player.winner else "surface_container_lowest"],
        border=ft.Border.all(1, _DAY["outline_variant"]),
        border_radius=14,
        padding=_PADDING,
    )


def _bar_parts(player: Standing, game: Summary) -> dict[str, float]:
    parts = breakdown(player, game.players).items() or [("total", player.total or 0)]
    return {category: points for category, points in parts if points > 0}


def _segment(category: str, points: float, scale: float) -> ft.Control:
    colour = _BAR_COLOURS.get(category)
    labelled = colour and points * scale >= _NARROWEST_LABELLED
    return ft.Container(
        _figure(points, points * scale) if labelled else None,
        width=points * scale,
        height=_BAR if colour else _BAR / 2,
        bgcolor=colour or _DAY["outline"],
    )


def _figure(points: float, width: float) -> ft.Control:
    """Painted, since text would grow with the device's text size and the bar would cut it off."""
    style = ft.TextStyle(size=11, color="#FFFFFF", font_family=theme.STRONG_FONT)
    return canvas.Canvas([canvas.Text(width / 2, _BAR / 2, str(points), style=style, alignment=ft.Alignment(0, 0))])


def _legend_entry(category: Category, t: Words) -> ft.Control:
    swatch = ft.Container(width=10, height=10, border_radius=3, bgcolor=_BAR_COLOURS[category])
    return kit.row(swatch, kit.text(t(f"sheet.category.{category}"), 11, _QUIET), spacing=4, tight=True)


def _centred(text: ft.Text) -> ft.Text:
    text.text_align = ft.TextAlign.CENTER
    return text
