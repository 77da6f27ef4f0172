"""Every single thing that a tile can do to dice."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from scoring.rules.numbers import HIGHEST_PIPS
from scoring.workbench.dice import FACES, PIPS, WOODS

# A move's kind is what it costs. Kinds up to MOST_BLADES are sawing with that many blades.
MOST_BLADES = HIGHEST_PIPS - 2
SPLICE1, SPLICE2, SPLICE4, GLUE, GLUE_TWO_COLOURS = range(MOST_BLADES + 1, MOST_BLADES + 6)
KINDS = range(GLUE_TWO_COLOURS + 1)
_SMALLEST_TILE = {1: SPLICE1, 2: SPLICE2, 3: SPLICE4, 4: SPLICE4}


class Move(NamedTuple):
    """Faces are numbered as in `FACES`."""

    kind: int
    takes: tuple[int, ...]
    gives: tuple[int, ...]


@cache
def all_moves() -> tuple[Move, ...]:
    return tuple(
        Move(kind, tuple(map(FACES.index, takes)), tuple(map(FACES.index, gives))) for kind, takes, gives in _spelt()
    )


def _spelt() -> Iterator[tuple[int, list[str], list[str]]]:
    for colour in WOODS:
        for blades in range(MOST_BLADES + 1):
            for pieces in combinations_with_replacement(range(HIGHEST_PIPS - 1 - blades, 0, -1), blades + 2):
                if sum(pieces) in PIPS:
                    yield blades, [f"{colour}{sum(pieces)}"], [f"{colour}{piece}" for piece in pieces]
        for pips in PIPS:
            for gain, kind in _SMALLEST_TILE.items():
                if pips + gain in PIPS:
                    yield kind, [f"{colour}{pips}"], [f"{colour}{pips + gain}"]
    for one, other in combinations_with_replacement(FACES, 2):
        if (pips := int(one[1]) + int(other[1])) in PIPS:
            for colour in dict.fromkeys((one[0], other[0])):
                yield GLUE if one[0] == other[0] else GLUE_TWO_COLOURS, [one, other], [f"{colour}{pips}"]


def reachable(faces: set[int], moves: list[Move]) -> set[int]:
    """The faces that these moves could ever make, were there no end of dice or of moves."""
    while new := {face for move in moves if faces.issuperset(move.takes) for face in move.gives} - faces:
        faces = faces | new
    return faces
