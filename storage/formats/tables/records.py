"""Makes a game of its seats. A cell that cannot be read is left out with a remark, and never costs the game."""

import re
from contextlib import suppress

from scoring.final.scores import CATEGORIES
from scoring.final.standings import Standing
from scoring.problems import Refused, problem
from scoring.rules.names import LONGEST_NAME, name_key, tidy_name
from scoring.rules.numbers import MOST_PLAYERS
from storage.formats.plays.columns import PER_SEAT
from storage.formats.plays.dates import DateOrder, Moment, parse_moment, parse_time
from storage.formats.plays.identity import as_uuid
from storage.formats.plays.play import SHOWN_LENGTH, Play, place_number, small_number
from storage.formats.plays.scores import Total, with_winner
from storage.formats.plays.vocabulary import any_of
from storage.formats.tables.contents import CUPS, NO, YES, figure, names_in
from storage.formats.tables.games import Cells, Seat
from storage.library.records import Record

_HOURS = re.compile(rf"~?(\d{{1,2}}(?:[.,]\d+)?) ?(?:{any_of('hours')})\.? ?(?:(\d\d?) ?(?:m\w*\.?)?)?")
_NO_CUPS = str.maketrans("", "", CUPS)


def record_of(play: Play, seats: list[Seat], order: DateOrder) -> Record:
    """Raises `Refused` where it is not clear who played."""
    first = seats[0]
    if slipped := next((seat for seat in seats if seat.overflows), None):
        raise Refused(problem("exchange.extra_cells", line=slipped.line))
    if len(seats) > MOST_PLAYERS and "id" not in first.cells and not first.game:
        raise Refused(problem("exchange.crowded_day", line=first.line, most=MOST_PLAYERS))
    play.check_seats(len(seats))
    shared = {kind: cell for seat in reversed(seats) for kind, cell in seat.cells.items()}
    ours = bool(as_uuid(shared.get("id", "")))
    winners_only = len(seats) == 1 and "player" not in shared and _named(first) != ""
    if winners_only:
        seats = [first._replace(cells=shared | {"player": name, "winner": "1"}) for name in _winners_alone(first, ours)]
        play.check_seats(len(seats))
    players = seats if any(kind in shared for kind in PER_SEAT) or len(seats) > 1 else []
    winners = _winners(play, players, cups=not ours)
    standings = [_standing(play, seat, at in (winners or ()), cups=not ours) for at, seat in enumerate(players)]
    (date, time), minutes = _moment(play, first.line, shared, order)
    if not (date or any(s.name or s.total is not None for s in standings) or ours):
        raise Refused(problem("exchange.no_players", line=first.line))
    record = play.record(
        (date, time),
        with_winner(standings) if winners is None else standings,
        minutes=minutes,
        place=shared.get("location", ""),
        notes="\n".join(dict.fromkeys(seat.cells["notes"] for seat in seats if "notes" in seat.cells)),
        counted=shared.get("counted", "").lower() not in NO,
    )
    return record.but(winners_only=True) if winners_only else record


def _moment(play: Play, line: int, cells: Cells, order: DateOrder) -> tuple[Moment, int | None]:
    """With the duration, which a column of times can hold too."""
    date = time = None
    minutes, clock = _minutes(cells.get("minutes", "")), cells.get("time", "")
    try:
        date, time = parse_moment(cells.get("date", ""), order)
    except ValueError:
        play.remarks.append(problem("exchange.bad_date", line=line, value=cells["date"][:SHOWN_LENGTH]))
    try:
        time = parse_time(clock) or time
    except ValueError:
        if (lasted := _minutes(clock)) is None:
            play.remarks.append(problem("exchange.bad_date", line=line, value=clock[:SHOWN_LENGTH]))
        minutes = minutes or lasted
    if minutes is None and cells.get("minutes", "0") not in NO:
        play.remarks.append(problem("exchange.bad_cell", line=line, value=cells["minutes"][:SHOWN_LENGTH]))
    return (date, time), minutes


def _minutes(cell: str) -> int | None:
    if clock := re.fullmatch(r"(\d{1,2}):(\d\d)(:\d\d)?", cell):
        return 60 * int(clock[1]) + int(clock[2])
    if hours := _HOURS.fullmatch(cell[:SHOWN_LENGTH].lower()):
        return round(60 * float(hours[1].replace(",", "."))) + int(hours[2] or 0)
    return small_number(cell.removesuffix("m").removesuffix("'"))


def _standing(play: Play, seat: Seat, winner: bool, *, cups: bool) -> Standing:
    points = {category: _figure(play, seat, category) for category in CATEGORIES if category in seat.cells}
    name = seat.cells.get("player", "")
    return play.seat(
        name.translate(_NO_CUPS) if cups else name,
        _figure(play, seat, "score"),
        winner=winner,
        place=place_number(seat.cells.get("place", "")),
        seat=small_number(seat.cells.get("seat", "")),
        points={category: value for category, value in points.items() if value is not None},
    )


def _figure(play: Play, seat: Seat, role: str) -> Total | None:
    cell = seat.cells.get(role, "")
    with suppress(ValueError):
        return figure(cell)
    player, field = tidy_name(seat.cells.get("player", "")[:LONGEST_NAME]) or None, role if role in CATEGORIES else None
    if cell.translate(_NO_CUPS):
        play.remarks.append(problem("exchange.bad_score", player, field, line=seat.line, value=cell[:SHOWN_LENGTH]))
    return None


def _named(seat: Seat) -> str:
    """The winner's column holds yes and no, or a name."""
    said = seat.cells.get("winner", "")[:400]
    return "" if said.lower() in YES | NO else said


def _winners_alone(seat: Seat, ours: bool) -> list[str]:
    return [_named(seat)] if ours else names_in(_named(seat))


def _winners(play: Play, seats: list[Seat], *, cups: bool) -> set[int] | None:
    """Their places in the list; None where the file does not say."""
    if not any("winner" in seat.cells for seat in seats):
        texts = (seat.cells.get("player", "") + seat.cells.get("score", "") for seat in seats)
        return {at for at, text in enumerate(texts) if cups and text != text.translate(_NO_CUPS)} or None
    winners = {at for at, seat in enumerate(seats) if seat.cells.get("winner", "").lower() in YES}
    keys, cells = [seat.key for seat in seats], {(seat.line, seat.cells.get("winner", "")) for seat in seats}
    if len(winners) > 1 and len(cells) == 1:  # One cell for the whole game: `T` is Tom before it is "tak".
        initial = name_key(cells.pop()[1])
        return {at for at, key in enumerate(keys) if key.startswith(initial)} or winners
    for said, line in {name_key(_named(seat)): seat.line for seat in seats if _named(seat)}.items():
        if said in keys:
            winners.add(keys.index(said))
            continue
        for name in names_in(said):
            meant = [at for at, key in enumerate(keys) if key == name]
            meant = meant or [at for at, key in enumerate(keys) if key.startswith(name.rstrip("."))]
            if len(meant) == 1:
                winners.add(meant[0])
            else:
                play.remarks.append(problem("exchange.bad_winner", line=line, value=name[:SHOWN_LENGTH]))
    return winners
