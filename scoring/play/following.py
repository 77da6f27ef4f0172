"""Checks and applies the entries of a table that follows its tracks."""

from collections.abc import Iterator
from typing import assert_never

from scoring.final.checks import USUAL_MOST, USUAL_MOST_CONTRACT, claim_problems, claims_without_orders
from scoring.play.entries import (
    CompleteOrder,
    Correct,
    Entry,
    Follow,
    FollowEveryone,
    Move,
    NameContract,
    PlaceOrder,
    SetClaims,
    TrackEntry,
)
from scoring.play.rounds import begin_income
from scoring.play.state import Seat, State
from scoring.problems import Problem, Refused, problem, refuse_any
from scoring.rules import numbers
from scoring.rules.box import contract_name_problems
from scoring.rules.tracks import FIRST_SPACE, ROWS, Call, Marker, Tracks, complete_order, move, take_income

MOST_STEPS = 999
_Moving = Move | Correct | PlaceOrder | CompleteOrder | SetClaims
_USUAL_MOST: dict[Marker, int] = {
    "score": USUAL_MOST["score_track"],
    "reputation": 40,
    "blueberry": 2 * numbers.INCOME_TRACK_LENGTH,
    "hazelnut": 2 * numbers.INCOME_TRACK_LENGTH,
    "completed": USUAL_MOST["completed_orders"],
    **dict.fromkeys(ROWS, USUAL_MOST["unfinished_orders"]),
}


def evolve(state: State, entry: TrackEntry) -> State:
    if isinstance(entry, NameContract):
        return state.but(contract_names={**state.contract_names, entry.card: entry.name})
    if isinstance(entry, Follow | FollowEveryone):
        return _follow(state, entry)
    after = state.with_seat(entry.player, tracks=_moved(state, entry)[0])
    if isinstance(entry, PlaceOrder) and (asked := order_from_hand(state, state.seat(entry.player))) is not None:
        return after.with_seat(entry.player, from_hand=state.seat(entry.player).from_hand | {asked})
    if isinstance(entry, Correct | Move):
        return _income_corrected(
            after, after.seat(entry.player), entry.marker if isinstance(entry, Correct) else entry.track
        )
    return after


def calls(state: State, entry: Entry) -> tuple[Call, ...]:
    """What an entry earns or costs."""
    return tuple(_moved(state, entry)[1]) if isinstance(entry, Move | CompleteOrder) else ()


def check(state: State, entry: TrackEntry) -> Iterator[Problem]:
    if state.phase == "finished":
        raise Refused(problem("game.moved_on"))
    if isinstance(entry, NameContract):
        cards = numbers.public_contracts(len(state.seats))
        if not 1 <= entry.card <= cards:
            raise Refused(problem("sheet.no_such_card", card=entry.card, most=cards))
        refuse_any(contract_name_problems(entry.name))
    elif not isinstance(entry, Follow | FollowEveryone):
        seat, after = state.seat(entry.player), evolve(state, entry)
        _check_move(state, seat, entry)
        refuse_any(_claim_problems(after, after.seat(seat.id)))
        yield from _unusual(seat, after.seat(seat.id).tracks, state.round)


def claimants(state: State, card: int) -> list[tuple[Seat, int]]:
    """Who has claimed a contract, and in which round."""
    return [(seat, claim.round) for seat in state.seats for claim in seat.tracks.claims if claim.card == card]


def closing_contracts(state: State) -> list[int]:
    """The cards that close when this round ends."""
    return sorted({c.card for seat in state.seats for c in seat.tracks.claims if c.round == state.round})


def order_from_hand(state: State, seat: Seat) -> int | None:
    """The income at which this player has yet to tell of the compulsory order; 0 for the one from setup."""
    due = 0 if state.phase == "setup" or (state.phase, state.round) == ("round", 1) else state.income_phase
    return due if seat.followed and due not in (*seat.from_hand, numbers.INCOME_PHASES) else None


def is_closed(state: State, card: int) -> bool:
    return any(round_ < state.round or state.phase == "income" for _, round_ in claimants(state, card))


def orders_in_danger(state: State) -> list[Seat]:
    """Players who lose an order in an income that follows this round or the next."""
    if state.phase != "round" or state.schedule.rounds_before_income(state.round) > 1:
        return []
    return [seat for seat in state.seats if seat.followed and seat.tracks.about_to_fall]


def _follow(state: State, entry: Follow | FollowEveryone) -> State:
    for seat in state.seats:
        on = True if isinstance(entry, FollowEveryone) else entry.on if seat.id == entry.player else seat.followed
        if on != seat.followed:
            state = state.with_seat(seat.id, followed=on, followed_since=state.round)
    return begin_income(state, state.income_phase) if state.income_phase else state


def _income_corrected(state: State, seat: Seat, marker: Marker) -> State:
    """An income track that is put right during income puts that income right too."""
    income = state.income_of(seat)
    if income is None or marker not in ("blueberry", "hazelnut"):
        return state
    right = take_income(income.before.put(marker, seat.tracks.at(marker)))
    tracks = seat.tracks.put("score", seat.tracks.score + right.points - income.points)
    return state.with_seat(seat.id, tracks=tracks, incomes={**seat.incomes, state.income_phase or 0: right})


def _moved(state: State, entry: _Moving) -> tuple[Tracks, list[Call]]:
    tracks = state.seat(entry.player).tracks
    match entry:
        case Move():
            return move(tracks, entry.track, entry.steps, state.reputation)
        case Correct():
            return tracks.put(entry.marker, entry.value), []
        case PlaceOrder():
            return tracks.put(ROWS[entry.row - 1], tracks.at(ROWS[entry.row - 1]) + 1), []
        case CompleteOrder():
            return complete_order(tracks, entry.row, state.reputation)
        case SetClaims():
            return tracks.but(claims=entry.claims), []
        case _:
            assert_never(entry)


def _check_move(state: State, seat: Seat, entry: _Moving) -> None:
    if not seat.followed:
        raise Refused(problem("tracks.not_followed", seat.name))
    match entry:
        case Move():
            _as_seen(seat, entry.track, entry.was)
            if abs(entry.steps) > MOST_STEPS:
                raise Refused(problem("file.too_high", seat.name, entry.track, value=entry.steps, most=MOST_STEPS))
        case Correct():
            if seat.tracks.at(entry.marker) != entry.value:
                _as_seen(seat, entry.marker, entry.was)
            refuse_any(_off_the_track(state, seat, entry))
        case PlaceOrder() | CompleteOrder():
            _as_seen(seat, ROWS[entry.row - 1], entry.was)
            if isinstance(entry, CompleteOrder) and not entry.was:
                raise Refused(problem("tracks.empty_row", seat.name, ROWS[entry.row - 1]))
        case SetClaims():
            if seat.tracks.claims not in (entry.was, entry.claims):
                raise Refused(problem("game.changed_meanwhile", seat.name, "contracts"))
            most = state.schedule.rounds
            late = (claim.round for claim in entry.claims if claim.round > most)
            refuse_any(problem("game.no_such_round", seat.name, "contracts", round=r, most=most) for r in late)


def _as_seen(seat: Seat, marker: Marker, was: int) -> None:
    if (now := seat.tracks.at(marker)) != was:
        raise Refused(problem("game.outdated", seat.name, marker, now=now))


def _off_the_track(state: State, seat: Seat, entry: Correct) -> Iterator[Problem]:
    if entry.value < FIRST_SPACE.get(entry.marker, 0):
        yield problem("tracks.before_the_start", seat.name, entry.marker)
    elif entry.marker == "reputation" and state.reputation.known and entry.value > len(state.reputation.values):
        yield problem(
            "sheet.off_the_track", seat.name, "reputation", value=entry.value, most=len(state.reputation.values)
        )


def _claim_problems(state: State, seat: Seat) -> Iterator[Problem]:
    yield from claim_problems([(each.name, each.tracks.claims) for each in state.seats])
    if len(seat.tracks.claims) > seat.tracks.completed:
        yield claims_without_orders(seat.name, len(seat.tracks.claims), seat.tracks.completed)


def _unusual(seat: Seat, tracks: Tracks, round_: int) -> Iterator[Problem]:
    for marker, most in _USUAL_MOST.items():
        if seat.tracks.at(marker) <= most < tracks.at(marker):
            yield problem("sheet.unusually_high", seat.name, marker, value=tracks.at(marker))
    for claim in (claim for claim in tracks.claims if claim not in seat.tracks.claims):
        if claim.round > round_:
            yield problem("tracks.future_claim", seat.name, "contracts", round=claim.round, now=round_)
        if claim.points and claim.points > USUAL_MOST_CONTRACT:
            yield problem("sheet.unusually_high", seat.name, "contracts", value=claim.points)
