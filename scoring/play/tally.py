"""Checks and applies the entries of final scoring. A figure can be corrected at any time, also after the end."""

from collections.abc import Iterator
from typing import assert_never

from scoring.final.checks import impossible, unusual, unusual_total
from scoring.model import LARGEST_NUMBER
from scoring.play.entries import Change, Finish, MoveUp, SetAdjustments, SetFigures, SetReputationTrack, SheetEntry
from scoring.play.figures import LISTS, REPUTATION, REQUIRED, figure_at, missing_steps, result_of, sheet_of
from scoring.play.state import Accepted, Figure, State
from scoring.problems import Problem, Refused, problem, refuse_any
from scoring.rules.box import reputation_problems
from scoring.rules.names import LONGEST_NAME

MOST_ADJUSTMENTS = 10
USUAL_MOST_ADJUSTMENT = 40


def apply_to_sheet(state: State, entry: SheetEntry) -> Accepted:
    match entry:
        case SetFigures():
            return _set_figures(state, entry)
        case SetAdjustments():
            refuse_any(_adjustment_problems(state, entry))
            name, new = state.seats[entry.seat].name, set(entry.adjustments) - set(entry.was)
            large = (abs(each.points) for each in new if abs(each.points) > USUAL_MOST_ADJUSTMENT)
            questions = tuple(problem("sheet.unusually_high", name, "adjustments", value=value) for value in large)
            return Accepted(state=state.with_seat(entry.seat, adjustments=entry.adjustments), questions=questions)
        case MoveUp():
            return _move_up(state, entry.seat)
        case SetReputationTrack():
            if state.phase == "finished":
                raise Refused(problem("game.moved_on"))
            after = state.but(reputation=entry.reputation)
            refuse_any((*reputation_problems(entry.reputation), *impossible(sheet_of(after))))
            return Accepted(state=after)
        case Finish():
            return _finish(state)
        case _:
            assert_never(entry)


def _set_figures(state: State, entry: SetFigures) -> Accepted:
    refuse_any(found for change in entry.changes for found in _change_problems(state, change))
    after = state
    for change in entry.changes:
        kept = {f: terms for f, terms in after.seats[change.seat].figures.items() if f not in _rivals(change.figure)}
        after = after.with_seat(change.seat, figures={**kept, change.figure: change.terms})
    sheet = sheet_of(after)
    refuse_any(impossible(sheet))
    questions = (q for c in entry.changes for q in unusual(sheet.players[c.seat]) if q.field == c.figure)
    return Accepted(state=after, questions=(*questions, *_unlike_the_claims(state, entry)))


def _unlike_the_claims(state: State, entry: SetFigures) -> Iterator[Problem]:
    for change in entry.changes:
        seat = state.seats[change.seat]
        if change.figure == "contracts" and seat.followed and len(change.terms) < len(seat.tracks.claims):
            yield problem(
                "game.fewer_than_claimed",
                seat.name,
                "contracts",
                claims=len(seat.tracks.claims),
                given=len(change.terms),
            )


def _move_up(state: State, seat: int) -> Accepted:
    if seat >= len(state.seats):
        raise Refused(problem("game.no_such_seat", seat=seat + 1))
    seats = list(state.seats)
    seats.insert(seat - 1, seats.pop(seat))
    return Accepted(state=state.but(seats=tuple(seats)))


def _rivals(figure: Figure) -> tuple[Figure, ...]:
    """Reputation is given as a value or as a space, and the one replaces the other."""
    return REPUTATION if figure in REPUTATION else (figure,)


def _change_problems(state: State, change: Change) -> Iterator[Problem]:
    seat = state.seats[change.seat]
    if sum(change.terms) > LARGEST_NUMBER:
        yield problem("file.too_high", seat.name, change.figure, value=sum(change.terms), most=LARGEST_NUMBER)
    for figure in _rivals(change.figure):
        now = seat.figures.get(figure)
        repeated = (figure, now) == (change.figure, change.terms)
        if now is not None and now != change.was and not repeated:
            shown = "+".join(map(str, now)) if figure in LISTS and now else sum(now)
            yield problem("game.outdated", seat.name, figure, now=shown)


def _adjustment_problems(state: State, entry: SetAdjustments) -> Iterator[Problem]:
    seat = state.seats[entry.seat]
    if seat.adjustments not in (entry.was, entry.adjustments):
        yield problem("game.changed_meanwhile", seat.name, "adjustments")
    if len(entry.adjustments) > MOST_ADJUSTMENTS:
        yield problem("file.too_long", seat.name, "adjustments", most=MOST_ADJUSTMENTS)
    if not all(0 < len(adjustment.name) <= LONGEST_NAME for adjustment in entry.adjustments):
        yield problem("game.unnamed_adjustment", seat.name, "adjustments", most=LONGEST_NAME)


def _finish(state: State) -> Accepted:
    if state.phase != "scoring":
        raise Refused(problem("game.moved_on"))
    missing = [
        (seat.name, figure_at(state, index, step))
        for index, seat in enumerate(state.seats)
        for step in missing_steps(state, index)
    ]
    refuse_any(problem("game.figure_needed", name, figure) for name, figure in missing if figure in REQUIRED)
    totals = (q for player in result_of(state).players for q in unusual_total(player.name, player.total))
    skipped = (problem("game.figure_skipped", name, figure) for name, figure in missing)
    return Accepted(state=state.but(phase="finished"), questions=(*skipped, *totals))
