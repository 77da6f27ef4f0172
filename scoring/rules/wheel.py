"""The action wheel: which tile may move, and when the saw turns."""

from typing import NamedTuple

from scoring.problems import Refused, problem

QUADRANTS = 4


class Wheel(NamedTuple):
    """Quadrants count clockwise from the brown one. `arrow` is the one that begins at the saw's arrow."""

    tiles: tuple[tuple[str, ...], ...]
    arrow: int = 2

    @classmethod
    def at_setup(cls, *tiles: str) -> "Wheel":
        return cls((tiles, *[()] * (QUADRANTS - 1)))

    def quadrant_of(self, tile: str) -> int:
        return next(at for at, lying in enumerate(self.tiles) if tile in lying)

    def is_blocked(self, tile: str) -> bool:
        """The arrow would sweep the quadrant that the tile enters."""
        return (self.quadrant_of(tile) + 1) % QUADRANTS == self.arrow and bool(self.tiles[self.arrow])

    def moved(self, tile: str) -> "Wheel":
        if self.is_blocked(tile):
            raise Refused(problem("lesson.blocked"))
        to = (self.quadrant_of(tile) + 1) % QUADRANTS
        tiles = tuple(
            (*lying, tile) if at == to else tuple(t for t in lying if t != tile) for at, lying in enumerate(self.tiles)
        )
        return Wheel(tiles, (to + 1) % QUADRANTS if to == self.arrow else self.arrow)
