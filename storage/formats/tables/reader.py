"""Reads a spreadsheet with a row for each seat, or a row for each game.

A game with a cell that cannot be read is skipped whole, so that the mended file adds it once.
"""

import re
from collections.abc import Callable
from typing import TypeVar

from scoring.final.scores import CATEGORIES
from scoring.final.standings import Standing
from scoring.problems import Refused, problem
from scoring.rules.names import LONGEST_NAME, name_key, tidy_name
from scoring.rules.numbers import MOST_PLAYERS
from storage.formats.plays.columns import PER_SEAT, plain, plainly
from storage.formats.plays.dates import DateOrder, date_order, parse_moment, parse_time
from storage.formats.plays.found import Found, check_count, is_woodcraft
from storage.formats.plays.identity import ContentIds, as_uuid
from storage.formats.plays.play import SHOWN_LENGTH, Play, small_number
from storage.formats.plays.scores import parse_score, with_winner
from storage.formats.plays.vocabulary import any_of, said
from storage.formats.tables.games import Seat, games_of
from storage.formats.tables.table import read_table
from storage.library.records import Record

_YES = {"1", "1.0", "1,0", "x", "*", "+", "✓", "✔", *said("yes")}
_NO = {"0", "0.0", "0,0", "-", *said("no")}
_SUMMARIES = plainly("summary")
_BETWEEN_WINNERS = f"[,;&/+]| (?:{any_of('joining')}) "
_Value = TypeVar("_Value")


def read_csv(text: str, order: DateOrder | None = None) -> Found:
    """`order` is used only where the file's own dates leave it open."""
    columns, rows = read_table(text)
    order = date_order(dict.fromkeys(row.cells.get(("date", 0), "") for row in rows), order)
    groups = games_of(columns, [row for row in rows if not _is_summary(list(row.cells.values()))])
    found, content_ids = Found("csv"), ContentIds()
    ours = [group for group in groups if is_woodcraft(group.seats[0].cells.get("game", "woodcraft"))]
    found.other_games = len(groups) - len(ours)
    check_count(len(ours))
    for seats, guessed in ours:
        play = Play(seats[0].cells.get("date", f"#{seats[0].line}")[:SHOWN_LENGTH])
        try:
            record = _record(play, seats, order)
        except Refused as refused:
            found.skipped.append(refused.problems[0])
            continue
        own = as_uuid(seats[0].cells.get("id", ""))
        found.games.append(record.but(id=own) if own else content_ids.named(record))
        found.remarks += play.remarks
        if guessed:
            found.remarks.append(problem("exchange.guessed_games", line=seats[0].line))
    return found


def _is_summary(cells: list[str]) -> bool:
    """A line of totals or averages under the table: a label, and then figures only."""
    return plain(cells[0]) in _SUMMARIES and not any(re.search(r"[^\W\d]|\d[-./]\d+[-./]", cell) for cell in cells[1:])


def _record(play: Play, seats: list[Seat], order: DateOrder) -> Record:
    first = seats[0]
    if slipped := next((seat for seat in seats if seat.overflows), None):
        raise Refused(problem("exchange.extra_cells", line=slipped.line))
    if len(seats) > MOST_PLAYERS and "id" not in first.cells and seats[-1].line != first.line:
        raise Refused(problem("exchange.crowded_day", line=first.line, most=MOST_PLAYERS))
    play.check_seats(len(seats))
    shared = {kind: cell for seat in reversed(seats) for kind, cell in seat.cells.items()}
    date, time = _read(first, "date", lambda cell: parse_moment(cell, order))
    players = seats if any(kind in shared for kind in PER_SEAT) or len(seats) > 1 else []
    standings = [_standing(play, seat, seats) for seat in players]
    if not (date or any(s.name or s.total is not None for s in standings) or as_uuid(shared.get("id", ""))):
        raise Refused(problem("exchange.no_players", line=first.line))
    minutes, clock = shared.get("minutes", ""), shared.get("time", "")
    if small_number(clock):  # "Time" can also be how long it took.
        minutes = minutes or clock
    elif clock:
        time = _read(first._replace(cells=shared), "time", parse_time)
    return play.record(
        (date, time),
        standings if "winner" in shared else with_winner(standings),
        minutes=_minutes(minutes),
        place=shared.get("location", ""),
        notes="\n".join(dict.fromkeys(seat.cells["notes"] for seat in seats if "notes" in seat.cells)),
        counted=shared.get("counted", "").lower() not in _NO,
    )


def _standing(play: Play, seat: Seat, table: list[Seat]) -> Standing:
    points = {category: _read(seat, category, parse_score) for category in CATEGORIES if category in seat.cells}
    return play.seat(
        seat.cells.get("player", ""),
        _read(seat, "score", parse_score),
        winner=_won(seat, table),
        place=small_number(seat.cells.get("place", "")),
        seat=small_number(seat.cells.get("seat", "")),
        points={category: value for category, value in points.items() if value is not None},
    )


def _won(seat: Seat, table: list[Seat]) -> bool:
    """The column holds yes and no, or the winner's name on any of the game's rows."""
    own = name_key(seat.cells.get("winner", ""))
    if own in _YES or own in _NO:
        return own in _YES
    named = own or next((key for other in table if (key := name_key(other.cells.get("winner", "")))), "")
    if not named or named in _YES or named in _NO:
        return False
    everyone = {other.key for other in table}
    winners = {named} if named in everyone else {name.strip() for name in re.split(_BETWEEN_WINNERS, named)}
    if not winners <= everyone:
        raise Refused(problem("exchange.bad_winner", line=seat.line, value=named[:SHOWN_LENGTH]))
    return seat.key in winners


def _minutes(cell: str) -> int | None:
    hours = re.fullmatch(r"(\d{1,2}):(\d\d)(:\d\d)?", cell)
    return 60 * int(hours[1]) + int(hours[2]) if hours else small_number(cell)


def _read(seat: Seat, column: str, parse: Callable[[str], _Value]) -> _Value:
    cell = seat.cells.get(column, "")
    try:
        return parse(cell)
    except ValueError:
        line, value = seat.line, cell[:SHOWN_LENGTH]
        if column in ("date", "time"):
            raise Refused(problem("exchange.bad_date", line=line, value=value)) from None
        player = tidy_name(seat.cells.get("player", "")[:LONGEST_NAME]) or None
        field = column if column in CATEGORIES else None
        raise Refused(problem("exchange.bad_score", player, field, line=line, value=value)) from None
