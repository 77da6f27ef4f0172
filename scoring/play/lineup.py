"""Who sits at the table, which can be put right at any time."""

from collections.abc import Iterator, Sequence

from scoring.play.entries import SetPlayers
from scoring.play.rounds import IN_PLAY, rescheduled, skipped_incomes
from scoring.play.state import Player, Seat, Setup, State
from scoring.problems import Problem, Refused, problem, refuse_any
from scoring.rules import numbers
from scoring.rules.box import reputation_problems
from scoring.rules.names import name_problems
from scoring.rules.schedule import schedule_problems


def evolve(state: State, entry: SetPlayers) -> State:
    cards, seats = numbers.public_contracts(len(entry.players)), []
    for player in entry.players:
        seat = state.seat(player.id).but(**dict(player)) if state.has(player.id) else Seat(**dict(player))
        claims = tuple(claim for claim in seat.tracks.claims if claim.card <= cards)
        seats.append(seat.but(tracks=seat.tracks.but(claims=claims)))
    left = {seat.id: seat.name for seat in state.seats if all(seat.id != other.id for other in seats)}
    after = state.but(seats=tuple(seats), left=state.left | left)
    if state.phase == "finished" and not all(state.has(seat.id) for seat in seats):
        return after.but(phase="scoring")  # The newcomer's figures are still to come.
    return rescheduled(after, entry.schedule) if entry.schedule and state.phase in IN_PLAY else after


def check(state: State, entry: SetPlayers) -> Iterator[Problem]:
    ids = [player.id for player in entry.players]
    if state.lineup not in (entry.was, entry.players) or len(set(ids)) < len(ids):
        raise Refused(problem("game.changed_meanwhile", None, "players"))
    refuse_any((*player_problems(entry.players), *(schedule_problems(entry.schedule) if entry.schedule else ())))
    after = evolve(state, entry)
    for seat in state.seats:
        if not after.has(seat.id):
            if seat.figures or seat.followed or seat.adjustments:
                yield problem("game.entries_go", seat.name)
        elif after.seat(seat.id).tracks.claims != seat.tracks.claims:
            yield problem("game.claim_goes", seat.name, most=numbers.public_contracts(len(ids)))
    if (after.schedule.rounds, after.schedule.incomes) != (state.schedule.rounds, state.schedule.incomes):
        incomes = ", ".join(map(str, after.schedule.incomes))
        yield problem("game.new_round_track", count=len(ids), rounds=after.schedule.rounds, incomes=incomes)
        yield from skipped_incomes(state, after)
    if state.phase == "finished" != after.phase:
        yield problem("game.opens_again")


def player_problems(players: Sequence[Player]) -> Iterator[Problem]:
    yield from name_problems([player.name for player in players])
    colours = [player.colour for player in players]
    yield from (problem("game.same_colour", p.name) for at, p in enumerate(players) if p.colour in colours[:at])


def check_setup(setup: Setup) -> None:
    """For a new game."""
    printed = (*schedule_problems(setup.schedule), *reputation_problems(setup.reputation))
    refuse_any((*player_problems(setup.players), *printed))
