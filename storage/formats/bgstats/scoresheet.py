"""BG Stats' score sheets: JSON inside a string, with rows that are known only by their labels."""

from contextlib import suppress
from typing import Any

from pydantic import BaseModel

from scoring.problems import Refused
from storage.formats.plays.columns import category_in
from storage.formats.plays.scores import Total, parse_score
from storage.formats.reading import parse_json


class _Row(BaseModel):
    label: str | None = None
    type: str | None = None
    negative: bool | None = None
    scores: dict[str, str | float | None] | None = None


class _Group(BaseModel):
    label: str | None = None
    rows: list[_Row] = []


class _Sheet(BaseModel):
    groups: list[_Group] = []


def inner_json(value: Any) -> dict[str, Any]:
    """An object, or one inside a string. Anything else is empty: a play is worth keeping without it."""
    with suppress(Refused):
        value = parse_json(value) if isinstance(value, str) and value else value
    return value if isinstance(value, dict) else {}


def read_scoresheet(value: Any) -> dict[str, dict[str, Total]]:
    """Points by category for each `scoreUuid`, in lower case, but not for a player with points in an unknown row."""
    points: dict[str, dict[str, Total]] = {}
    unknown = set()
    try:
        for group in _Sheet.model_validate(inner_json(value)).groups:
            for row in (row for row in group.rows if row.type != "ignoredForTotal"):
                category = category_in(row.label or "") or category_in(group.label or "")
                for player, text in (row.scores or {}).items():
                    score = parse_score("" if text is None else str(text))
                    if category and score is not None:
                        sums = points.setdefault(player.lower(), {})
                        sums[category] = sums.get(category, 0) + (-abs(score) if row.negative else score)
                    elif score:
                        unknown.add(player.lower())
    except ValueError:
        return {}
    return {player: sums for player, sums in points.items() if player not in unknown}
