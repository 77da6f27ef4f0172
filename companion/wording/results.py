"""A result in words. It may have a breakdown, totals only, or not even those."""

import datetime
from collections.abc import Sequence

from companion.wording.words import Words
from scoring.final.scores import CATEGORIES, Category
from scoring.final.standings import Standing, ranked, ties
from scoring.rules.numbers import GAME_NAME
from scoring.statistics.summary import Summary


def result_text(game: Summary, words: Words) -> str:
    """For a chat."""
    lines = [
        ", ".join((GAME_NAME, *occasion(game, words))),
        verdict(game.players, words, winners_only=game.winners_only),
        "",
    ]
    for player in ranked(game.players):
        place = f"{player.place}. " if player.place else ""
        total = "" if player.total is None else f": {total_text(player, words)}"
        parts = [f"{words(f'sheet.in_sentence.{c}')} {points}" for c, points in breakdown(player, game.players).items()]
        lines.append(f"{place}{name_of(player, words)}{total}" + (f" ({', '.join(parts)})" if parts else ""))
    return "\n".join((*lines, "", *tie_breaks(game.players, words))).strip()


def categories(players: Sequence[Standing]) -> list[Category]:
    """Those that every breakdown has. House rules get a place only where there were some."""
    known = [player.points for player in players if player.points]
    shown = (c for c in CATEGORIES if c != "adjustments" or any(points.get(c) for points in known))
    return [category for category in shown if known and all(category in points for points in known)]


def breakdown(player: Standing, players: Sequence[Standing]) -> dict[Category, int]:
    return {category: player.points[category] for category in categories(players)} if player.points else {}


def occasion(game: Summary, words: Words) -> list[str]:
    minutes = game.minutes and words("exchange.result.minutes", count=game.minutes)
    return [str(part) for part in (game.date and words.date(game.date), game.place, minutes) if part]


def verdict(players: Sequence[Standing], words: Words, *, winners_only: bool = False) -> str:
    winners = [player for player in players if player.winner]
    if len(players) == 1 and not winners_only and isinstance(total := players[0].total, int):
        return words("sheet.solo", name=name_of(players[0], words), n=total)
    if len(winners) == 1 and isinstance(winners[0].total, int):
        return words("sheet.wins", name=name_of(winners[0], words), n=winners[0].total)
    if winners:
        return words("exchange.result.win", names=words.listed(name_of(p, words) for p in winners), n=len(winners))
    return words("exchange.result.no_winner")


def tie_breaks(players: Sequence[Standing], words: Words) -> list[str]:
    named = (([name_of(player, words) for player in group], total_text(group[0], words)) for group in ties(players))
    return [words("sheet.tie", names=words.listed(names), n=total, name=names[0]) for names, total in named]


def scores_line(players: Sequence[Standing], words: Words) -> str:
    return ", ".join(name_of(p, words) + ("" if p.total is None else f" {total_text(p, words)}") for p in players)


def name_of(player: Standing, words: Words) -> str:
    return player.name or words("exchange.result.anonymous")


def total_text(player: Standing, words: Words) -> str:
    return words.number(player.total)


def last_backup(day: datetime.date | None, words: Words) -> str:
    return words("home.last_backup", date=words.date(day)) if day else words("home.no_backup")
