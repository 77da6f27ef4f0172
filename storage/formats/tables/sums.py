"""Finds the lines that only sum up those above them."""

from collections import Counter, defaultdict

from storage.formats.plays.columns import plain, plainly
from storage.formats.tables.contents import figure, kind_of
from storage.formats.tables.grid import Grid

SUMS, _EXTREMES = plainly("summary"), plainly("extreme")


def without_sums(lines: Grid, ignored: list[int]) -> Grid:
    kept, follows_one = Grid(), False
    uses = Counter(cell for line in lines for cell in line.cells if len(cell) < 10)
    above: dict[int, list[float]] = defaultdict(lambda: [0, 0])  # A column's sum and count.
    for line in lines:
        kinds = [kind_of(cell) for cell in line.cells]
        labels = [cell for cell, kind in zip(line.cells, kinds, strict=True) if kind not in ("blank", "figure")]
        figures = {at: figure(line.cells[at]) or 0 for at, kind in enumerate(kinds) if kind == "figure"}
        label, apart = plain(labels[0]) if labels else "", follows_one or line.after_gap
        follows_one = (
            len(labels) < 2
            and "date" not in kinds
            and (
                label in SUMS
                or (label in _EXTREMES and apart and uses[labels[0]] == 1)  # Max may be a player.
                or (
                    bool(figures)
                    and all(_sums_up(value, *above[at], bare=not labels) for at, value in figures.items())
                    and (apart or not labels or line is lines[-1])
                )
            )
        )
        if follows_one:
            ignored.append(line.number)
            continue
        kept.append(line)
        for at, value in figures.items():
            above[at] = [above[at][0] + value, above[at][1] + 1]
    return kept


def _sums_up(value: float, total: float, count: float, *, bare: bool) -> bool:
    """Beside a name, a whole number may equal the average by chance."""
    is_average = count > 1 and abs(value - total / count) < 0.06 and (bare or value != int(value))
    return is_average or (count > 1 and value == total > 20)
