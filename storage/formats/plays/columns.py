"""Which column a heading stands for."""

import re

from scoring.final.scores import CATEGORIES
from scoring.rules.names import unaccented
from storage.assets import texts
from storage.formats.plays.vocabulary import said, said_in

PER_SEAT = ("player", "score", "place", "winner", "seat", *CATEGORIES)
_ALL = tuple(texts("en", "spreadsheet")["column"])
WRITTEN = tuple(column for column in _ALL if column != "number")  # Of the game or of the row: the cells tell.


def plain(text: str) -> str:
    """Lower case words with no accents or punctuation."""
    return " ".join(re.findall(r"[^\W\d_]+|\d+", unaccented(text[:100])))


def plainly(key: str, table: str = "words") -> set[str]:
    return set(map(plain, said(key, table)))


VAGUE, _PLAYER, _PLAYER_NAME = plainly("vague"), plainly("player"), plainly("player_name")
_COLUMNS = {name.replace(" ", ""): column for column in _ALL for name in plainly(column, "column")}
_LETTERS = ("a", "b", "c", "d")  # As in `Player B`.
_CATEGORY_WORDS = {category: plainly(category, "category") for category in texts("en", "spreadsheet")["category"]}


def heading(column: str, language: str) -> str:
    return said_in(language, "column", column)[0]


def column_of(cell: str) -> tuple[str, int] | None:
    """The column and its player's number, or 0: `Player 2 score` is `("score", 2)`."""
    words = plain(re.sub(r"[(\[].*", "", cell[:100], flags=re.DOTALL)).split()
    if len(words) > 1 and words[-1] in _LETTERS:
        words[-1] = str(_LETTERS.index(words[-1]) + 1)
    numbers = [word for word in words if word.isdecimal()]
    rest = [word for word in words if not word.isdecimal()]
    if not numbers:
        return (column, 0) if (column := _COLUMNS.get("".join(rest))) else None
    name = "".join(word for word in rest if word not in _PLAYER) or "player"
    column = _COLUMNS.get("player" if name in _PLAYER_NAME else name)
    return (column, int(numbers[0])) if column and column in PER_SEAT and rest and len(numbers) == 1 else None


def category_in(label: str) -> str | None:
    words = plain(label)
    return next((category for category, parts in _CATEGORY_WORDS.items() if any(p in words for p in parts)), None)
