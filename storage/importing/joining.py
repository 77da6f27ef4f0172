"""Joins a backup with what is here already, so that neither loses anything."""

from collections.abc import Hashable, Iterable
from typing import Literal, NamedTuple, TypeVar

from scoring.play.game import Log
from scoring.rules.box import MOST_CONTRACT_NAMES, Box
from scoring.rules.names import name_key
from storage.formats.plays.identity import derived_id
from storage.library.records import LONGEST_NOTES, Record
from storage.library.renaming import names_in, with_names
from storage.library.settings import MOST_NOTES, MOST_PLAYERS_KEPT, Settings
from storage.library.summaries import summarise

_CHOICES = ("look", "first_game", "hide_totals", "workbench", "turns", "nudge_minutes")
_Item = TypeVar("_Item")


class Joined(NamedTuple):
    record: Record  # The game here, with what the backup adds to it.
    news: Literal["played_further", "behind", "both_kept", "differs"] | None = None
    copy: Record | None = None  # The backup's game under an id of its own, where the two went different ways.


def join_games(here: Record, theirs: Record) -> Joined:
    record = _with_details(here, theirs)
    if here.log and theirs.log:
        if _leads_to(theirs.log, here.log):
            if len(theirs.log.entries) < len(here.log.entries):
                return Joined(record, "behind")
        elif _leads_to(here.log, theirs.log):
            # The names here may have been changed since.
            then = theirs.log.but(entries=theirs.log.entries[: len(here.log.entries)]).lineup
            new = {(old.id, old.name): now.name for old, now in zip(then, here.log.lineup, strict=True)}
            further = with_names(theirs, (new.get((p.id, p.name), p.name) for p in theirs.log.lineup))
            record = record.but(
                workshops=here.workshops | theirs.workshops, workshops_at=here.workshops_at | theirs.workshops_at
            )
            return Joined(record.but(log=further.log, result=further.result), "played_further")
        else:
            return _both(here, theirs)
    elif theirs.log:
        if not summarise(theirs).finished:
            return Joined(record, "behind")
        if _totals(here) != _totals(theirs):
            return _both(here, theirs)
        named = _with_names_of(here, theirs)
        return Joined(record.but(log=named.log, result=named.result, standings=(), workshops=theirs.workshops))
    differs = any(getattr(theirs, k) and getattr(theirs, k) != getattr(record, k) for k in ("date", "place", "minutes"))
    return Joined(record, "differs" if differs or (not theirs.log and _totals(here) != _totals(theirs)) else None)


def _leads_to(earlier: Log, later: Log) -> bool:
    earlier, later = (log.with_names(lambda _: "") for log in (earlier, later))
    same_count = len(earlier.setup.players) == len(later.setup.players)
    same_setup = same_count and earlier.setup == later.setup.but(players=earlier.setup.players)
    return same_setup and later.entries[: len(earlier.entries)] == earlier.entries


def _totals(record: Record) -> list[float]:
    return sorted(player.total for player in summarise(record).players if player.total is not None)


def _with_names_of(here: Record, theirs: Record) -> Record:
    """The names here may have been changed since. They are taken only where it is clear who is who."""
    names, seated = names_in(here), summarise(theirs).players
    keys = [name_key(name) for name in names]
    same_seats = [seat.total for seat in here.standings] == [player.total for player in seated]
    if not same_seats or not all(names) or len(set(keys)) < len(keys):
        return theirs
    if any(name_key(player.name) in set(keys) - {key} for player, key in zip(seated, keys, strict=True)):
        return theirs  # Equal totals hid that the two list the players in different orders.
    now = {player.name: name for player, name in zip(seated, names, strict=True)}
    return with_names(theirs, (now[name] for name in names_in(theirs)))


def _both(here: Record, theirs: Record) -> Joined:
    """It was one evening, so statistics count one result."""
    copy = theirs.but(id=_copy_id(theirs), sources=(), counted=theirs.counted and not summarise(here).finished)
    # The other device will make the same copy of our game, and may send it back.
    sources = tuple(dict.fromkeys((*here.sources, f"app:{_copy_id(here)}")))
    return Joined(here.but(sources=sources), "both_kept", copy)


def _copy_id(record: Record) -> str:
    entries = record.log.entries if record.log else ()
    return derived_id(record.id + "".join(logged.model_dump_json() for logged in entries))


def _with_details(here: Record, theirs: Record) -> Record:
    notes = here.notes
    if theirs.notes not in notes:
        both = theirs.notes if notes in theirs.notes else f"{notes}\n\n{theirs.notes}"
        notes = both if len(both) <= LONGEST_NOTES else notes
    blanks = {k: getattr(theirs, k) for k in ("date", "time", "minutes", "place") if getattr(here, k) in (None, "")}
    return here.but(notes=notes, **blanks)


def join_settings(here: Settings, theirs: Settings) -> tuple[Settings, bool]:
    """What was set here stands. Also tells whether any of the backup's box or house notes had to give way."""
    untouched = Settings()
    names = tuple(dict.fromkeys((*here.box.contract_names, *theirs.box.contract_names)))
    box = Box(
        reputation=here.box.reputation if here.box.reputation.values else theirs.box.reputation,
        schedules=theirs.box.schedules | here.box.schedules,
        contract_names=names[:MOST_CONTRACT_NAMES],
    )
    joined = here.but(
        box=box,
        players=_union((name_key(p.name), p) for p in (*here.players, *theirs.players))[:MOST_PLAYERS_KEPT],
        notes=_union((n.id, n) for n in (*here.notes, *theirs.notes))[:MOST_NOTES],
        **{key: getattr(theirs, key) for key in _CHOICES if getattr(here, key) == getattr(untouched, key)},
    )
    whole = (
        (not theirs.box.reputation.values or theirs.box.reputation == box.reputation)
        and all(box.schedules[players] == schedule for players, schedule in theirs.box.schedules.items())
        and {*theirs.box.contract_names} <= {*box.contract_names}
        and all(note in joined.notes for note in theirs.notes)
    )
    return joined, not whole


def _union(keyed: Iterable[tuple[Hashable, _Item]]) -> tuple[_Item, ...]:
    items: dict[Hashable, _Item] = {}
    for key, item in keyed:
        items.setdefault(key, item)
    return tuple(items.values())
