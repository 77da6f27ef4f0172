"""From setup through rounds and income to final scoring."""

from collections.abc import Iterator
from typing import Literal, assert_never

from scoring.play.entries import (
    EndIncome,
    EndRound,
    GoToRound,
    RoundEntry,
    SetSchedule,
    StartRounds,
    StartScoring,
    Tick,
)
from scoring.play.state import Phase, State
from scoring.problems import Problem, Refused, problem, refuse_any
from scoring.rules import numbers
from scoring.rules.schedule import Schedule, schedule_problems, unusual_schedule
from scoring.rules.tracks import take_income, without_income

IncomeStep = Literal["drop_orders", "order_from_hand", "take_income", "turn_tiles", "refresh_cards", "late_decks"]
IN_PLAY: tuple[Phase, ...] = ("setup", "round", "income")


def evolve(state: State, entry: RoundEntry) -> State:
    match entry:
        case Tick():
            return state.but(ticks=state.ticks | {entry.item} if entry.done else state.ticks - {entry.item})
        case StartRounds():
            return _at(state.but(schedule=entry.confirms or state.schedule), "round", 1)
        case EndRound():
            phase = state.schedule.income_after(state.round)
            return begin_income(state, phase) if phase else _at(state, "round", state.round + 1)
        case EndIncome():
            return _at(state, "scoring" if state.round == state.schedule.rounds else "round", state.round + 1)
        case GoToRound():
            return _at(_taken_back(state, _incomes_from(state, entry.round)), "round", entry.round)
        case SetSchedule():
            return rescheduled(state, entry.schedule)
        case StartScoring():
            return _at(state, "scoring", state.round)
        case _:
            assert_never(entry)


def check(state: State, entry: RoundEntry) -> Iterator[Problem]:
    match entry:
        case StartRounds():
            _still(state.phase == "setup")
            if entry.confirms not in (None, state.schedule.but(confirmed=True)):
                raise Refused(problem("game.schedule_changed"))
        case EndRound():
            _still((state.phase, state.round) == ("round", entry.round))
        case EndIncome():
            _still((state.phase, state.round) == ("income", entry.round))
        case GoToRound():
            _still(state.phase != "finished")
            if not 1 <= entry.round <= state.schedule.rounds:
                raise Refused(problem("game.no_such_round", round=entry.round, most=state.schedule.rounds))
            yield from skipped_incomes(state, evolve(state, entry))
            for phase in _incomes_from(state, entry.round):
                if phase != state.income_phase and any(phase in seat.incomes for seat in state.seats):
                    yield problem("game.income_taken_back", phase=phase)
        case SetSchedule():
            _still(state.phase in IN_PLAY)
            if state.schedule not in (entry.was, entry.schedule):
                raise Refused(problem("game.schedule_changed"))
            refuse_any(schedule_problems(entry.schedule))
            if state.round > entry.schedule.rounds:
                raise Refused(problem("game.past_that_round", round=state.round))
            yield from (*unusual_schedule(entry.schedule), *skipped_incomes(state, evolve(state, entry)))
        case StartScoring():
            _still(state.phase in IN_PLAY)
            if state.income_phase != numbers.INCOME_PHASES:
                yield problem("game.early_scoring")


def income_steps(phase: int) -> list[IncomeStep]:
    """The steps of one income phase, from 1, in order."""
    if phase == numbers.INCOME_PHASES:
        return ["drop_orders", "take_income", "turn_tiles"]
    cards: IncomeStep = "late_decks" if phase == numbers.LATE_DECKS_INCOME else "refresh_cards"
    return ["drop_orders", "order_from_hand", "take_income", "turn_tiles", cards]


def _still(as_seen: bool) -> None:
    if not as_seen:
        raise Refused(problem("game.moved_on"))


def _at(state: State, phase: Phase, round_: int) -> State:
    return state.but(phase=phase, turn=None, paused=False, round=max(1, min(round_, state.schedule.rounds)))


def begin_income(state: State, phase: int) -> State:
    for seat in state.seats:
        if seat.followed and phase not in seat.incomes:
            income = take_income(seat.tracks)
            state = state.with_seat(seat.id, tracks=income.after, incomes={**seat.incomes, phase: income})
    return state.but(phase="income")


def _incomes_from(state: State, round_: int) -> list[int]:
    """Those that lie ahead again with the marker on this round, the last one first."""
    return [phase for phase, after in enumerate(state.schedule.incomes, 1) if after >= round_][::-1]


def _taken_back(state: State, phases: list[int]) -> State:
    """An income that was called in error must not stay on the tracks."""
    for phase in phases:
        for seat in state.seats:
            if seat.followed and phase in seat.incomes:
                others = {other: income for other, income in seat.incomes.items() if other != phase}
                state = state.with_seat(
                    seat.id, tracks=without_income(seat.tracks, seat.incomes[phase]), incomes=others
                )
    return state


def skipped_incomes(before: State, after: State) -> Iterator[Problem]:
    for phase in range(before.incomes_called + 1, after.incomes_called - (after.phase == "income") + 1):
        yield problem("game.income_skipped", phase=phase)


def rescheduled(state: State, schedule: Schedule) -> State:
    moved = {"schedule": schedule, "round": min(state.round, schedule.rounds)}
    if state.but(**moved).income_phase == state.income_phase:
        return state.but(**moved)
    after = _taken_back(state, [state.income_phase or 0]).but(**moved)
    return begin_income(after, after.income_phase) if after.income_phase else _at(after, "round", state.round + 1)
