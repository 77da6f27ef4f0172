"""What a cell, or a column of them, looks like."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from statistics import median
from typing import Literal, NamedTuple

from storage.formats.plays.dates import parse_moment, parse_time
from storage.formats.plays.scores import Total, parse_score
from storage.formats.plays.vocabulary import any_of, said

Kind = Literal["blank", "date", "clock", "figure", "text"]
CUPS = "🏆👑🥇"
YES = {"1", "1.0", "1,0", "x", "*", "+", "✓", "✔", *CUPS, *said("yes")}
NO = {"0", "0.0", "0,0", "-", *said("no")}
GAME_NUMBER = re.compile(rf"({any_of('game')})?\W{{0,3}}\d{{1,3}}", re.IGNORECASE)
BETWEEN_NAMES = re.compile(rf"[,;&/+|\n]| (?:{any_of('joining')}) ")
_BLANK = {"", "-", "–", "—", "?", *said("nothing")}
_ORNAMENT = re.compile(r"\([^()]*\)|[*!?'’~]+$|^[*~]+|[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]")
_DAY_NUMBER = re.compile(r"4[4-9]\d{3}")  # A date from 2020 to 2036 that has lost its format.
_PLAUSIBLE_TOTAL = (12, 300)


@lru_cache(maxsize=8192)
def figure(cell: str) -> Total | None:
    """A score with whatever was put beside it, as in `95*` or `95 (new record)`. Raises `ValueError` for none."""
    try:
        return parse_score(cell)
    except ValueError:
        if not (bare := _ORNAMENT.sub("", cell[:200]).strip()):
            raise
        return parse_score(bare)


@lru_cache(maxsize=8192)
def kind_of(cell: str) -> Kind:
    if cell.lower() in _BLANK:
        return "blank"
    if len(re.findall(r"\d+", cell[:60])) > 1 or _DAY_NUMBER.fullmatch(cell):
        with suppress(ValueError):
            if any(_either_way(cell)):
                return "date"
    with suppress(ValueError):
        return "blank" if figure(cell) is None else "figure"
    with suppress(ValueError):
        parse_time(cell)
        return "clock"
    return "text"


def _either_way(cell: str) -> tuple[object, object]:
    try:
        return parse_moment(cell, "dmy")
    except ValueError:
        return parse_moment(cell, "mdy")


def date_in(title: str) -> str:
    """Of a line such as `Game 2, 14.03.2026`, but not of a comment."""
    found = not title.startswith("# ") and re.search(r"\b(\d{4}-\d\d?-\d\d?|\d\d?[./]\d\d?[./]\d{4})\b", title[:200])
    return title if kind_of(title) == "date" else found[0] if found else ""


def names_in(cell: str) -> list[str]:
    return [name.strip() for name in BETWEEN_NAMES.split(cell) if name.strip()]


class Contents(NamedTuple):
    """Of one column, from a sample of its rows."""

    heading: str
    cells: Sequence[str]
    kind: Kind
    middle: float  # Of its figures.

    @classmethod
    def of(cls, heading: str, cells: Sequence[str]) -> "Contents":
        kinds = Counter(kind for cell in cells if (kind := kind_of(cell)) != "blank")
        figures = [figure(cell) or 0 for cell in cells if kind_of(cell) == "figure"]
        kind = max(kinds, key=lambda each: (kinds[each], each != "text"), default="blank")
        return cls(heading, cells, kind, median([each for each in figures if each] or [0]))

    @property
    def values(self) -> set[str]:
        return {cell.casefold() for cell in self.cells if kind_of(cell) != "blank"}

    @property
    def holds_totals(self) -> bool:
        """Not a count of rows, nor places, years or one category's points."""
        figures = [figure(cell) or 0 for cell in self.cells if kind_of(cell) == "figure"]
        counts_up = len(figures) > 3 and all(0 <= b - a <= 1 for a, b in pairwise(figures)) and figures[-1] > figures[0]
        return self.kind == "figure" and _PLAUSIBLE_TOTAL[0] <= self.middle <= _PLAUSIBLE_TOTAL[1] and not counts_up

    @property
    def holds_names(self) -> bool:
        return self.kind == "text" and not self.holds_answers and median(len(v.split()) for v in self.values) <= 3

    @property
    def holds_answers(self) -> bool:
        return self.kind == "text" and self.values <= YES | NO and bool(self.values & YES)

    @property
    def holds_lists(self) -> bool:
        return self.kind == "text" and 2 * sum(len(names_in(cell)) > 1 for cell in self.values) > len(self.values)
