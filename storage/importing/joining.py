"""Joins two accounts of one game. What one lacks comes from the other; where they differ, the user chooses."""

from typing import Any, Literal, NamedTuple

from scoring.play.game import Log
from scoring.statistics.summary import Summary
from storage.formats.plays.columns import plain
from storage.formats.plays.identity import derived_id, trust
from storage.importing.seats import Pairing
from storage.library.records import LONGEST_NOTES, Record
from storage.library.renaming import with_names
from storage.library.summaries import summarise

Aspect = Literal["result", "undo", "date", "place", "minutes", "notes", "counted"]
_SAME_LENGTH_MINUTES = 5


class Joined(NamedTuple):
    record: Record  # The game here, with what the file adds to it.
    news: Literal["played_further", "behind", "both_kept"] | None = None
    copy: Record | None = None  # The file's game under an id of its own, where the two went different ways.
    differs: tuple[Aspect, ...] = ()
    other: Record | None = None  # The game with the file's word on all that differs.
    other_is_later: bool = False


def join_games(here: Record, theirs: Record, *, first_meeting: bool, restoring: bool) -> Joined:
    """Only at their first meeting are notes put together and players added: later, they were changed here."""
    game, play = summarise(here), summarise(theirs)
    trust_theirs = first_meeting and trust(play) > trust(game)
    record = _with_details(here, theirs, game.minutes, trust_theirs, both_notes=first_meeting or restoring)
    if first_meeting:
        record = record.but(counted=here.counted and theirs.counted, order=max(here.order, theirs.order))
    if here.log and theirs.log:
        joined = _with_log(record, here.log, theirs, theirs.log)
        if joined is None:
            return _both(here, theirs, finished=game.finished)
    else:
        joined = _with_result(record, game, theirs, play, first_meeting, trust_theirs)
    details = _other_details(joined.record, theirs, sure_of_counted=restoring and here.id == theirs.id)
    if not details:
        return joined
    other = (joined.other or joined.record).but(**{str(key): value for key, value in details.items()})
    return joined._replace(differs=(*joined.differs, *details), other=other)


def _with_details(here: Record, theirs: Record, minutes: int | None, trust_theirs: bool, *, both_notes: bool) -> Record:
    first, second = (theirs, here) if trust_theirs else (here, theirs)
    notes = theirs.notes if here.notes in theirs.notes else here.notes
    if both_notes and theirs.notes not in notes and len(both := f"{first.notes}\n\n{second.notes}") <= LONGEST_NOTES:
        notes = both
    return here.but(
        date=here.date or theirs.date,
        time=first.time or second.time,
        minutes=here.minutes if minutes and not theirs.log else here.minutes or theirs.minutes,
        place=first.place if plain(here.place) == plain(theirs.place) and first.place else here.place or theirs.place,
        notes=notes,
    )


def _other_details(here: Record, theirs: Record, *, sure_of_counted: bool) -> dict[Aspect, Any]:
    """Most files count a game unless they say otherwise, so only a backup's yes means anything."""
    # BG Stats is handed a game's end, which may be after midnight.
    overnight = here.log and here.date and theirs.date and not theirs.log and (theirs.date - here.date).days == 1
    differs: dict[Aspect, object] = {
        "date": theirs.date and theirs.date != here.date and not overnight,
        "place": theirs.place and plain(theirs.place) != plain(here.place),
        "minutes": theirs.minutes and abs(theirs.minutes - (here.duration or 0)) > _SAME_LENGTH_MINUTES,
        "notes": not set(plain(theirs.notes).split()) <= set(plain(here.notes).split()),
        "counted": here.counted != theirs.counted and (sure_of_counted or not (theirs.counted or theirs.log)),
    }
    return {aspect: getattr(theirs, aspect) for aspect, differing in differs.items() if differing}


def _with_result(
    here: Record, game: Summary, theirs: Record, play: Summary, first_meeting: bool, trust_theirs: bool
) -> Joined:
    """Where at least one of the two has only totals."""
    if not play.finished:
        return Joined(here, "behind")
    pairing = Pairing.of(game.players, play.players)
    named = with_names(theirs, pairing.theirs_by_our_names())
    other = here.but(**{k: getattr(named, k) for k in ("log", "result", "standings", "workshops", "winners_only")})
    may_grow = not here.log and (first_meeting or here.winners_only or not here.standings)
    lacks_players = bool(theirs.log) and len(play.players) < len(game.players)
    if pairing.clashes or lacks_players or (pairing.newcomers and not may_grow):
        return Joined(here, differs=("result",), other=other)
    if here.log or theirs.log:
        return Joined(here if here.log else other)
    whole = any(side.standings and not side.winners_only for side in (here, theirs))
    winners_only = (here.winners_only or theirs.winners_only) and not whole
    return Joined(here.but(standings=pairing.together(trust_theirs=trust_theirs), winners_only=winners_only))


def _with_log(here: Record, our_log: Log, theirs: Record, their_log: Log) -> Joined | None:
    """None where the two went different ways."""
    ours, other = (log.with_names(lambda _: "") for log in (our_log, their_log))
    same_count = len(ours.setup.players) == len(other.setup.players)
    if not (same_count and ours.setup == other.setup.but(players=ours.setup.players)):
        return None
    if ours.entries == other.entries:
        return Joined(here)
    shared = _shared(ours, other)
    # The names here may have been changed since.
    then, now = (log.but(entries=log.entries[:shared]).lineup for log in (their_log, our_log))
    new = {(old.id, old.name): player.name for old, player in zip(then, now, strict=True)}
    named = with_names(theirs, (new.get((p.id, p.name), p.name) for p in their_log.lineup))
    further = here.but(
        log=named.log,
        result=named.result,
        workshops=here.workshops | theirs.workshops,
        workshops_at=here.workshops_at | theirs.workshops_at,
    )
    # A redo leaves no trace, so the copy with the undo is only likely to be the later one.
    undone_here, undone_there = _undid(ours, other, shared), _undid(other, ours, shared)
    if undone_here or undone_there:
        return Joined(here, differs=("undo",), other=further, other_is_later=not undone_here)
    if shared == len(other.entries):
        return Joined(here, "behind")
    return Joined(further, "played_further") if shared == len(ours.entries) else None


def _shared(a: Log, b: Log) -> int:
    pairs = enumerate(zip(a.entries, b.entries, strict=False))
    return next((at for at, (one, other) in pairs if one != other), min(len(a.entries), len(b.entries)))


def _undid(log: Log, other: Log, shared: int) -> bool:
    """Whether `log` took back all that only `other` has. A new entry forgets an undone one, but then times tell."""
    rest = other.entries[shared:]
    if not (log.undone and (only_there := [logged for logged in rest if logged not in log.entries[shared:]])):
        return False
    later = shared == len(log.entries) and max(each.at for each in log.undone) > max(each.at for each in rest)
    return later or all(logged in log.undone for logged in only_there)


def _both(here: Record, theirs: Record, *, finished: bool) -> Joined:
    """It was one evening, so statistics count one result."""
    copy = theirs.but(id=_branch_id(theirs, here), sources=(), counted=theirs.counted and not finished)
    # The other device will make the same copy of our game, and may send it back.
    sources = tuple(dict.fromkeys((*here.sources, f"app:{_branch_id(here, theirs)}")))
    return Joined(here.but(sources=sources), "both_kept", copy)


def _branch_id(record: Record, rival: Record) -> str:
    """From the first entry at which it went its own way, so that playing on does not change it."""
    assert record.log and rival.log
    own, other = (log.with_names(lambda _: "") for log in (record.log, rival.log))
    return derived_id(record.id + own.but(entries=own.entries[: _shared(own, other) + 1], undone=()).model_dump_json())
