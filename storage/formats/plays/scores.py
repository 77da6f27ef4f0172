"""Scores as people type them, and the standings that follow from them."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from math import prod

from scoring.final.scores import CATEGORIES
from scoring.final.standings import Standing
from scoring.model import LARGEST_NUMBER
from storage.formats.plays.vocabulary import any_of, said

LONGEST_SUM = 200
_NOTHING = {"", "-", "?", *said("nothing")}
_SIGNS = str.maketrans("−–—×x,", "---**.")
_NUMBER = r"(?:\d+\.?\d*(?:e[+-]0\d)?|\.\d+)"
_PRODUCT = rf"{_NUMBER}(?: ?\* ?{_NUMBER})*"
_TERM = re.compile(rf" ?(\+ ?-|[+-]|^) ?((?>{_PRODUCT}))", re.ASCII)
_UNIT = re.compile(rf" ?({any_of('units')})\.?$")

Total = int | float


def parse_score(text: str) -> Total | None:
    """`72`, `72+75`, `27+` or `21,7`; None for no score. Raises `ValueError` for anything else."""
    if len(text) > LONGEST_SUM:
        raise ValueError(text)
    text = " ".join(unicodedata.normalize("NFKC", text).lower().translate(_SIGNS).split())
    if text in _NOTHING:
        return None
    text = _UNIT.sub("", text).removeprefix("=").rstrip("+ ").strip()
    if not text or _TERM.sub("", text):
        raise ValueError(text)
    total = Decimal()
    for sign, factors in _TERM.findall(text):
        total += prod(map(Decimal, factors.split("*")), start=Decimal(-1 if "-" in sign else 1))
    if abs(total) > LARGEST_NUMBER:
        raise ValueError(text)
    return int(total) if total == int(total) else float(total)


def score_text(total: Total | None) -> str:
    """Never with an exponent, which no score sheet reads."""
    return "" if total is None else format(Decimal(str(total)), "f")


def with_breakdown(standing: Standing, given: dict[str, Total]) -> Standing:
    """The breakdown is kept only if it adds up to the total, or is whole where there is no total."""
    if len(given) < 2 or any(points != int(points) for points in given.values()):
        return standing
    points: dict[str, int] = {category: int(given.get(category, 0)) for category in CATEGORIES}
    total = sum(points.values())
    whole = {*given, "adjustments"} == set(CATEGORIES) and abs(total) <= LARGEST_NUMBER
    if total == standing.total or (standing.total is None and whole):
        return standing._replace(total=total, points=points)
    return standing


def with_winner(seats: Sequence[Standing]) -> list[Standing]:
    """For a source that names no winner: first place wins, or else the one highest total."""
    if any(seat.place for seat in seats):
        return [seat._replace(winner=seat.place == 1) for seat in seats]
    totals = [seat.total for seat in seats if seat.total is not None]
    if len(totals) == len(seats) > 1 and totals.count(max(totals)) == 1:
        return [seat._replace(winner=seat.total == max(totals)) for seat in seats]
    return list(seats)


def with_places(seats: Sequence[Standing]) -> tuple[Standing, ...]:
    """For a source that names winners but no places. A tie below first place stays open: turn order decides it."""
    winners = sum(seat.winner for seat in seats)
    if not winners or any(seat.place for seat in seats):
        return tuple(seats)
    rest = [seat.total for seat in seats if not seat.winner]
    ranked = [] if None in rest else sorted((total for total in rest if total is not None), reverse=True)
    places = {total: place for place, total in enumerate(ranked, winners + 1) if ranked.count(total) == 1}
    return tuple(
        seat._replace(place=1 if seat.winner else None if seat.total is None else places.get(seat.total))
        for seat in seats
    )


def with_turn_order(seats: Sequence[Standing]) -> list[Standing]:
    """Seat numbers count only if no two are the same and each is at the table."""
    numbers = [seat.seat for seat in seats if seat.seat]
    sound = len(set(numbers)) == len(numbers) and max(numbers, default=0) <= len(seats)
    return [seat._replace(seat=seat.seat or None if sound else None) for seat in seats]
