"""The rules' two ways in. A new entry meets `check`; a stored one only `evolve`, which never refuses."""

from scoring.play import following, lineup, rounds, tally, turns
from scoring.play.entries import Entry, RoundEntry, SetPlayers, SheetEntry, TurnEntry, players_touched
from scoring.play.state import Accepted, State
from scoring.problems import Problem


def evolve(state: State, entry: Entry) -> State:
    if not all(map(state.has, players_touched(entry))):
        return state
    if isinstance(entry, RoundEntry):
        return rounds.evolve(state, entry)
    if isinstance(entry, TurnEntry):
        return turns.evolve(state, entry)
    if isinstance(entry, SheetEntry):
        return tally.evolve(state, entry)
    return lineup.evolve(state, entry) if isinstance(entry, SetPlayers) else following.evolve(state, entry)


def check(state: State, entry: Entry) -> tuple[Problem, ...]:
    """Raises `Refused` for the impossible, and returns the questions to put to the table about the unusual."""
    for player in players_touched(entry):
        state.seat(player)
    if isinstance(entry, RoundEntry):
        return tuple(rounds.check(state, entry))
    if isinstance(entry, TurnEntry):
        turns.check(state, entry)
        return ()
    if isinstance(entry, SheetEntry):
        return tuple(tally.check(state, entry))
    return tuple(lineup.check(state, entry) if isinstance(entry, SetPlayers) else following.check(state, entry))


def apply(state: State, entry: Entry) -> Accepted:
    """Both, for a new entry."""
    return Accepted(questions=check(state, entry), state=evolve(state, entry), calls=following.calls(state, entry))
