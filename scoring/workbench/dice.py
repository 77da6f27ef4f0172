"""Dice as a file spells them (`g5`), and as the search numbers them."""

from typing import Literal, get_args

from scoring.rules.numbers import HIGHEST_PIPS
from scoring.rules.prices import lumber

Wood = Literal["g", "y", "b"]
WOODS = "gyb"
ANY = "*"
PIPS = range(1, HIGHEST_PIPS + 1)
FACES = tuple(f"{colour}{pips}" for colour in WOODS for pips in PIPS)


def fitting(wanted: str) -> tuple[int, ...]:
    """The numbers of the faces that pay for a die on an order, such as `gy1` or `**`."""
    colours, pips = wanted[:-1], wanted[-1]
    return tuple(n for n, face in enumerate(FACES) if (colours == ANY or face[0] in colours) and pips in (ANY, face[1]))


def price(die: str) -> int:
    """Blueberries in the lumber yard."""
    return lumber([(die[0], int(die[1]))]).cost


def woods_of(face: str) -> list[Wood]:
    """Of a die, or of an order's die such as `gy1`."""
    return [wood for wood in get_args(Wood) if wood in face[:-1]]
