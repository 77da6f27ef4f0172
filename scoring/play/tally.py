"""Checks and applies the entries of final scoring. A figure can be corrected at any time, also after the end."""

from collections.abc import Iterator
from typing import assert_never

from scoring.final.checks import USUAL_MOST, impossible, unusual, unusual_total
from scoring.model import LARGEST_NUMBER
from scoring.play.entries import Cell, Finish, SetAdjustments, SetCells, SetReputationTrack, SheetEntry
from scoring.play.figures import FIGURES, REQUIRED, cell_of, missing, player_sheet, result_of, sheet_of, with_cell
from scoring.play.state import Seat, State
from scoring.problems import Problem, Refused, problem, refuse_any
from scoring.rules.box import reputation_problems
from scoring.rules.names import LONGEST_NAME

MOST_TERMS = 30
MOST_ADJUSTMENTS = 10
USUAL_MOST_ADJUSTMENT = 40


def evolve(state: State, entry: SheetEntry) -> State:
    match entry:
        case SetCells():
            for cell in entry.cells:
                figures = with_cell(state.seat(cell.player), cell.category, cell.figures)
                state = state.with_seat(cell.player, figures=figures)
            return state
        case SetAdjustments():
            return state.with_seat(entry.player, adjustments=entry.adjustments)
        case SetReputationTrack():
            for seat in _past_the_end(state, entry):
                state = state.with_seat(seat.id, tracks=seat.tracks.put("reputation", len(entry.reputation.values)))
            return state.but(reputation=entry.reputation)
        case Finish():
            return state.but(phase="finished")
        case _:
            assert_never(entry)


def check(state: State, entry: SheetEntry) -> Iterator[Problem]:
    after = evolve(state, entry)
    match entry:
        case SetCells():
            refuse_any(found for cell in entry.cells for found in _cell_problems(state.seat(cell.player), cell))
            _refuse_new_faults(state, after)
            yield from (question for cell in entry.cells for question in _unusual(after.seat(cell.player), cell))
        case SetAdjustments():
            refuse_any(_adjustment_problems(state, entry))
            for each in set(entry.adjustments) - set(entry.was):
                if (value := abs(each.points)) > USUAL_MOST_ADJUSTMENT:
                    yield problem("sheet.unusually_high", state.name_of(entry.player), "adjustments", value=value)
        case SetReputationTrack():
            if state.phase == "finished":
                raise Refused(problem("game.moved_on"))
            refuse_any(reputation_problems(entry.reputation))
            _refuse_new_faults(state, after)
        case Finish():
            yield from _check_finish(state)


def _past_the_end(state: State, entry: SetReputationTrack) -> list[Seat]:
    """Cubes that went on while the track's end was unknown stop on its last space."""
    return [s for s in state.seats if entry.reputation.known and s.tracks.reputation > len(entry.reputation.values)]


def _refuse_new_faults(before: State, after: State) -> None:
    """What an older version accepted must not stand in the way of correcting something else."""
    old = list(impossible(sheet_of(before)))
    refuse_any(fault for fault in impossible(sheet_of(after)) if fault not in old)


def _unusual(seat: Seat, cell: Cell) -> Iterator[Problem]:
    yield from (question for question in unusual(player_sheet(seat)) if question.field in cell.figures)
    if (tokens := sum(cell.figures.get("tokens", ()))) > USUAL_MOST["blueberries"] + USUAL_MOST["materials"]:
        yield problem("sheet.unusually_high", seat.name, "tokens", value=tokens)
    given, claims = len(cell.figures.get("contracts", ())), len(seat.tracks.claims)
    if cell.category == "contracts" and seat.followed and given < claims:
        yield problem("game.fewer_than_claimed", seat.name, "contracts", claims=claims, given=given)


def _cell_problems(seat: Seat, cell: Cell) -> Iterator[Problem]:
    for figure, terms in cell.figures.items():
        if figure not in FIGURES[cell.category]:
            yield problem("file.bad_value", seat.name, cell.category, value=figure)
        if len(terms) > MOST_TERMS:
            yield problem("file.too_long", seat.name, figure, most=MOST_TERMS)
        if sum(terms) > LARGEST_NUMBER:
            yield problem("file.too_high", seat.name, figure, value=sum(terms), most=LARGEST_NUMBER)
    if cell_of(seat, cell.category) not in ({}, cell.was, cell.figures):
        yield problem("game.cell_changed", seat.name, cell.category)


def _adjustment_problems(state: State, entry: SetAdjustments) -> Iterator[Problem]:
    seat = state.seat(entry.player)
    if seat.adjustments not in (entry.was, entry.adjustments):
        yield problem("game.changed_meanwhile", seat.name, "adjustments")
    if len(entry.adjustments) > MOST_ADJUSTMENTS:
        yield problem("file.too_long", seat.name, "adjustments", most=MOST_ADJUSTMENTS)
    if not all(0 < len(adjustment.name) <= LONGEST_NAME for adjustment in entry.adjustments):
        yield problem("game.unnamed_adjustment", seat.name, "adjustments", most=LONGEST_NAME)


def _check_finish(state: State) -> Iterator[Problem]:
    if state.phase != "scoring":
        raise Refused(problem("game.moved_on"))
    empty = [(seat.name, category) for seat in state.seats for category in missing(seat)]
    refuse_any(problem("game.figure_needed", name, category) for name, category in empty if category in REQUIRED)
    yield from (problem("game.figure_skipped", name, category) for name, category in empty)
    yield from (q for player in result_of(state).players for q in unusual_total(player.name, player.total))
