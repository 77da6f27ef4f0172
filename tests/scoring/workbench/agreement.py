"""Holds a whole answer against exhaustive search."""

from itertools import combinations

from companion.cli.plan import answer_json
from scoring.workbench.planner import answers
from scoring.workbench.workshop import Workshop
from tests.scoring.workbench.exhaustive import fewest_tile_uses, outcomes
from tests.scoring.workbench.replay import TOKENS, replay


def answered(workshop):
    """The finished answer as the command prints it, with every plan replayed."""
    *_, last = answers(Workshop.model_validate(workshop))
    answer = answer_json(last)
    assert not answer["unproven"]
    for plan in answer["plans"]:
        replay(workshop, plan)
    return answer


def check_plans(workshop, answer, most_positions=None):
    ways = set(outcomes(workshop, most_positions))
    assert answer["possible"] == bool(ways)
    if not ways:
        return
    found = {aim: (p["tile_uses"], p["materials"], p["points"]) for p in answer["plans"] for aim in p["aims"]}
    assert "fewest_tiles" in answer["plans"][0]["aims"]
    assert len(set(found.values())) == len(answer["plans"])
    assert found["fewest_tiles"][:2] == min(ways)[:2]
    assert found["fewest_materials"][:2] == min(ways, key=lambda way: (way[1], way[0]))[:2]
    assert found["most_points"] == min(ways, key=lambda way: (-way[2], way[0], way[1]))


def check_advice(workshop, answer, most_positions=None):
    def possible(**changes):
        return fewest_tile_uses(workshop | changes, most_positions) is not None

    orders = workshop["orders"]
    groups = [
        group
        for size in range(1, len(orders))
        for group in combinations(range(1, len(orders) + 1), size)
        if possible(orders=[orders[n - 1] for n in group])
    ]
    assert set(answer["fillable"]) == {g for g in groups if not any(set(g) < set(other) for other in groups)}
    assert list(answer["extra_tokens"]) == [t for t in TOKENS if possible(**{t: workshop.get(t, 0) + 1})]
    prices = {f"{colour}{pips}": pips + extra for extra, colour in enumerate("gyb") for pips in range(1, 7)}
    enough = {die: price for die, price in prices.items() if possible(dice=[*workshop["dice"], die])}
    cheapest = {die: price for die, price in enough.items() if price == min(enough.values())}
    assert {extra["die"]: extra["blueberries"] for extra in answer["extra_dice"]} == cheapest
