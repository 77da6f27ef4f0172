"""A cache of summaries, so that a long history opens without reading every game. It is safe to delete."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from scoring.problems import Refused
from scoring.statistics.summary import Summary
from storage.disk.atomic import write_atomically

# A game file's time of change and size: a summary holds only while they are the same.
Stamp = tuple[int, int]
Index = dict[str, tuple[Stamp, Summary]]
# Raise the number when `Summary` or the scoring changes.
FILE_NAME = "index-2.jsonl"
_GAMES_A_LINE = 200  # A line is read in a few milliseconds.


@cache
def _adapter() -> TypeAdapter[Index]:
    return TypeAdapter(Index)


def read_index(folder: Path) -> Iterator[Index]:
    """In parts, as far as it is sound."""
    with suppress(OSError, ValueError):
        for line in (folder / FILE_NAME).read_bytes().splitlines():
            yield _adapter().validate_json(line)


def write_index(folder: Path, index: Index) -> None:
    games = list(index.items())
    lines = (_adapter().dump_json(dict(games[at : at + _GAMES_A_LINE])) for at in range(0, len(games), _GAMES_A_LINE))
    with suppress(Refused):  # Without it, the next start is only slower.
        write_atomically(folder / FILE_NAME, b"\n".join(lines))
