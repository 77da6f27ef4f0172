"""Decides which seats of a spreadsheet make one game."""

import datetime
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from itertools import groupby, pairwise
from typing import NamedTuple

from scoring.rules.names import name_key
from storage.formats.plays.columns import plain
from storage.formats.plays.dates import DateOrder, parse_moment, parse_time
from storage.formats.plays.identity import as_uuid
from storage.formats.plays.play import place_number
from storage.formats.tables.contents import GAME_NUMBER

Cells = dict[str, str]  # By role.
_OF_THE_GAME = ("id", "date", "time", "game", "location")
_ONE_SITTING_MINUTES = 30  # Each player may send in a form of their own.


class Seat(NamedTuple):
    """One player's cells, with those of the game."""

    line: int
    cells: Cells
    overflows: bool = False  # Its row has more cells than the header, so they may have slipped.
    after_gap: bool = False
    game: int = 0  # Where the layout itself says who played together.

    @property
    def key(self) -> str:
        return name_key(self.cells.get("player", "")[:200])


class Group(NamedTuple):
    seats: list[Seat]
    guessed: bool = False  # That day's rows could have been divided in another way.


def games_of(seats: list[Seat], order: DateOrder) -> list[Group]:
    """In the order of the sheet. Each has at least one `Seat`, which is blank for a game with no players."""
    _settle_meanings(seats)
    if any(seat.game for seat in seats):
        return [Group(list(own)) for _, own in groupby(seats, key=lambda seat: seat.game)]
    _fill_down(seats)
    days: dict[tuple[Hashable, ...], list[Seat]] = {}
    for seat in seats:
        own, cells = as_uuid(seat.cells.get("id", "")), seat.cells
        day = (
            cells.get("id", "").lower(),
            _when(seat, order)[0],
            "" if "id" in cells else plain(cells.get("game", "")),
        )
        days.setdefault((own,) if own else day, []).append(seat)
    games: list[Group] = []
    for key, day_of in days.items():
        if len(key) == 1:
            games.append(_own_game(day_of))
        else:
            games += (
                game for sitting in ([day_of] if key[0] else _sittings(day_of, order)) for game in _divided(sitting)
            )
    return sorted(games, key=lambda game: game.seats[0].line)


def _when(seat: Seat, order: DateOrder) -> tuple[Hashable, int | None]:
    """The day, and the second of the day."""
    day: Hashable = seat.cells.get("date", "")
    time: datetime.time | None = None
    with suppress(ValueError):
        day, time = parse_moment(seat.cells.get("date", ""), order)
        time = parse_time(seat.cells.get("time", "")) or time
    return day, None if time is None else 3600 * time.hour + 60 * time.minute + time.second


def _sittings(seats: list[Seat], order: DateOrder) -> Iterator[list[Seat]]:
    """Another time or place, or an empty row, begins another game, unless that would leave someone alone."""
    apart: dict[Hashable, list[Seat]] = {}
    times = [_when(seat, order)[1] for seat in seats]
    for seat, time in zip(seats, times, strict=True):
        apart.setdefault((time, plain(seat.cells.get("location", ""))), []).append(seat)
    sittings = list(apart.values())
    if min(map(len, sittings)) < 2:
        breaks = (
            a is not None and b is not None and abs(b - a) > 60 * _ONE_SITTING_MINUTES for a, b in pairwise(times)
        )
        sittings = _cut(seats, (False, *breaks))
    for sitting in sittings:
        blocks = _cut(sitting, (seat.after_gap for seat in sitting))
        yield from blocks if min(map(len, blocks)) > 1 else [sitting]


def _cut(seats: list[Seat], begins: Iterable[bool]) -> list[list[Seat]]:
    parts: list[list[Seat]] = []
    for seat, new in zip(seats, begins, strict=True):
        if new or not parts:
            parts.append([])
        parts[-1].append(seat)
    return parts


def _settle_meanings(seats: list[Seat]) -> None:
    """Three headings have two meanings each, and the cells under them tell which."""

    def cells(kind: str) -> list[str]:
        return [seat.cells[kind] for seat in seats if kind in seat.cells]

    meanings = {}
    if not any(map(place_number, cells("place"))):
        meanings["place"] = "location"
    numbers = cells("number")
    if not cells("id") and (len(set(numbers)) < len(seats) or any(map(as_uuid, numbers))):
        meanings["number"] = "id"
    if all(GAME_NUMBER.fullmatch(cell) for cell in cells("game")):
        meanings["game"] = "id"
    for seat in seats:
        for kind, meant in meanings.items():
            if kind in seat.cells:
                seat.cells.setdefault(meant, seat.cells.pop(kind))


def _fill_down(seats: list[Seat]) -> None:
    """Merged cells are saved on a game's first row only. A blank in a column that is filled on each row stays blank."""
    merged = [
        kind
        for kind in _OF_THE_GAME
        if not any(
            kind in a.cells and a.cells[kind] == b.cells.get(kind) and a.key != b.key for a, b in pairwise(seats)
        )
    ]
    first: dict[str, str] = {}
    seated: set[str] = set()
    for seat in seats:
        differs = any(seat.cells.get(k) != first.get(k) for k in ("id", "date") if k in seat.cells or k not in merged)
        if differs or (seat.key and seat.key in seated):
            if not differs and len(seated) > 1:  # The same table again, under the same date.
                seat.cells.update({"date": first["date"]} if "date" in first else {})
            first, seated = seat.cells, set()
        seat.cells.update({kind: first[kind] for kind in merged if kind in first and kind not in seat.cells})
        seated.add(seat.key)


def _own_game(seats: list[Seat]) -> Group:
    """Two of our exports pasted into one sheet repeat their rows."""
    unique = {tuple(seat.cells.items()) if seat.key else seat.line: seat for seat in seats}
    return Group(list(unique.values()))


def _divided(seats: list[Seat]) -> Iterator[Group]:
    """A new game begins where a name or a seat comes again."""
    runs = [list(run) for _, run in groupby(seats, key=lambda seat: seat.key)]
    counts = Counter(seat.key for seat in seats)
    if len(runs) == len(counts) and len(set(counts.values())) == 1 and "" not in counts:  # Sorted by player.
        seats = [seat for game in zip(*runs, strict=True) for seat in game]
    games: list[list[Seat]] = [[]]
    taken: set[tuple[str, str]] = set()
    for seat in seats:
        marks = {mark for mark in (("name", seat.key), ("seat", seat.cells.get("seat", ""))) if mark[1]}
        if marks & taken:
            games.append([])
            taken = set()
        games[-1].append(seat)
        taken |= marks
    mixed = len({frozenset(seat.key for seat in game) for game in games}) > 1
    for number, game in enumerate(games):
        yield Group(game, guessed=mixed and number == 0)
