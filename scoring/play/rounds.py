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
from scoring.play.state import Accepted, Phase, State
from scoring.problems import Problem, Refused, problem, refuse_any
from scoring.rules import numbers
from scoring.rules.schedule import schedule_problems, unusual_schedule
from scoring.rules.tracks import take_income, without_income

IncomeStep = Literal["drop_orders", "order_from_hand", "take_income", "turn_tiles", "refresh_cards", "late_decks"]
IN_PLAY: tuple[Phase, ...] = ("setup", "round", "income")


def apply_to_rounds(state: State, entry: RoundEntry) -> Accepted:
    match entry:
        case Tick():
            ticks = state.ticks | {entry.item} if entry.done else state.ticks - {entry.item}
            return Accepted(state=state.but(ticks=ticks))
        case StartRounds():
            _still(state.phase == "setup")
            return Accepted(state=_at(state, "round", 1))
        case EndRound():
            _still((state.phase, state.round) == ("round", entry.round))
            if phase := state.schedule.income_after(state.round):
                return Accepted(state=_begin_income(state, phase))
            return Accepted(state=_at(state, "round", state.round + 1))
        case EndIncome():
            _still((state.phase, state.round) == ("income", entry.round))
            if state.round == state.schedule.rounds:
                return Accepted(state=_at(state, "scoring", state.round))
            return Accepted(state=_at(state, "round", state.round + 1))
        case GoToRound():
            _still(state.phase != "finished")
            if not 1 <= entry.round <= state.schedule.rounds:
                raise Refused(problem("game.no_such_round", round=entry.round, most=state.schedule.rounds))
            untaken = _income_taken_back(state) if entry.round <= state.round else state
            after = _at(untaken, "round", entry.round)
            return Accepted(state=after, questions=tuple(_skipped_incomes(state, after)))
        case SetSchedule():
            return _set_schedule(state, entry)
        case StartScoring():
            _still(state.phase in IN_PLAY)
            early = () if state.income_phase == numbers.INCOME_PHASES else (problem("game.early_scoring"),)
            return Accepted(state=_at(state, "scoring", state.round), questions=early)
        case _:
            assert_never(entry)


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
    return state.but(phase=phase, round=round_)


def _begin_income(state: State, phase: int) -> State:
    for index, seat in enumerate(state.seats):
        if seat.followed and phase not in seat.incomes:
            income = take_income(seat.tracks)
            state = state.with_seat(index, tracks=income.after, incomes={**seat.incomes, phase: income})
    return state.but(phase="income")


def _income_taken_back(state: State) -> State:
    """An income phase that the app is calling in error must not stay on the tracks."""
    for index, seat in enumerate(state.seats):
        if income := state.income_of(seat):
            others = {phase: other for phase, other in seat.incomes.items() if phase != state.income_phase}
            state = state.with_seat(index, tracks=without_income(seat.tracks, income), incomes=others)
    return state


def _skipped_incomes(before: State, after: State) -> Iterator[Problem]:
    def behind(state: State) -> int:
        return sum(income < state.round for income in state.schedule.incomes)

    called = behind(before) + (before.phase == "income")
    for phase in range(called + 1, behind(after) + 1):
        yield problem("game.income_skipped", phase=phase)


def _set_schedule(state: State, entry: SetSchedule) -> Accepted:
    schedule = entry.schedule
    _still(state.phase in IN_PLAY)
    if state.schedule not in (entry.was, schedule):
        raise Refused(problem("game.schedule_changed"))
    refuse_any(schedule_problems(schedule))
    after = state.but(schedule=schedule)
    if state.round > schedule.rounds:
        raise Refused(problem("game.past_that_round", round=state.round))
    if after.income_phase != state.income_phase:
        after = _income_taken_back(state).but(schedule=schedule)
        phase = after.income_phase
        after = _begin_income(after, phase) if phase else _at(after, "round", state.round + 1)
    return Accepted(state=after, questions=(*unusual_schedule(schedule), *_skipped_incomes(state, after)))
