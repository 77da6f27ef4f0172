"""A result in words."""

from companion.wording.words import Words
from scoring.final.scores import CATEGORIES, Result


def shown_categories(result: Result) -> list[str]:
    """House rules get a line only where there were some."""
    adjusted = any(player.adjustments for player in result.players)
    return [category for category in CATEGORIES if adjusted or category != "adjustments"]


def verdict(result: Result, words: Words) -> str:
    best = result.ranking[0]
    return words("sheet.solo" if len(result.players) == 1 else "sheet.wins", name=best.name, n=best.total)


def tie_breaks(result: Result, words: Words) -> list[str]:
    return [
        words("sheet.tie", names=words.listed(p.name for p in group), n=group[0].total, name=group[0].name)
        for group in result.ties
    ]
