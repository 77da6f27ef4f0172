"""What a player has, and the orders in question."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from scoring.model import Count, Frozen
from scoring.problems import Problem, problem
from scoring.rules.numbers import MOST_DICE
from scoring.workbench.dice import FACES

Tile = Literal["saw", "splice1", "splice2", "splice4", "glue"]
Material = Literal["blades", "scrapwood", "glue"]
Token = Literal[Material, "reuse"]
TILES: tuple[Tile, ...] = get_args(Tile)
MATERIALS: tuple[Material, ...] = get_args(Material)
TOKENS: tuple[Token, ...] = get_args(Token)
COPIES: dict[Tile, int] = {"saw": 3, "splice1": 1, "splice2": 1, "splice4": 1, "glue": 1}
MOST_ORDERS = 3
MOST_ORDER_DICE = 6
MOST_TOKENS = 99


def as_typed(value: object) -> object:
    return "".join(value.split()).lower() if isinstance(value, str) else value


def _die(text: str) -> str:
    if text not in FACES:
        raise ValueError("not a die")
    return text


def _wanted_die(text: str) -> str:
    if not re.fullmatch(r"(\*|([gyb])(?!\2)[gyb]?)[1-6*]", text):
        raise ValueError("not a die of an order")
    return text


Die = Annotated[str, BeforeValidator(as_typed), AfterValidator(_die)]
WantedDie = Annotated[str, BeforeValidator(as_typed), AfterValidator(_wanted_die)]
Tiles = tuple[Annotated[Tile, BeforeValidator(as_typed)], ...]
Tokens = Annotated[Count, Field(le=MOST_TOKENS)]


class Order(Frozen):
    dice: tuple[WantedDie, ...] = ()
    blades: Tokens = 0
    scrapwood: Tokens = 0
    glue: Tokens = 0


class Workshop(Frozen):
    """`ready` tiles are face up and `used` ones face down. It may be half entered: see `unaskable`."""

    dice: tuple[Die, ...] = ()
    trees: tuple[Die, ...] = ()
    ready: Tiles = ()
    used: Tiles = ()
    blades: Tokens = 0
    scrapwood: Tokens = 0
    glue: Tokens = 0
    reuse: Tokens = 0
    orders: tuple[Order, ...] = ()

    def spare(self, material: Material) -> int:
        """What the orders leave for the tiles; negative when the orders alone cost too much."""
        return int(getattr(self, material) - sum(getattr(order, material) for order in self.orders))


def unaskable(workshop: Workshop) -> Iterator[Problem]:
    """Why the planner would refuse this workshop."""
    return count_problems(
        len(workshop.dice + workshop.trees), workshop.ready + workshop.used, [len(o.dice) for o in workshop.orders]
    )


def count_problems(dice: int, tiles: Sequence[object], order_sizes: Sequence[int]) -> Iterator[Problem]:
    if dice > MOST_DICE:
        yield problem("plan.dice_count", None, "dice", count=dice, most=MOST_DICE)
    for tile, most in COPIES.items():
        if (count := tiles.count(tile)) > most:
            yield problem("plan.tile_count", None, "ready, used", tile=tile, count=count, most=most)
    if not 1 <= len(order_sizes) <= MOST_ORDERS:
        yield problem("plan.order_count", None, "orders", count=len(order_sizes), most=MOST_ORDERS)
    for number, size in enumerate(order_sizes, 1):
        if not 1 <= size <= MOST_ORDER_DICE:
            yield problem("plan.order_size", None, f"orders[{number}].dice", count=size, most=MOST_ORDER_DICE)
