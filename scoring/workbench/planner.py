"""Answers the most pressing question first, so that the caller can stop at any time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, groupby

from scoring.problems import refuse_any
from scoring.rules.numbers import MIXED_GLUE_POINTS
from scoring.workbench.answer import Aim, Answer, Doubt, Plan
from scoring.workbench.dice import FACES, price
from scoring.workbench.moves import Move
from scoring.workbench.search import Search, Work
from scoring.workbench.steps import as_plan
from scoring.workbench.waiting import Wait, aged
from scoring.workbench.workshop import MATERIALS, MOST_TOKENS, TOKENS, Workshop, unaskable

_RANKS: dict[Aim, Callable[[Plan], tuple[int, int, int]]] = {
    "fewest_tiles": lambda plan: (plan.tile_uses, plan.materials, -plan.points),
    "fewest_materials": lambda plan: (plan.materials, plan.tile_uses, -plan.points),
    "most_points": lambda plan: (-plan.points, plan.tile_uses, plan.materials),
}


def answers(workshop: Workshop, later: Sequence[Wait] = ()) -> Iterator[Answer]:
    """The best answer so far, after every few milliseconds of work. The last one leaves nothing unproven.

    If it is impossible now, the `later` times are tried in order.
    """
    refuse_any(unaskable(workshop))
    planner = _Planner(workshop)
    for _ in planner.work(later):
        yield planner.answer
    yield planner.answer


def _shortfall(workshop: Workshop) -> dict[str, int]:
    return {material: -spare for material in MATERIALS if (spare := workshop.spare(material)) < 0}


def _possible(workshop: Workshop) -> Work[bool]:
    yield
    return not _shortfall(workshop) and (yield from Search(workshop).fewest_uses()) is not None


class _Planner:
    def __init__(self, workshop: Workshop) -> None:
        self.workshop = workshop
        self.answer = Answer()
        self._found: list[Plan] = []

    def work(self, later: Sequence[Wait]) -> Work[None]:
        if not (short := _shortfall(self.workshop)):
            search = Search(self.workshop)
            if (moves := (yield from search.fewest_uses())) is not None:
                self.answer = Answer(possible=True, unproven=("fewest_materials", "most_points"))
                yield from self._alternatives(search, self._offer(moves))
                return
        self.answer = self.answer.but(possible=False, short=short, unproven=("later", "orders", "tokens", "dice"))
        yield from self._soonest(later)
        yield from self._fillable_orders()
        yield from self._extra_tokens()
        yield from self._extra_dice()

    def _settle(self, question: Doubt) -> None:
        self.answer = self.answer.but(unproven=tuple(other for other in self.answer.unproven if other != question))

    def _offer(self, moves: list[Move]) -> Plan:
        """Keeps the best plan for each aim. Plans that tie on uses, materials and points count as one."""
        self._found.append(as_plan(self.workshop, moves))
        aims: dict[int, list[Aim]] = {}
        for aim, rank in _RANKS.items():
            ranks = [rank(plan) for plan in self._found]
            aims.setdefault(ranks.index(min(ranks)), []).append(aim)
        self.answer = self.answer.but(plans=tuple(self._found[n].but(aims=tuple(won)) for n, won in aims.items()))
        return self._found[-1]

    def _alternatives(self, search: Search, plan: Plan) -> Work[None]:
        yield
        # Only face-up sawing tiles are free, so a longer plan than this cannot be cheaper.
        longest = min(search.means.most_uses, self.workshop.ready.count("saw") + plan.materials - 1)
        yield from self._cheapen(search, plan, range(plan.tile_uses, longest + 1), scoring=0)
        self._settle("fewest_materials")

        scoring = 1
        while scoring <= search.means.ceiling.glue:
            if (moves := (yield from search.fewest_uses(scoring, at_least=plan.tile_uses))) is None:
                break
            plan = self._offer(moves)
            scoring = plan.points // MIXED_GLUE_POINTS
            yield from self._cheapen(search, plan, [plan.tile_uses], scoring)
            scoring += 1
        self._settle("most_points")

    def _cheapen(self, search: Search, plan: Plan, lengths: Iterable[int], scoring: int) -> Work[None]:
        for uses in lengths:
            for kit in search.means.kits(uses):
                fixed_price = search.means.price(kit)
                while fixed_price < plan.materials:
                    blades = min(kit.blades, plan.materials - 1 - fixed_price)
                    if (moves := (yield from search.within(kit._replace(blades=blades, scoring=scoring)))) is None:
                        break
                    plan = self._offer(moves)
            yield

    def _soonest(self, later: Sequence[Wait]) -> Work[None]:
        for wait in later:
            if (yield from _possible(aged(self.workshop, wait))):
                self.answer = self.answer.but(soonest=wait)
                break
        self._settle("later")
        yield

    def _fillable_orders(self) -> Work[None]:
        orders = self.workshop.orders
        for size in range(len(orders) - 1, 0, -1):
            for group in combinations(range(1, len(orders) + 1), size):
                if any(set(group) <= set(larger) for larger in self.answer.fillable):
                    continue
                if (yield from _possible(self.workshop.but(orders=tuple(orders[n - 1] for n in group)))):
                    self.answer = self.answer.but(fillable=(*self.answer.fillable, group))
        self._settle("orders")

    def _extra_tokens(self) -> Work[None]:
        for token in TOKENS:
            more = getattr(self.workshop, token) + 1
            if more <= MOST_TOKENS and (yield from _possible(self.workshop.but(**{token: more}))):
                self.answer = self.answer.but(extra_tokens=(*self.answer.extra_tokens, token))
        self._settle("tokens")

    def _extra_dice(self) -> Work[None]:
        for _, dice in groupby(sorted(FACES, key=price), key=price):
            for die in dice:
                if (yield from _possible(self.workshop.but(dice=(*self.workshop.dice, die)))):
                    self.answer = self.answer.but(extra_dice=(*self.answer.extra_dice, die))
            if self.answer.extra_dice:
                break
        self._settle("dice")
