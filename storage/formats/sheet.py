"""Reads a score sheet, and reports its faults of shape and of rule together."""

from typing import Any

from pydantic import ValidationError

from scoring.final.checks import impossible
from scoring.final.sheet import PlayerSheet, Sheet
from scoring.problems import Problem, Refused, problem
from scoring.rules.names import tidy_name
from scoring.rules.numbers import MOST_PLAYERS
from storage.formats.encodings import decode
from storage.formats.reading import MEGABYTE, parse_json
from storage.formats.shapes import details, known_keys, shape_problem

LARGEST_SHEET = MEGABYTE


def read_sheet(data: bytes) -> Sheet:
    raw = parse_json(decode(data).text)
    players = raw.get("players") if isinstance(raw, dict) else None
    players = players if isinstance(players, list) else []
    if len(players) > MOST_PLAYERS:
        raise Refused(problem("sheet.player_count", None, "players", n=len(players), most=MOST_PLAYERS))
    if players:
        raw["players"] = players = [_without_nulls(player) for player in players]
    try:
        return Sheet.model_validate(raw)
    except ValidationError as error:
        keys = known_keys(Sheet)
        names = [_name(player, seat) for seat, player in enumerate(players, 1)]
        found: list[Problem] = []
        unreadable: dict[int, set[int | str]] = {}
        for detail in details(error):
            match detail["loc"]:
                case ("players", int(seat), *path):
                    found.append(shape_problem(detail, names[seat], path, keys))
                    unreadable.setdefault(seat, set()).update(path[:1])
                case path:
                    found.append(shape_problem(detail, None, path, keys))
        raise Refused(*found, *_rule_problems(players, names, unreadable)) from None


def _without_nulls(player: Any) -> Any:
    """A null is a figure left out. A misspelt key stays, so that it is named."""
    if not isinstance(player, dict):
        return player
    return {key: value for key, value in player.items() if value is not None or key not in PlayerSheet.model_fields}


def _name(player: Any, seat: int) -> str:
    name = player.get("name") if isinstance(player, dict) else None
    return (tidy_name(name) if isinstance(name, str) else "") or f"#{seat}"


def _rule_problems(players: list[Any], names: list[str], unreadable: dict[int, set[int | str]]) -> list[Problem]:
    """The rules broken by the figures that could be read."""
    sheets = []
    for seat, player in enumerate(players):
        figures = player if isinstance(player, dict) else {}
        readable = {key: value for key, value in figures.items() if key not in unreadable.get(seat, ())}
        # Stand-ins that break no rule, so that one fault is not reported as two.
        stand_ins = {"score_track": 0, "completed_orders": len(readable.get("contracts", ()))}
        sheets.append(PlayerSheet.model_validate({**stand_ins, **readable, "name": names[seat]}))
    found = impossible(Sheet(players=tuple(sheets))) if sheets else ()
    return [p for p in found if p.field not in ("reputation_value", "reputation_space")]
