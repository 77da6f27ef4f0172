"""What an import found in one file, before and after it is carried out."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import flet as ft

from companion.ui import kit, theme
from companion.wording.imports import (
    FIRST_GAMES,
    SIDES,
    column_name,
    difference_title,
    ignored_lines,
    layout_lines,
    report_lines,
    result_line,
    side_line,
    skipped_count,
)
from companion.wording.words import Words
from scoring.statistics.summary import Summary
from storage.formats.plays.found import Found
from storage.importing.planning import Difference, Report, Side
from storage.library.summaries import summarise

MOST_LINES = 10
_MOST_COLUMNS = 12
_NARROWEST_TILE = 76


def report_card(name: str, report: Report, t: Words, change: kit.Action | None) -> ft.Control:
    """`change` leads to how the file is read. There is none once the import is done."""
    found, done = report.found, change is None
    counts: list[tuple[Literal["added", "new", "updated", "known", "skipped"], int, str]] = [
        ("added" if done else "new", len(report.added), theme.LEAF_TINT),
        ("updated", report.updated, theme.BERRY_TINT),
        ("known", report.known, theme.WELL),
        ("skipped", skipped_count(report), theme.WOOD_TINT if report.found.skipped else theme.WELL),
    ]
    tiles = [_tile(t(f"exchange.tile.{key}"), count, tint) for key, count, tint in counts if count or key != "updated"]
    newest = sorted(report.added, key=lambda game: game.moment, reverse=True)
    games = first_games(found, t) if found.reading else _games(newest[:FIRST_GAMES], len(newest), t)
    remarks = [kit.text(line, 14) for line in report_lines(report, t, t.problem, MOST_LINES)]
    if report.found.settings and not done:
        remarks.append(kit.text(t("exchange.import.settings_too"), 14))
    return kit.card(
        kit.column(kit.strong(name), kit.quiet(t(f"exchange.kind.{report.found.kind}")), spacing=0),
        kit.wrap(*tiles, spacing=6),
        *games,
        *([ft.Divider(height=8, color=theme.LINE), *remarks] if remarks else []),
        *([_how_it_was_read(found, t, change)] if change and (found.reading or found.guessed_encoding) else []),
    )


def first_games(found: Found, t: Words) -> list[ft.Control]:
    """From the top of the file, so that they can be held against it."""
    return _games([summarise(record) for record in found.games[:FIRST_GAMES]], len(found.games), t)


def difference_card(difference: Difference, t: Words, choose: Callable[[Side], object]) -> ft.Control:
    def option(side: Side) -> ft.Control:
        chosen = side == difference.stands
        mark = ft.Icon(ft.Icons.RADIO_BUTTON_CHECKED if chosen else ft.Icons.RADIO_BUTTON_UNCHECKED, color=theme.LEAF)
        said = kit.strong(t(f"exchange.side.{side}"), 15), kit.text(side_line(difference, side, t), 14)
        content = kit.row(mark, kit.column(*said, spacing=0, expand=True))
        return kit.pressable(content, partial(choose, side), "chosen" if chosen else "card", checked=chosen)

    return kit.card(kit.strong(difference_title(difference, t)), *map(option, SIDES), tint=theme.WOOD_TINT)


def _how_it_was_read(found: Found, t: Words, change: kit.Action) -> ft.Control:
    lines = [t("exchange.reading.guessed", encoding=found.guessed_encoding)] if found.guessed_encoding else []
    if reading := found.reading:
        used = [c for c in reading.columns if c.role != "ignored"]
        roles = [f"{column_name(c)}: {t(f'exchange.role.{c.role}')}" for c in used[:_MOST_COLUMNS]]
        lines += [*layout_lines(reading, t), *roles, *["…"] * (len(used) > _MOST_COLUMNS), *ignored_lines(reading, t)]
    button = kit.button(t("exchange.reading.change"), change, "card", icon=ft.Icons.TUNE)
    return kit.card(
        kit.strong(t("exchange.reading.title"), 15), kit.text("\n".join(lines), 14), button, tint=theme.WELL
    )


def refusal_card(name: str, lines: list[str], *more: ft.Control) -> ft.Control:
    return kit.card(kit.strong(name), *(kit.text(line, 15) for line in lines), *more, tint=theme.ALARM_TINT)


def _tile(label: str, count: int, tint: str) -> ft.Control:
    parts = kit.title(str(count), 26), kit.text(label, 13), ft.Container(width=_NARROWEST_TILE)
    words = kit.column(*parts, spacing=0, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
    tile = ft.Container(words, bgcolor=tint, border_radius=12, padding=ft.Padding(4, 6, 4, 8))
    return ft.Semantics(content=tile, label=f"{label}: {count}", exclude_semantics=True, container=True)


def _games(games: list[Summary], count: int, t: Words) -> list[ft.Control]:
    lines = (kit.column(kit.quiet(t.date(g.date)), kit.text(result_line(g, t), 14), spacing=0) for g in games)
    return [*lines, *([kit.quiet(t("exchange.import.more_games", n=count - len(games)))] * (count > len(games)))]
