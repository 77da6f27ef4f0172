"""Whether a later entry builds on an earlier one. Undo and redo pass over what another device has built on."""

from scoring.play import entries
from scoring.play.entries import Entry, players_touched

Subject = tuple[object, ...]
_PHASE: Subject = ("phase",)
_FOLLOWED: Subject = ("followed",)


def relies_on(entry: Entry) -> set[Subject]:
    subjects = _subjects(entry) | {("seated", player) for player in players_touched(entry)}
    if isinstance(entry, entries.SetPlayers):
        return subjects | {("entries of", player.id) for player in entry.was if ("seated", player.id) in subjects}
    if isinstance(entry, entries.SeatEntry) and not isinstance(entry, entries.SetAdjustments):
        return subjects | {_FOLLOWED}
    return subjects | {_PHASE} if isinstance(entry, entries.SetCells) else subjects


def changes(entry: Entry) -> set[Subject]:
    return _subjects(entry) | {("entries of", player) for player in players_touched(entry)}


def clash(earlier: Entry, later: Entry) -> bool:
    """Whether the earlier one can no longer be taken back, or put back, on its own."""
    return not changes(earlier).isdisjoint(relies_on(later))


def _subjects(entry: Entry) -> set[Subject]:
    match entry:
        case entries.SetCells():
            return {("cell", cell.player, cell.category) for cell in entry.cells}
        case entries.SetAdjustments():
            return {("adjustments", entry.player)}
        case entries.SeatEntry():
            return {("tracks", entry.player)}
        case entries.Pause() | entries.SetTurns():
            return {(entry.kind,)}
        case entries.FollowEveryone():
            return {_FOLLOWED}
        case entries.Tick():
            return {("tick", entry.item)}
        case entries.NameContract():
            return {("contract", entry.card)}
        case entries.SetReputationTrack():
            return {("reputation",)}
        case entries.SetPlayers():
            came_or_went = {player.id for player in entry.players} ^ {player.id for player in entry.was}
            return {("lineup",), *(("seated", each) for each in came_or_went), *([_PHASE] if came_or_went else [])}
        case _:
            return {_PHASE}
