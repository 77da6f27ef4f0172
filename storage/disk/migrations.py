"""From each stored format to the next, on plain JSON: today's models cannot read the old shapes."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

Document = dict[str, Any]
_EITHER = ("reputation_value", "reputation_space")
_CATEGORIES = {
    **dict.fromkeys(("dice", "blueberries", "materials"), "leftovers"),
    **dict.fromkeys(("completed_orders", "unfinished_orders", *_EITHER), "reputation"),
}


def _to_format_2(document: Document) -> None:
    """Seat numbers become players' ids, and figures become cells of the pad.

    Settings and guests only gained keys, which have defaults.
    """
    games = document.get("games")
    for game in games if isinstance(games, list) else [document]:
        # What is misshapen stays so, for the models to name.
        with suppress(LookupError, TypeError, AttributeError):
            _with_ids(game)


def _with_ids(game: Document) -> None:
    log = game["log"]
    order = [{**player, "id": f"p{seat}"} for seat, player in enumerate(log["setup"]["players"], 1)]

    pad: dict[tuple[str, str], Document] = {}

    def as_cell(change: Document) -> Document:
        player, figure = order[change["seat"]]["id"], change["figure"]
        category = _CATEGORIES.get(figure) or figure
        was = pad.get((player, category), {})
        kept = {name: terms for name, terms in was.items() if not (name in _EITHER and figure in _EITHER)}
        figures = pad[player, category] = {**kept, figure: change["terms"]}
        return {"player": player, "category": category, "figures": figures, "was": was}

    def convert(logged: Document) -> None:
        entry = logged["entry"]
        if entry["kind"] == "move_up":
            was = list(order)
            order.insert(entry["seat"] - 1, order.pop(entry["seat"]))
            logged["entry"] = {"kind": "set_players", "players": list(order), "was": was}
        elif entry["kind"] == "set_figures":
            logged["entry"] = {"kind": "set_cells", "cells": [as_cell(change) for change in entry["changes"]]}
        elif "seat" in entry:
            entry["player"] = order[entry["seat"]]["id"]
            del entry["seat"]

    for logged in log.get("entries", ()):
        convert(logged)
    workshops = game.get("workshops", {})
    game["workshops"] = {each["id"]: workshops[str(at)] for at, each in enumerate(order) if str(at) in workshops}
    for logged in reversed(log.get("undone", ())):  # The order in which they would be redone.
        convert(logged)


# The first leads from format 1.
MIGRATIONS: tuple[Callable[[Document], None], ...] = (_to_format_2,)
