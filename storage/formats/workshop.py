"""Reads a workshop, and reports its faults of shape and of rule together."""

from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from scoring.problems import Problem, Refused, problem, refuse_any
from scoring.workbench.workshop import TILES, Order, Workshop, as_typed, count_problems, unaskable
from storage.formats.encodings import decode
from storage.formats.reading import MEGABYTE, parse_json
from storage.formats.shapes import details, known_keys, shape_problem

LARGEST_WORKSHOP = MEGABYTE
LONGEST_LIST = 100
_SHOWN_LENGTH = 40


def read_workshop(data: bytes) -> Workshop:
    raw = _tidied(parse_json(decode(data).text), Workshop, "")
    if isinstance(raw, dict) and isinstance(raw.get("orders"), list):
        raw["orders"] = [_tidied(order, Order, f"orders[{n}].") for n, order in enumerate(raw["orders"], 1)]
    try:
        workshop = Workshop.model_validate(raw)
    except ValidationError as error:
        keys = known_keys(Workshop)
        raise Refused(*(_shape_problem(detail, keys) for detail in details(error)), *_rule_problems(raw)) from None
    refuse_any(unaskable(workshop))
    return workshop


def _tidied(raw: Any, model: type[Workshop | Order], path: str) -> Any:
    """A null is a figure left out. A misspelt key stays, so that it is named."""
    if not isinstance(raw, dict):
        return raw
    if len(raw) > LONGEST_LIST:
        raise Refused(problem("file.too_long", None, path.rstrip(".") or None, most=LONGEST_LIST))
    refuse_any(
        problem("file.too_long", None, path + key, most=LONGEST_LIST)
        for key in raw
        if len(_list(raw, key)) > LONGEST_LIST
    )
    return {key: value for key, value in raw.items() if value is not None or key not in model.model_fields}


def _list(raw: Any, key: str) -> list[Any]:
    value = raw.get(key) if isinstance(raw, dict) else None
    return value if isinstance(value, list) else []


def _shape_problem(detail: ErrorDetails, keys: set[str]) -> Problem:
    found = shape_problem(detail, None, detail["loc"], keys)
    value = str(detail["input"])[:_SHOWN_LENGTH]
    match detail["loc"]:
        case ("dice" | "trees", int()):
            return problem("plan.not_a_die", None, found.field, value=value)
        case ("orders", int(), "dice", int()):
            return problem("plan.not_an_order_die", None, found.field, value=value)
        case ("ready" | "used", int()):
            return problem("plan.not_a_tile", None, found.field, value=value, tiles=", ".join(TILES))
    return found


def _rule_problems(raw: Any) -> list[Problem]:
    """The rules broken by the lists that could be read."""
    if not isinstance(raw, dict):
        return []
    # An empty list may be the misspelt or misshapen one that is already reported; 1 breaks no rule.
    sizes = [len(_list(order, "dice")) or int(not _lacks_dice(order)) for order in _list(raw, "orders")]
    if not sizes and raw.get("orders") != [] and ("orders" in raw or raw.keys() - Workshop.model_fields.keys()):
        sizes = [1]
    tiles = [as_typed(tile) for tile in _list(raw, "ready") + _list(raw, "used")]
    return list(count_problems(len(_list(raw, "dice") + _list(raw, "trees")), tiles, sizes))


def _lacks_dice(order: Any) -> bool:
    return isinstance(order, dict) and order.get("dice", []) == [] and order.keys() <= Order.model_fields.keys()
