"""Any finished game's result as text for a chat. It may have a breakdown, totals only, or not even those."""

from companion.wording.words import Words
from scoring.final.scores import CATEGORIES
from storage.formats.plays.found import GAME_NAME
from storage.library.summaries import Outcome, Summary


def result_text(game: Summary, words: Words) -> str:
    lines = [", ".join((GAME_NAME, *occasion(game, words))), headline(game, words), ""]
    for player in ranked(game):
        place = f"{player.place}. " if player.place else ""
        total = "" if player.total is None else f": {total_text(player, words)}"
        parts = [
            f"{words(f'sheet.category.{c}').lower()} {player.points[c]}" for c in categories(game) if player.points
        ]
        lines.append(f"{place}{name_of(player, words)}{total}" + (f" ({', '.join(parts)})" if parts else ""))
    return "\n".join((*lines, "", tie_break(game, words))).strip()


def ranked(game: Summary) -> list[Outcome]:
    return sorted(game.players, key=lambda p: (not p.winner, p.total is None, -(p.total or 0), p.place or 0))


def categories(game: Summary) -> list[str]:
    """Those that every breakdown has. House rules get a place only where there were some."""
    breakdowns = [player.points for player in game.players if player.points]
    shown = (category for category in CATEGORIES if category != "adjustments" or game.house_rules)
    return [category for category in shown if breakdowns and all(category in points for points in breakdowns)]


def occasion(game: Summary, words: Words) -> list[str]:
    minutes = game.minutes and words("exchange.result.minutes", count=game.minutes)
    return [str(part) for part in (game.date and words.date(game.date), game.place, minutes) if part]


def headline(game: Summary, words: Words) -> str:
    winners = [player for player in game.players if player.winner]
    if len(game.players) == 1 and isinstance(total := game.players[0].total, int):
        return words("sheet.solo", name=name_of(game.players[0], words), n=total)
    if len(winners) == 1 and isinstance(winners[0].total, int):
        return words("sheet.wins", name=name_of(winners[0], words), n=winners[0].total)
    if winners:
        return words("exchange.result.win", names=words.listed(name_of(p, words) for p in winners), n=len(winners))
    return words("exchange.result.no_winner")


def tie_break(game: Summary, words: Words) -> str:
    """Said only where the seats show that turn order decided first place."""
    first = next(iter(ranked(game)), None)
    tied = [player for player in ranked(game)[1:] if first and first.total is not None and player.total == first.total]
    if (
        not first
        or not first.winner
        or not tied
        or any(p.winner or not 0 < (p.seat or 0) < (first.seat or 0) for p in tied)
    ):
        return ""
    names = words.listed(name_of(player, words) for player in (first, *tied))
    return words("sheet.tie", names=names, n=total_text(first, words), name=name_of(first, words))


def name_of(player: Outcome, words: Words) -> str:
    return player.name or words("exchange.result.anonymous")


def total_text(player: Outcome, words: Words) -> str:
    from babel.numbers import format_decimal

    return "–" if player.total is None else format_decimal(player.total, locale=words.language, group_separator=False)
