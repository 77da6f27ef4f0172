"""The one way in: a state and an entry give the next state, or every problem with the entry."""

from scoring.play.entries import Entry, RoundEntry, SheetEntry, seats_touched
from scoring.play.following import apply_to_tracks
from scoring.play.rounds import apply_to_rounds
from scoring.play.state import Accepted, State
from scoring.play.tally import apply_to_sheet
from scoring.problems import problem, refuse_any


def apply(state: State, entry: Entry) -> Accepted:
    """Raises `Refused` for the impossible. The unusual is accepted, with questions to put to the table."""
    refuse_any(problem("game.no_such_seat", seat=seat + 1) for seat in seats_touched(entry) if seat >= len(state.seats))
    if isinstance(entry, RoundEntry):
        return apply_to_rounds(state, entry)
    if isinstance(entry, SheetEntry):
        return apply_to_sheet(state, entry)
    return apply_to_tracks(state, entry)
