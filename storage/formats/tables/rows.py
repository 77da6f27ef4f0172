"""The layouts that run down the sheet: a row for each seat or each game, under one header or in blocks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from scoring.problems import Problem, problem
from scoring.rules.names import name_key
from storage.formats.plays.account import Choices, Column, Reading, Role, Unclear, letter
from storage.formats.plays.columns import PER_SEAT, column_of, plain
from storage.formats.tables.contents import Contents, date_in, kind_of, names_in
from storage.formats.tables.games import Cells, Seat
from storage.formats.tables.grid import LATEST_HEADER, Grid, Line
from storage.formats.tables.roles import Roles, name_in
from storage.formats.tables.sums import without_sums

_SAMPLE = 300


def read_rows(grid: Grid, choices: Choices, reading: Reading, remarks: list[Problem]) -> list[Seat]:
    header = _header(grid)
    body, dates = _body(grid, header, reading)
    body = without_sums(body, reading.ignored_lines)
    headings = header.cells if header else []
    width = len(headings) or max((len(line.cells) for line in body[:_SAMPLE]), default=0)
    sample = body[: _SAMPLE // 2] + body[_SAMPLE // 2 :: len(body) // _SAMPLE + 1]
    columns = [Contents.of(header.at(at) if header else "", [line.at(at) for line in sample]) for at in range(width)]
    for at, column in enumerate(columns):
        if column.kind == "blank":  # A player who came for a few games only may be missing from the sample.
            late = [cell for line in body[_SAMPLE // 2 :] if (cell := line.at(at))][: len(sample)]
            columns[at] = Contents.of(column.heading, [*late, *[""] * (len(sample) - len(late))])
    found = Roles(columns, given_roles([column.heading for column in columns], choices, reading), choices.layout)
    roles: list[Role] = [role or "ignored" for role in found.of]
    shown = (at for at, column in enumerate(columns) if column.heading or column.values)
    reading.columns = [Column(letter(at), columns[at].heading, roles[at]) for at in shown]
    by_game = "players" in roles or roles.count("player") != 1
    reading.layout = "names" if "own" in roles else "games" if by_game else "seats"
    _check(roles, reading, sure=bool(header or dates or choices.layout or choices.roles))
    if found.doubtful is not None:
        remarks.append(problem("exchange.guessed_score", column=letter(found.doubtful)))

    numbers, seats = _seat_numbers(roles, columns), list[Seat]()
    for line in body:
        shared, own = _cells(line, roles, numbers, headings, reading)
        if not (shared or own):
            reading.ignored_lines.append(line.number)
            continue
        shared = ({"date": dates[line.number]} if line.number in dates else {}) | shared
        shared |= {} if found.winning is None else {"winner": line.at(found.winning)}
        overflows = bool(header) and any(line.cells[width:])
        for cells in own or [{}]:
            seats.append(Seat(line.number, shared | cells, overflows, line.after_gap, line.number * by_game))
    return seats


def given_roles(headings: Sequence[str], choices: Choices, reading: Reading) -> dict[int, Role]:
    """A letter goes before a heading that is spelt like one."""
    places = {plain(text): at for at, text in reversed(list(enumerate(headings)))}
    places |= {letter(at).lower(): at for at in range(len(headings))}
    if unknown := [name for name in choices.roles if plain(name) not in places]:
        raise Unclear(reading, problem("exchange.no_column", column=unknown[0]))
    return {places[plain(name)]: role for name, role in choices.roles.items()}


def _header(grid: Grid) -> Line | None:
    """The line with known headings, or else the last line of words before the first with a figure or a date."""
    last = None
    for line in grid[:LATEST_HEADER]:
        known = {hint[0] for cell in line.filled if (hint := column_of(cell))}
        if "player" in known and known & {"score", "date", "score_track"}:
            return line
    for line in grid[:LATEST_HEADER]:
        if len(line.filled) > 1 and not _gives_units(line):
            has_data = any(kind_of(cell) in ("date", "figure") for cell in line.cells)
            if has_data and (last or len(line.filled) > 2):
                return last
            last = None if has_data else line
    return None


def _body(grid: Grid, header: Line | None, reading: Reading) -> tuple[Grid, dict[int, str]]:
    """With the date that a line has from the top of its block."""
    body, dates, date, gap = Grid(), dict[int, str](), "", False
    dated = header and any((column_of(cell) or ("",))[0] == "date" for cell in header.cells)
    begins_with_names = header and column_of(header.cells[0]) == ("player", 0)
    for line in grid:
        in_body = header is None or line.number > header.number
        alone = len(line.filled) == 1 or (begins_with_names and kind_of(line.cells[0]) == "date")
        if alone and not (dated and in_body) and (own_date := date_in(line.filled[0])):
            date, gap = own_date, True
        elif header and _repeats(line, header):
            gap = True
        elif not in_body or _gives_units(line):
            reading.ignored_lines.append(line.number)
        else:
            body.append(line._replace(after_gap=True) if gap else line)
            dates |= {line.number: date} if date and not dated else {}
            gap = False
    return body, dates


def _repeats(line: Line, header: Line) -> bool:
    """Typed again above each block, and perhaps not to the letter."""
    first = line.filled[0]
    again = first == header.filled[0] or column_of(first) == (column_of(header.filled[0]) or ())
    return line.filled == header.filled or (again and set(map(kind_of, line.filled)) == {"text"})


def _gives_units(line: Line) -> bool:
    return all(cell[0] + cell[-1] in ("()", "[]") or kind_of(cell) == "blank" for cell in line.filled)


def _check(roles: list[Role], reading: Reading, *, sure: bool) -> None:
    """With no header, only a date, a name and a score together make a table."""
    named, scored = {"player", "players", "winner"} & {*roles}, {"score", "score_track"} & {*roles}
    dated = "date" in roles
    if not ("own" in roles or bool(named) + bool(scored) + dated >= (2 if sure else 3) or len(named) > 1):
        raise Unclear(reading, problem("exchange.no_header"))
    if roles.count("score") > max(1, roles.count("player")):
        first, second, *_ = (column.heading or column.letter for column in reading.columns if column.role == "score")
        raise Unclear(reading, problem("exchange.column_twice", first=first, second=second))


def _seat_numbers(roles: list[Role], columns: Sequence[Contents]) -> list[int]:
    """Whose each column is: by the number in its heading, or by where it stands. 0 is the whole row's."""
    seats, counts = roles.count("player"), Counter(roles)
    said = [hint[1] if (hint := column_of(column.heading)) else 0 for column in columns]
    players = [number for role, number in zip(roles, said, strict=True) if role == "player"]
    numbered = all(players) and len(set(players)) == seats
    seen, numbers = Counter[Role](), []
    for at, role in enumerate(roles):
        seen[role] += 1
        if role == "own":
            numbers.append(seats + seen[role])
        elif role not in PER_SEAT or seats < 2 or (counts[role] == 1 and not said[at] and role != "score"):
            numbers.append(0)
        elif numbered and said[at]:
            numbers.append(said[at])
        else:
            nth = seen[role] if counts[role] == seats else max(1, seen["player"])
            numbers.append(players[nth - 1] if numbered else nth)
    return numbers


def _cells(
    line: Line, roles: list[Role], numbers: list[int], headings: list[str], reading: Reading
) -> tuple[Cells, list[Cells]]:
    """The row's own, and those of each of its seats."""
    seats: dict[int, Cells] = {}
    for at, (role, number, cell) in enumerate(zip(roles, numbers, line.cells, strict=False)):
        if cell and role != "ignored":
            if "\n" in cell and role not in ("notes", "location", "players"):
                raise Unclear(reading, problem("exchange.open_quote", line=line.number))
            own = (
                {"player": name_in(headings[at]) if headings else "", "score": cell} if role == "own" else {role: cell}
            )
            seats[number] = own | seats.get(number, {})
    shared = seats.pop(0, {})
    taken = [cells for _, cells in sorted(seats.items()) if _is_taken(cells, named="own" in roles)]
    return shared, [*taken, *_listed(shared)]


def _is_taken(cells: Cells, *, named: bool) -> bool:
    score = cells.get("score", "-")
    has_score = score.lower() not in ("0", "x") and kind_of(score) != "blank"
    return has_score or (not named and cells.get("player", "-") != "-")


def _listed(shared: Cells) -> Iterator[Cells]:
    """`Ola, Jan` or `Ola 101, Jan (95)`. A score beside them lists theirs, as in `101:95`, or is the winner's."""
    entries = names_in(shared.pop("players", ""))
    score = shared.pop("score", "") if len(entries) > 1 else ""
    scores = re.split(r"(?<=\d)\s*[-–,;:/|]\s*", score)
    for at, entry in enumerate(entries):
        name, _, last = re.sub(r"[(:\s]", " ", entry).rstrip(")").rpartition(" ")
        if name and kind_of(last) == "figure":
            yield {"player": name.strip(" -"), "score": last}
        elif len(scores) == len(entries) > 1:
            yield {"player": entry, "score": scores[at]}
        else:
            yield {"player": entry} | (
                {"score": score} if name_key(entry) == name_key(shared.get("winner", "")) else {}
            )
