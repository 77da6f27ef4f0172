"""Whose turn it is, and how long each player has taken. Times come from the log, so no restart loses any."""

from typing import NamedTuple

from scoring.play.entries import Entry, Pause, SetTurns, TurnEntry, TurnTo
from scoring.play.state import PlayerId, State
from scoring.problems import Refused, problem

# A longer silence is a break, or a night's sleep, and not playing time.
LONGEST_PAUSE_SECONDS = 90 * 60


def evolve(state: State, entry: TurnEntry) -> State:
    if isinstance(entry, SetTurns):
        return state.but(turns=entry.on, paused=False)
    return state.but(paused=entry.on) if isinstance(entry, Pause) else state.but(turn=entry.to, paused=False)


def check(state: State, entry: TurnEntry) -> None:
    if isinstance(entry, SetTurns):
        return
    if state.active is None or (
        isinstance(entry, TurnTo) and (state.round, state.active.id) != (entry.round, entry.was)
    ):
        raise Refused(problem("game.moved_on"))
    if isinstance(entry, TurnTo):
        state.seat(entry.to)


class Clock(NamedTuple):
    """In seconds, up to the last entry."""

    at: int = 0
    turn: float = 0  # Of the turn that is on.
    spent: dict[PlayerId, float] = {}

    def running(self, state: State, now: float) -> float:
        """Since the last entry. Setup, income and pauses belong to nobody."""
        counts = state.active and not state.paused and 0 < now - self.at <= LONGEST_PAUSE_SECONDS
        return now - self.at if counts else 0

    def after(self, before: State, entry: Entry, after: State, at: int) -> "Clock":
        if (active := before.active) is None:
            return Clock(max(self.at, at), 0, self.spent)
        run = self.running(before, at)
        turn, spent = self.turn + run, {**self.spent, active.id: self.spent.get(active.id, 0) + run}
        if isinstance(entry, TurnTo) and after.active:
            # Those who played through forgotten passes share the time. A step back hands it over.
            ids = [seat.id for seat in before.seats]
            played = ids[ids.index(active.id) : ids.index(after.active.id)] or [after.active.id]
            spent[active.id] -= turn
            spent |= {player: spent.get(player, 0) + turn / len(played) for player in played}
        same_turn = after.active and (after.active.id, after.round) == (active.id, before.round)
        return Clock(max(self.at, at), turn if same_turn else 0, spent)
