"""Finds the table in a CSV file: its separator, its header, and the rows under it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from scoring.problems import Refused, problem
from storage.formats.plays.columns import PER_SEAT, VAGUE, column_of, plain
from storage.formats.plays.found import MOST_GAMES
from storage.formats.tables.cells import unguarded

LATEST_HEADER = 50
MOST_COLUMNS = 500
MOST_ROWS = 5 * MOST_GAMES
_SEPARATORS = ";,\t|"
_TEXT_FORMULA = re.compile(r'="([^"]*)"')

Column = tuple[str, int]


class Row(NamedTuple):
    line: int
    cells: dict[Column, str]
    overflows: bool  # It has more cells than the header, so they may have slipped.


def read_table(text: str) -> tuple[set[Column], list[Row]]:
    """The columns that were recognised, and every row with something in one of them."""
    for separator in _SEPARATORS:
        if table := _table(text, separator):
            return table
    # A spreadsheet that expected another separator keeps each line in one cell, and saves it so.
    for outer, inner in (";,", ",;"):
        first = next(_lines(text, outer), (0, []))[1]
        if first and inner in first[0]:
            unwrapped = "\n".join(outer.join(cells).rstrip(outer) for _, cells in _lines(text, outer))
            if table := _table(unwrapped, inner):
                return table
    raise Refused(problem("exchange.no_header"))


def _table(text: str, separator: str) -> tuple[set[Column], list[Row]] | None:
    lines = _lines(text, separator)
    for _, header in islice(lines, LATEST_HEADER):
        if columns := _columns(header):
            return set(columns), list(_rows(lines, header, columns))
    return None


def _lines(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield line, cells
            line = reader.line_num + 1
            if line > MOST_ROWS * 5:
                raise Refused(problem("exchange.too_many_rows", most=MOST_ROWS))
    except csv.Error:
        raise Refused(problem("exchange.open_quote", line=line)) from None


def _columns(header: list[str]) -> dict[Column, int] | None:
    """Each column's position, if this row is a header."""
    known = [(column, index) for index, cell in enumerate(header[:MOST_COLUMNS]) if (column := column_of(cell))]
    kinds = {kind for (kind, _), _ in known}
    if "player" not in kinds or not kinds & {"score", "date", "score_track"}:
        return None
    columns: dict[Column, int] = {}
    for column, index in sorted(_numbered(header, known), key=lambda each: plain(header[each[1]]) in VAGUE):
        if (
            column in columns
            and column[0] in ("player", "score", "date")
            and not _gives_way(header, index, columns[column])
        ):
            names = {"first": header[columns[column]].strip(), "second": header[index].strip()}
            raise Refused(problem("exchange.column_twice", **names))
        columns.setdefault(column, index)
    return columns


def _numbered(header: list[str], known: list[tuple[Column, int]]) -> list[tuple[Column, int]]:
    """In `player,score,player,score`, a heading that comes again after each player is that player's."""
    starts = [at for at, ((kind, _), _) in enumerate(known) if kind == "player"]
    alike = {plain(header[known[at][1]]).rstrip("0123456789 ") for at in starts}
    if len(starts) < 2 or len(alike) > 1:
        return known
    seats = [known[start:end] for start, end in pairwise((*starts, len(known)))]
    shared = set.intersection(*({column for column, _ in seat} for seat in seats))
    if ("score", 0) not in shared:
        return known
    return known[: starts[0]] + [
        ((column[0], seat[0][0][1] or number) if column in shared and column[0] in PER_SEAT else column, index)
        for number, seat in enumerate(seats, 1)
        for column, index in seat
    ]


def _gives_way(header: list[str], index: int, other: int) -> bool:
    return plain(header[index]) in VAGUE and plain(header[index]) != plain(header[other])


def _rows(lines: Iterator[tuple[int, list[str]]], header: list[str], columns: dict[Column, int]) -> Iterator[Row]:
    for count, (line, cells) in enumerate(lines):
        if count >= MOST_ROWS:
            raise Refused(problem("exchange.too_many_rows", most=MOST_ROWS))
        if [cell.strip("\ufeff ") for cell in cells] == [cell.strip() for cell in header]:
            continue
        filled = {column: _text(cells[i]) for column, i in columns.items() if i < len(cells) and cells[i].strip()}
        if any("\n" in cell for (kind, _), cell in filled.items() if kind not in ("notes", "location")):
            raise Refused(problem("exchange.open_quote", line=line))
        if filled:
            yield Row(line, filled, any(cell.strip() for cell in cells[len(header) :]))


def _text(cell: str) -> str:
    cell = cell.strip()
    return match[1] if (match := _TEXT_FORMULA.fullmatch(cell)) else unguarded(cell)
