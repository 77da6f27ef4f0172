"""Decides which rows of a spreadsheet make one game."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from scoring.rules.names import name_key
from storage.formats.plays.columns import PER_SEAT
from storage.formats.plays.identity import as_uuid
from storage.formats.plays.play import small_number
from storage.formats.plays.vocabulary import any_of
from storage.formats.tables.table import Column, Row

_GAME_NUMBER = re.compile(rf"({any_of('game')})?\W{{0,3}}\d{{1,3}}", re.IGNORECASE)
_OF_THE_GAME = ("id", "date", "time", "game", "location")


class Seat(NamedTuple):
    """One player's cells, with those of the game."""

    line: int
    cells: dict[str, str]
    overflows: bool

    @property
    def key(self) -> str:
        return name_key(self.cells.get("player", ""))


class Group(NamedTuple):
    seats: list[Seat]
    guessed: bool = False  # That day's rows could have been divided in another way.


def games_of(columns: set[Column], rows: list[Row]) -> list[Group]:
    """Each game has at least one `Seat`, which is blank for a game with no players."""
    numbers = sorted(number for kind, number in columns if kind == "player" and number)
    if numbers:
        return [Group(_seats_in(row, numbers)) for row in rows]
    seats = [
        Seat(row.line, {kind: cell for (kind, n), cell in row.cells.items() if not n}, row.overflows) for row in rows
    ]
    _settle_meanings(seats)
    _fill_down(seats)
    sittings: dict[tuple[str, ...], list[Seat]] = {}
    for seat in seats:
        own = as_uuid(seat.cells.get("id", ""))
        shared = ("id", "date") if "id" in seat.cells else _OF_THE_GAME
        sittings.setdefault((own,) if own else tuple(seat.cells.get(k, "").lower() for k in shared), []).append(seat)
    return [game for key, rows_of in sittings.items() for game in (_own_game if len(key) == 1 else _divided)(rows_of)]


def _seats_in(row: Row, numbers: list[int]) -> list[Seat]:
    shared = {kind: cell for (kind, number), cell in row.cells.items() if not number}
    if "place" in shared:  # A whole game has a place only in the sense of a location.
        shared.setdefault("location", shared["place"])
    if _GAME_NUMBER.fullmatch(shared.get("game", "")):
        del shared["game"]
    shared = {kind: cell for kind, cell in shared.items() if kind not in PER_SEAT or kind == "winner"}
    own = ({kind: row.cells[kind, number] for kind in PER_SEAT if (kind, number) in row.cells} for number in numbers)
    taken = [cells for cells in own if cells.get("player", "-") != "-" or cells.get("score", "-") not in ("-", "0")]
    return [Seat(row.line, shared | cells, row.overflows) for cells in taken or [{}]]


def _settle_meanings(seats: list[Seat]) -> None:
    """Three headings have two meanings each, and the cells under them tell which."""

    def cells(kind: str) -> list[str]:
        return [seat.cells[kind] for seat in seats if kind in seat.cells]

    meanings = {}
    if not any(small_number(cell) for cell in cells("place")):
        meanings["place"] = "location"
    numbers = cells("number")
    if not cells("id") and (len(set(numbers)) < len(seats) or any(map(as_uuid, numbers))):
        meanings["number"] = "id"
    if all(_GAME_NUMBER.fullmatch(cell) for cell in cells("game")):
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
            first, seated = seat.cells, set()
        seat.cells.update({kind: first[kind] for kind in merged if kind in first and kind not in seat.cells})
        seated.add(seat.key)


def _own_game(seats: list[Seat]) -> Iterator[Group]:
    """Two of our exports pasted into one sheet repeat their rows."""
    unique = {tuple(seat.cells.items()) if seat.key else seat.line: seat for seat in seats}
    yield Group(list(unique.values()))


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
