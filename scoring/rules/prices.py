"""What the main actions cost, in blueberries."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scoring.model import Frozen
from scoring.problems import Problem, Refused, problem, refuse_any
from scoring.rules.numbers import HIGHEST_PIPS

SURCHARGE = {"g": 0, "y": 1, "b": 2}
MOST_LUMBER = 2
SALE_PER_PIP = 2
SAWING_DISCOUNT = 2
MOST_PURCHASES = 2
# Pieces bought: their price.
PACKS = {"glue": {2: 1, 3: 3}, "scrapwood": {2: 1, 3: 3}, "blades": {2: 2}}
ORDERS = {1: 0, 2: 3}
# In the order in which they must be bought.
IMPROVEMENTS = {"sawing": (3, 4), "splicing": (2, 3), "gluing": (4,), "pot": (4, 5)}
ONE_SOURCE = frozenset({"sawing", "splicing", "pot", "discount"})

Face = tuple[str, int]  # Its colour's letter and its pips.


class Part(Frozen):
    """One term of a price. A gain is a negative cost.

    `item` is `bought` or `sold` (with the die's `colour`, and its pips as `amount`), `discount`,
    a material (with its pieces as `amount`) or an improvement (with 1 as `amount` for the first of its kind).
    """

    item: str
    cost: int
    amount: int = 1
    colour: str | None = None


class Price(Frozen):
    parts: tuple[Part, ...]

    @property
    def cost(self) -> int:
        """Blueberries to pay; below zero, to take."""
        return sum(part.cost for part in self.parts)

    @property
    def one_source(self) -> bool:
        """Whether the player should check it against the board."""
        return any(part.item in ONE_SOURCE for part in self.parts)


def lumber(dice: Sequence[Face], *, discount: bool = False) -> Price:
    """Dice from the lumber yard. `discount`: the player has bought a sawing tile."""
    problems = list(_not_dice(dice))
    if not 1 <= len(dice) <= MOST_LUMBER:
        problems.append(problem("prices.lumber_count", most=MOST_LUMBER))
    refuse_any(problems)
    discounts = (Part(item="discount", cost=-SAWING_DISCOUNT) for _, pips in dice if discount and pips == HIGHEST_PIPS)
    return Price(parts=(*map(_bought, dice), *discounts))


def exchange(sold: Sequence[Face] = (), bought: Sequence[Face] = (), *, discount: bool = False) -> Price:
    """A sale, a purchase from the supply, or both."""
    refuse_any([*_not_dice([*sold, *bought]), *_exchange_problems(sold, bought)])
    parts = [Part(item="sold", colour=c, amount=pips, cost=-(SALE_PER_PIP * pips + SURCHARGE[c])) for c, pips in sold]
    parts += map(_bought, bought)
    if bought and discount:
        parts.append(Part(item="discount", cost=-SAWING_DISCOUNT))
    return Price(parts=tuple(parts))


def materials(purchases: Sequence[tuple[str, int]]) -> Price:
    """Each purchase is a kind and a number of pieces."""
    refuse_any(_material_problems(purchases))
    return Price(parts=tuple(Part(item=kind, amount=n, cost=PACKS[kind][n]) for kind, n in purchases))


def improvement(kind: str, already_bought: int = 0) -> Price:
    """The next item of a kind. Tiles that were placed at setup do not count as bought."""
    if kind not in IMPROVEMENTS:
        raise Refused(problem("prices.no_such_improvement", kind=kind))
    costs = IMPROVEMENTS[kind]
    if already_bought not in range(len(costs)):
        raise Refused(problem("prices.none_left", most=len(costs)))
    return Price(parts=(Part(item=kind, amount=already_bought + 1, cost=costs[already_bought]),))


def _bought(die: Face) -> Part:
    colour, pips = die
    return Part(item="bought", colour=colour, amount=pips, cost=pips + SURCHARGE[colour])


def _not_dice(dice: Sequence[Face]) -> Iterator[Problem]:
    for colour, pips in dict.fromkeys(dice):
        if colour not in SURCHARGE:
            yield problem("prices.colour", colour=colour)
        if not 1 <= pips <= HIGHEST_PIPS:
            yield problem("prices.pips", value=pips, most=HIGHEST_PIPS)


def _exchange_problems(sold: Sequence[Face], bought: Sequence[Face]) -> Iterator[Problem]:
    if not sold and not bought:
        yield problem("prices.empty_exchange")
    if len(sold) > 1:
        yield problem("prices.sell_one")
    if len(bought) > 1:
        yield problem("prices.buy_one")
    if any(pips != HIGHEST_PIPS for _, pips in bought):
        yield problem("prices.only_highest", pips=HIGHEST_PIPS)
    if {colour for colour, _ in sold} & {colour for colour, _ in bought}:
        yield problem("prices.same_colour")


def _material_problems(purchases: Sequence[tuple[str, int]]) -> Iterator[Problem]:
    if not 1 <= len(purchases) <= MOST_PURCHASES:
        yield problem("prices.purchase_count", most=MOST_PURCHASES)
    if any(times > 1 for times in Counter(kind for kind, _ in purchases).values()):
        yield problem("prices.same_material")
    for kind, pieces in dict.fromkeys(purchases):
        if kind not in PACKS:
            yield problem("prices.no_such_material", kind=kind)
        elif pieces not in PACKS[kind]:
            yield problem("prices.no_such_pack", value=pieces, packs="/".join(map(str, PACKS[kind])))
