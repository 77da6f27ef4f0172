"""What an import found in one file, before and after it is carried out."""

from typing import Literal

import flet as ft

from companion.ui import kit, theme
from companion.wording.imports import report_lines, skipped_count
from companion.wording.results import scores_line
from companion.wording.words import Words
from scoring.final.standings import ranked
from scoring.statistics.summary import Summary
from storage.importing.planning import Report

MOST_LINES = 10
_MOST_GAMES = 3
_NARROWEST_TILE = 76


def report_card(name: str, report: Report, t: Words, *, done: bool) -> ft.Control:
    counts: list[tuple[Literal["added", "new", "updated", "known", "skipped"], int, str]] = [
        ("added" if done else "new", len(report.added), theme.LEAF_TINT),
        ("updated", report.updated, theme.BERRY_TINT),
        ("known", report.known, theme.WELL),
        ("skipped", skipped_count(report), theme.WOOD_TINT if report.found.skipped else theme.WELL),
    ]
    tiles = [_tile(t(f"exchange.tile.{key}"), count, tint) for key, count, tint in counts if count or key != "updated"]
    newest = sorted(report.added, key=lambda game: game.moment, reverse=True)
    games = [_game_line(game, t) for game in newest[:_MOST_GAMES]]
    if more := len(newest[_MOST_GAMES:]):
        games.append(kit.quiet(t("exchange.import.more_games", n=more)))
    remarks = [kit.text(line, 14) for line in report_lines(report, t, t.problem, MOST_LINES)]
    if report.found.settings and not done:
        remarks.append(kit.text(t("exchange.import.settings_too"), 14))
    return kit.card(
        kit.column(kit.strong(name), kit.quiet(t(f"exchange.kind.{report.found.kind}")), spacing=0),
        kit.wrap(*tiles, spacing=6),
        *games,
        *([ft.Divider(height=8, color=theme.LINE), *remarks] if remarks else []),
    )


def refusal_card(name: str, lines: list[str]) -> ft.Control:
    return kit.card(kit.strong(name), *(kit.text(line, 15) for line in lines), tint=theme.ALARM_TINT)


def _tile(label: str, count: int, tint: str) -> ft.Control:
    parts = kit.title(str(count), 26), kit.text(label, 13), ft.Container(width=_NARROWEST_TILE)
    words = kit.column(*parts, spacing=0, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
    tile = ft.Container(words, bgcolor=tint, border_radius=12, padding=ft.Padding(4, 6, 4, 8))
    return ft.Semantics(content=tile, label=f"{label}: {count}", exclude_semantics=True, container=True)


def _game_line(game: Summary, t: Words) -> ft.Control:
    players = kit.text(scores_line(ranked(game.players), t) or t("exchange.import.no_players"), 14)
    return kit.column(kit.quiet(t.date(game.date)), players, spacing=0)
