"""Writes the history as a spreadsheet with a row for each seat."""

import csv
import io
from collections.abc import Iterable

from babel.numbers import get_decimal_symbol

from scoring.final.standings import Standing
from scoring.rules.numbers import GAME_NAME
from scoring.statistics.summary import Summary
from storage.formats.plays.columns import WRITTEN, heading
from storage.formats.plays.scores import score_text
from storage.formats.tables.cells import guarded


def write_csv(games: Iterable[Summary], language: str = "en") -> bytes:
    """Where decimals have a comma, spreadsheets expect semicolons. All of them need the byte order mark."""
    point = get_decimal_symbol(language)
    separator = ";" if point == "," else ","
    text = io.StringIO()
    writer = csv.DictWriter(text, WRITTEN, delimiter=separator, extrasaction="ignore")
    writer.writerow({column: heading(column, language) for column in WRITTEN})
    for game in games:
        # A game with no players still gets its row.
        for seat in [_seat_cells(player, point) for player in game.players] or [{}]:
            alone = {"player": "", "winner": seat["player"]} if game.winners_only and len(game.players) == 1 else {}
            writer.writerow(_game_cells(game) | seat | alone)
    return text.getvalue().encode("utf-8-sig")


def _game_cells(game: Summary) -> dict[str, object]:
    return {
        "date": game.date,
        "time": game.time and f"{game.time:%H:%M:%S}",
        "minutes": game.minutes,
        "location": guarded(game.place.strip()),
        "notes": guarded(game.notes.strip()),
        "counted": int(game.counted),
        "game": GAME_NAME,
        "id": game.id,
    }


def _seat_cells(player: Standing, point: str) -> dict[str, object]:
    return {
        **(player.points or {}),
        "player": guarded(player.name),
        "score": score_text(player.total).replace(".", point),
        "place": player.place,
        "winner": int(player.winner),
        "seat": player.seat,
    }
