"""A spreadsheet's lines of cells, and how a CSV file is cut into them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from scoring.problems import Refused, problem
from storage.formats.plays.columns import column_of
from storage.formats.plays.found import MOST_GAMES
from storage.formats.tables.cells import unguarded

LATEST_HEADER = 50
MOST_COLUMNS, MOST_ROWS, MOST_CELLS = 500, 5 * MOST_GAMES, 5_000_000
_SEPARATORS = ";,\t|"
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


class Line(NamedTuple):
    number: int
    cells: list[str]
    after_gap: bool

    def at(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


Grid = list[Line]


def grid_of(rows: Iterable[tuple[int, list[str]]]) -> Grid:
    """Without its empty lines, and those that are only a rule."""
    grid: Grid = []
    gap, cells_seen = False, 0
    for number, cells in rows:
        cells_seen += len(cells)
        if len(grid) > MOST_ROWS or number > 5 * MOST_ROWS:
            raise Refused(problem("exchange.too_many_rows", most=MOST_ROWS))
        if cells_seen > MOST_CELLS or any(cells[MOST_COLUMNS:]):
            raise Refused(problem("exchange.too_many_cells", columns=MOST_COLUMNS, most=MOST_CELLS))
        texts = [_text(cell) for cell in cells[:MOST_COLUMNS]]
        has_content = bool("".join(texts).strip("-=_`"))
        if has_content:
            grid.append(Line(number, texts, gap))
        gap = not has_content
    return grid


def read_grid(text: str) -> Grid:
    if sum(map(text.count, _SEPARATORS)) > 2 * MOST_CELLS:
        raise Refused(problem("exchange.too_many_cells", columns=MOST_COLUMNS, most=MOST_CELLS))
    fit, separator = max(((_fit(text, each), each) for each in _SEPARATORS), key=lambda pair: pair[0])
    # A spreadsheet that expected another separator keeps each line in one cell, and saves it so.
    for outer, inner in (";,", ",;") if text.lstrip().startswith('"') else ():
        with suppress(Refused):
            unwrapped = "\n".join(outer.join(cells).rstrip(outer) for _, cells in _rows(text, outer))
            if inner in next(_rows(text.lstrip(), outer))[1][0] and _fit(unwrapped, inner) > fit:
                return grid_of(_rows(unwrapped, inner))
    return grid_of(_rows(text, separator))


def _fit(text: str, separator: str) -> tuple[int, int, int]:
    """The right separator shows most headings, and cuts most lines into equally many cells."""
    sample: list[list[str]] = []
    with suppress(Refused):
        for _, cells in islice(_rows(text[:200_000], separator), 2 * LATEST_HEADER):
            sample.append(cells[:MOST_COLUMNS])
    cut = [cells for cells in sample if len([cell for cell in cells if cell.strip()]) > 1]
    width, lines = next(iter(Counter(map(len, cut)).most_common(1)), (0, 0))
    return max((sum(bool(column_of(cell)) for cell in cells) for cells in cut[:10]), default=0) // 2, lines, width


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        if reader.line_num == line:
            raise Refused(problem("exchange.huge_cell", line=line, most=csv.field_size_limit())) from None
        raise Refused(problem("exchange.open_quote", line=line)) from None


def _text(cell: str) -> str:
    cell = cell.strip().lstrip("\ufeff")
    if match := cell.startswith("=") and _TEXT_FORMULA.fullmatch(cell):
        return match[1]
    return unguarded(cell) if "'" in cell else cell
