"""A cell of the score pad in words: its sum, without its player or category."""

from companion.wording.words import Words
from scoring.final.scores import moved_back, value_at
from scoring.play.figures import FIGURES, PadCategory
from scoring.play.state import Figures, State
from scoring.rules.numbers import LEFTOVERS_PER_POINT


def cell_text(category: PadCategory, cell: Figures, state: State, t: Words) -> str:
    if category == "leftovers":
        return _leftovers(cell, t)
    if category == "reputation":
        unfinished = sum(cell.get("unfinished_orders", ()))
        return reputation_sum(cell, state, t) + (t("scoring.with_unfinished", n=unfinished) if unfinished else "")
    terms = cell.get(FIGURES[category][0], ())
    if not terms:
        return t("scoring.nothing") if category == "contracts" else "0"
    return " + ".join(map(str, terms)) + (f" = {sum(terms)}" if terms[1:] else "")


def reputation_sum(cell: Figures, state: State, t: Words) -> str:
    orders, value = sum(cell.get("completed_orders", ())), reputation_value(cell, state)
    product = "?" if value is None else f"{value} = {orders * value}"
    return f"{t('scoring.orders', n=orders)} × {product}"


def reputation_value(cell: Figures, state: State) -> int | None:
    if "reputation_space" in cell:
        space = moved_back(sum(cell["reputation_space"]), sum(cell.get("unfinished_orders", ())))
        return value_at(state.reputation.values, space)
    return sum(cell["reputation_value"]) if "reputation_value" in cell else None


def leftover_range(points: int) -> str:
    return f"{points * LEFTOVERS_PER_POINT}–{(points + 1) * LEFTOVERS_PER_POINT - 1}"


def _leftovers(cell: Figures, t: Words) -> str:
    count = sum(map(sum, cell.values()))
    if "leftover_points" in cell:
        return t("scoring.makes", count=leftover_range(count), n=count)
    return t("scoring.makes", count=count, n=count // LEFTOVERS_PER_POINT)
