"""The layouts that run across the sheet: a column for each game, or a score pad with a column for each player."""

from scoring.final.scores import CATEGORIES
from storage.formats.plays.account import Choices, Column, Reading, Role, letter
from storage.formats.plays.columns import PER_SEAT, category_in, column_of, plain
from storage.formats.tables.contents import GAME_NUMBER, date_in, figure, kind_of
from storage.formats.tables.games import Cells, Seat
from storage.formats.tables.grid import LATEST_HEADER, Grid, Line
from storage.formats.tables.rows import given_roles
from storage.formats.tables.sums import SUMS, without_sums


def games_header(grid: Grid) -> Line | None:
    """A line of dates or numbered games, with scores under them."""
    for number, line in enumerate(grid[:LATEST_HEADER]):
        below = next((each for each in grid[number + 1 : number + 7] if not _is_label(each.cells[0])), line)
        games = [at for at, cell in enumerate(line.cells) if at and _names_a_game(cell)]
        if (
            games
            and "figure" not in map(kind_of, line.cells)
            and any(kind_of(below.at(at)) == "figure" for at in games)
        ):
            return line if kind_of(line.cells[0]) != "date" and kind_of(below.filled[0]) == "text" else None
    return None


def read_across(grid: Grid, choices: Choices, reading: Reading) -> list[Seat]:
    header = games_header(grid) or next((line for line in grid if len(line.filled) > 1), grid[0])
    reading.ignored_lines += [line.number for line in grid if line.number < header.number]
    body = without_sums([line for line in grid if line.number > header.number], reading.ignored_lines)
    names = next((at for at, cell in enumerate(body[0].cells) if kind_of(cell) == "text"), 0) if body else 0
    any_game = any(map(_names_a_game, header.cells))

    def guess(at: int, heading: str) -> Role:
        is_game = _names_a_game(heading) if any_game else bool(heading) and plain(heading) not in SUMS
        return "player" if at == names else "score" if is_game else "ignored"

    roles = _with_choices(header, [guess(*each) for each in enumerate(header.cells)], choices, reading)
    names, seats = roles.index("player") if "player" in roles else names, list[Seat]()
    for at in (at for at, role in enumerate(roles) if role == "score"):
        game = {"date": header.cells[at]} if kind_of(header.cells[at]) == "date" else {}
        for line in body:
            role = (column_of(line.at(names)) or ("",))[0]
            if role in ("location", "notes", "minutes", "time", "winner"):
                game |= {role: line.at(at)} if line.at(at) else {}
        seats += [
            Seat(line.number, game | {"player": line.at(names), "score": line.at(at)}, game=at + 1)
            for line in body
            if kind_of(line.at(at)) != "blank"
            and line.at(at).lower() not in ("0", "x")
            and not _is_label(line.at(names))
        ]
    return seats


def is_pad(grid: Grid) -> bool:
    """Categories down the side or, in any language, a few lines and then their sum."""
    lines = [line for line in grid[:LATEST_HEADER] if kind_of(line.cells[0]) == "text" and _figures(line)]
    if len({_label(line) for line in lines} & set(CATEGORIES)) > 1:
        return True
    start = next((at for at, line in enumerate(grid[:LATEST_HEADER]) if _names(line)), None)
    if start is None or len(_names(grid[start])) < 2 or any(_names_a_game(line.cells[0]) for line in lines):
        return False
    block = _blocks(grid[start:LATEST_HEADER], [])[0][2]
    return len(block) > 3 and all(line in lines for line in block) and _ends_in_its_sum(block)


def read_pads(grid: Grid, choices: Choices, reading: Reading) -> list[Seat]:
    seats: list[Seat] = []
    for header, date, block in _blocks(grid, reading.ignored_lines):
        players = _names(header)
        guessed: list[Role] = ["own" if at in players else "ignored" for at in range(len(header.cells))]
        roles = _with_choices(header, guessed, choices, reading) if not seats else guessed
        dropped = {column.letter for column in reading.columns if column.role == "ignored"} if choices.roles else set()
        labels = {line.number: _label(line) for line in block}
        if "score" not in labels.values() and _ends_in_its_sum(block):
            labels[block[-1].number] = "score"
        reading.ignored_lines += [number for number, label in labels.items() if not label]
        rows = [(label, line) for line in block if (label := labels[line.number])]
        game: Cells = {label: line.filled[1] for label, line in rows if label not in PER_SEAT and line.filled[1:]}
        for at in (at for at, role in enumerate(roles) if role == "own" and letter(at) not in dropped):
            if own := {label: line.at(at) for label, line in rows if label in PER_SEAT and line.at(at)}:
                cells = ({"date": date} if date else {}) | game | own | {"player": header.cells[at]}
                seats.append(Seat(header.number, cells, game=header.number))
    reading.columns[:1] = [column for column in reading.columns[:1] if column.role != "ignored"]  # It has the labels.
    return seats


def _blocks(grid: Grid, ignored: list[int]) -> list[tuple[Line, str, Grid]]:
    """Each pad's line of names, its date and its lines."""
    blocks: list[tuple[Line, str, Grid]] = []
    date = ""
    for line in grid:
        own_date = next(filter(None, map(date_in, line.cells)), "")
        if own_date and not _names(line):
            if blocks and not blocks[-1][2]:
                blocks[-1] = (blocks[-1][0], own_date, [])
            else:
                date = own_date
        elif _names(line) and _label(line) in (None, "player", "date", "game"):
            blocks.append((line, own_date or date, []))
            date = ""
        elif blocks:
            blocks[-1][2].append(line)
        else:
            ignored.append(line.number)
    return blocks or [(grid[0], "", [])]


def _with_choices(header: Line, guessed: list[Role], choices: Choices, reading: Reading) -> list[Role]:
    given = given_roles(header.cells, choices, reading)
    roles = [given.get(at, role) for at, role in enumerate(guessed)]
    shown = ((at, heading) for at, heading in enumerate(header.cells) if heading or roles[at] != "ignored" or not at)
    reading.columns = [Column(letter(at), heading, roles[at]) for at, heading in shown]
    return roles


def _names_a_game(cell: str) -> bool:
    return kind_of(cell) == "date" or (kind_of(cell) == "text" and bool(GAME_NUMBER.fullmatch(cell)))


def _is_label(cell: str) -> bool:
    return (column_of(cell) or ("",))[0] in ("location", "notes", "minutes", "time", "winner")


def _label(line: Line) -> str | None:
    return hint[0] if (hint := column_of(line.cells[0])) else category_in(line.cells[0])


def _figures(line: Line) -> dict[int, float]:
    return {at: figure(cell) or 0 for at, cell in enumerate(line.cells) if at and kind_of(cell) == "figure"}


def _names(line: Line) -> list[int]:
    texts = (at for at, cell in enumerate(line.cells) if at and kind_of(cell) == "text")
    return (
        []
        if _figures(line)
        else [at for at in texts if not column_of(line.cells[at]) and plain(line.cells[at]) not in SUMS]
    )


def _ends_in_its_sum(block: Grid) -> bool:
    *parts, last = [_figures(line) for line in block] or [{}]
    return (
        len(parts) > 1 and bool(last) and all(total == sum(p.get(at, 0) for p in parts) for at, total in last.items())
    )
