"""Turns pydantic's complaints about a file into named problems."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from scoring.model import Model
from scoring.problems import Problem, Refused, problem

MOST_ERRORS = 1000
_SHOWN_LENGTH = 40


def validated(model: type[Model], data: Any) -> Model:
    """The data as this model, or `Refused` naming every field that does not fit."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        keys = known_keys(model)
        raise Refused(*(shape_problem(detail, None, detail["loc"], keys) for detail in details(error))) from None


def details(error: ValidationError) -> list[ErrorDetails]:
    """Spelling out a flood of them would take far more memory than the file did."""
    if error.error_count() > MOST_ERRORS:
        raise Refused(problem("file.all_wrong", n=error.error_count())) from None
    return error.errors()


def known_keys(model: type[BaseModel]) -> set[str]:
    """The keys of a model and of those inside it."""
    schema = model.model_json_schema()
    return {key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", {})}


def shape_problem(detail: ErrorDetails, player: str | None, path: Iterable[int | str], keys: set[str]) -> Problem:
    field = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in path).lstrip(".") or None
    kind, context = detail["type"], detail.get("ctx", {})
    value = str(detail["input"])[:_SHOWN_LENGTH]
    if kind in ("missing", "missing_argument"):
        return problem("file.missing", player, field)
    if kind in ("extra_forbidden", "unexpected_keyword_argument"):
        if close := get_close_matches(str(detail["loc"][-1]).lower(), sorted(keys), n=1):
            return problem("file.misspelt_key", player, field, meant=close[0])
        return problem("file.unknown_key", player, field)
    if kind == "greater_than_equal":
        if context["ge"] == 0:
            return problem("file.negative", player, field, value=value)
        return problem("file.too_small", player, field, value=value, least=context["ge"])
    if kind == "less_than_equal":
        return problem("file.too_high", player, field, value=value, most=context["le"])
    if kind in ("too_long", "string_too_long"):
        return problem("file.too_long", player, field, most=context["max_length"])
    if kind.startswith("int_") or kind == "finite_number":
        return problem("file.not_whole", player, field, value=value)
    if kind in ("tuple_type", "list_type"):
        return problem("file.not_a_list", player, field, value=value)
    if kind in ("model_type", "dict_type", "arguments_type", "named_tuple_type"):
        return problem("file.not_an_object", player, field, value=value)
    if kind == "string_type":
        return problem("file.not_a_string", player, field, value=value)
    return problem("file.bad_value", player, field, value=value)
