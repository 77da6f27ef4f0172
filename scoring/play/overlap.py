"""Whether a later entry builds on an earlier one. Undo and redo pass over what another device has built on."""

from scoring.play import entries
from scoring.play.entries import Entry
from scoring.play.figures import step_of

Subject = tuple[object, ...]
_PHASE: Subject = ("phase",)
_SEATS: Subject = ("seats",)


def relies_on(entry: Entry) -> set[Subject]:
    if isinstance(entry, entries.SetFigures):
        return {_PHASE, _SEATS, *changes(entry)}
    return {_SEATS, *changes(entry)} if isinstance(entry, entries.SeatEntry) else changes(entry)


def changes(entry: Entry) -> set[Subject]:
    match entry:
        case entries.SetFigures():
            return {("figure", change.seat, step_of(change.figure)) for change in entry.changes}
        case entries.SetAdjustments():
            return {("adjustments", entry.seat)}
        case entries.SeatEntry():
            return {("tracks", entry.seat)}
        case entries.Tick():
            return {("tick", entry.item)}
        case entries.NameContract():
            return {("contract", entry.card)}
        case entries.SetReputationTrack():
            return {("reputation",)}
        case entries.MoveUp():
            return {_SEATS}
        case _:
            return {_PHASE}


def clash(earlier: Entry, later: Entry) -> bool:
    """Whether the earlier one can no longer be taken back, or put back, on its own."""
    reseated = isinstance(later, entries.MoveUp) and _SEATS in relies_on(earlier)
    return reseated or not changes(earlier).isdisjoint(relies_on(later))
