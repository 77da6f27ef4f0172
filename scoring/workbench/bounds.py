"""Quick proofs that a kit cannot be enough.

A measure gives each face a worth, never negative: its pips, say, or 1 for a brown die above 3. Whatever the measure,
the dice in hand and the most that the kit can add must reach the worth of the orders. Some 1,500 measures are
kept side by side in one integer, 16 bits each, so that one addition and one mask test them all.
"""

import struct
from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import product

from scoring.workbench.dice import FACES, PIPS, WOODS
from scoring.workbench.kits import Kit
from scoring.workbench.moves import GLUE_TWO_COLOURS, KINDS, MOST_BLADES, SPLICE1, SPLICE2, SPLICE4, Move

# Worths of pips 1 to 6. Any choice is sound; it only decides how early the search turns back.
_RISING = (
    "123456 012345 001234 000123 000012 011223 112233 001112 111222 001122 122222 123333 011122 111122 111112 112222"
    " 012222"
)
_MIXED = "000000 111111 000001 000011 000111 001111 011111 001112 011223 111222"
_SIGN_BIT = 15
_MOST_REMEMBERED = 4096  # Kits, at 3 kB each.


@cache
def _measures() -> tuple[int, tuple[int, ...]]:
    """The sign bit of every measure, and each face's worths."""
    shapes = [*map("".join, product("01", repeat=len(PIPS))), *_RISING.split()]
    alike = (colours for shape in shapes for colours in product((shape, "0" * len(PIPS)), repeat=len(WOODS)))
    measures = list(dict.fromkeys(map("".join, (*alike, *product(_MIXED.split(), repeat=len(WOODS))))))

    def packed(values: Iterable[int]) -> int:
        return int.from_bytes(struct.pack(f"<{len(measures)}H", *values), "little")

    worths = tuple(packed(int(measure[face]) for measure in measures) for face in range(len(FACES)))
    return packed(1 << _SIGN_BIT for _ in measures), worths


def _larger(one: int, other: int) -> int:
    """The larger of the two in each measure."""
    signs = _measures()[0]
    difference = one - other + signs
    larger = difference & signs
    return other + (difference & (larger - (larger >> _SIGN_BIT)))


class Bounds:
    """`signs` is added to a surplus once. No measure is then negative if `surplus & signs == signs`."""

    def __init__(self, moves: Sequence[Move]) -> None:
        self.signs, self._worth = _measures()
        self.gains = [sum(self._worth[f] for f in m.gives) - sum(self._worth[f] for f in m.takes) for m in moves]
        best = self._best = [0 for _ in KINDS]
        for move, gain in zip(moves, self.gains, strict=True):
            best[move.kind] = _larger(best[move.kind], gain)
        # What pays for one of these kinds also pays for the kind before it.
        for kind in (*range(1, MOST_BLADES + 1), SPLICE2, SPLICE4, GLUE_TWO_COLOURS):
            best[kind] = _larger(best[kind], best[kind - 1])
        self._blade = reduce(_larger, (best[blades + 1] - best[blades] for blades in range(MOST_BLADES)))
        self._reach: dict[Kit, int] = {}

    def surplus(self, stock: Sequence[int], wanted: Iterable[Sequence[int]]) -> int:
        """The worth of so many dice of each face, less that of the cheapest way to pay each wanted die."""
        held = sum(count * worth for count, worth in zip(stock, self._worth, strict=True))
        return self.signs + held + sum(reduce(_larger, (-self._worth[face] for face in faces)) for faces in wanted)

    def reach(self, kit: Kit) -> int:
        """The most that a kit can add."""
        if kit not in self._reach:
            if len(self._reach) > _MOST_REMEMBERED:
                self._reach.clear()
            best = self._best
            self._reach[kit] = (
                kit.saw * best[0]
                + min(kit.blades, MOST_BLADES * kit.saw) * self._blade
                + kit.splice1 * best[SPLICE1]
                + kit.splice2 * best[SPLICE2]
                + kit.splice4 * best[SPLICE4]
                + kit.glue * best[GLUE_TWO_COLOURS]
            )
        return self._reach[kit]
