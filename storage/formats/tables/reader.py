"""Reads a spreadsheet in whichever layout it has, and keeps an account of how."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from scoring.problems import Problem, Refused, problem
from storage.formats.plays.account import Choices, Reading, Unclear
from storage.formats.plays.dates import date_order
from storage.formats.plays.found import Found, check_count, is_woodcraft
from storage.formats.plays.identity import ContentIds, as_uuid
from storage.formats.plays.play import SHOWN_LENGTH, Play
from storage.formats.tables.across import games_header, is_pad, read_across, read_pads
from storage.formats.tables.games import games_of
from storage.formats.tables.grid import Grid
from storage.formats.tables.records import record_of
from storage.formats.tables.rows import read_rows
from storage.library.records import Record

_SUDDEN_SOLO_GAMES = 3


def read_sheets(sheets: dict[str, Grid], choices: Choices) -> Found:
    """One sheet of a workbook: the one chosen, the one called Woodcraft, or the first that holds games."""
    if choices.sheet is not None and choices.sheet not in sheets:
        raise Refused(problem("exchange.no_sheet", sheet=choices.sheet, sheets=", ".join(sheets)))
    filled = [name for name, grid in sheets.items() if grid]
    names = [choices.sheet] if choices.sheet else [name for name in filled if "woodcraft" in name.lower()] or filled
    outcomes: list[Found | Unclear] = []
    for name in names:
        try:
            found = read_table(sheets[name], choices, Reading(sheet=name, sheets=filled))
        except Unclear as unclear:
            outcomes.append(unclear)
            continue
        if any(game.date for game in found.games):  # A sheet of standings has no dates.
            return found
        outcomes.append(found)
    for outcome in sorted(outcomes, key=lambda each: isinstance(each, Unclear)):
        if isinstance(outcome, Unclear):
            raise outcome
        return outcome
    raise Refused(problem("file.empty"))


def read_table(grid: Grid, choices: Choices, reading: Reading) -> Found:
    if not grid:
        raise Unclear(reading, problem("exchange.no_header"))
    found, content_ids = Found("csv", reading=reading), ContentIds()
    layout = reading.layout = choices.layout or ("across" if games_header(grid) else "pad" if is_pad(grid) else None)
    if layout in ("across", "pad"):
        seats = (read_across if layout == "across" else read_pads)(grid, choices, reading)
    else:
        seats = read_rows(grid, choices, reading, found.remarks)
    reading.ignored_lines.sort()
    order = date_order(dict.fromkeys(seat.cells.get("date", "") for seat in seats), choices.order)
    groups = games_of(seats, order)
    ours = [group for group in groups if is_woodcraft(group.seats[0].cells.get("game", "woodcraft"))]
    found.other_games = len(groups) - len(ours)
    check_count(len(ours))
    for own, guessed in ours:
        play = Play(own[0].cells.get("date", f"#{own[0].line}")[:SHOWN_LENGTH])
        try:
            record = record_of(play, own, order)
        except Refused as refused:
            found.skipped.append(refused.problems[0])
            continue
        known_as = as_uuid(own[0].cells.get("id", ""))
        found.games.append(record.but(id=known_as) if known_as else content_ids.named(record))
        found.remarks += play.remarks
        if guessed:
            found.remarks.append(problem("exchange.guessed_games", line=own[0].line))
    if found.skipped and not found.games:
        raise Unclear(reading, *found.skipped)
    found.games = _in_their_order(found.games)
    found.remarks[:0] = _warnings([game for game in found.games if game.sources])
    return found


def _in_their_order(games: list[Record]) -> list[Record]:
    """Games of one day follow the sheet, whether it begins with the oldest or the newest."""
    days = [game.date for game in games if game.date]
    step = -1 if sum((b < a) - (b > a) for a, b in pairwise(days)) > 0 else 1
    seen, numbered = Counter[object](), []
    for game in games[::step]:
        before = seen[game.date, game.time]
        seen[game.date, game.time] += 1
        numbered.append(game.but(order=before) if before else game)
    return numbered[::step]


def _warnings(games: list[Record]) -> Iterator[Problem]:
    """The usual signs of a misread sheet."""
    if games and all(seat.total is None for game in games for seat in game.standings):
        yield problem("exchange.no_scores")
    runs = groupby(games, key=lambda game: len(game.standings) == 1 and not game.winners_only)
    for run in (list(own) for solo, own in runs if solo):
        soloists = {game.standings[0].name for game in run}
        if len(soloists) > 1 or _SUDDEN_SOLO_GAMES <= len(run) < len(games):
            yield problem("exchange.solo_run", n=len(run), name=run[0].standings[0].name or "?")
