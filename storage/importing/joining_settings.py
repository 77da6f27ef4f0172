"""Joins a backup's settings with those here."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

from scoring.rules.box import MOST_CONTRACT_NAMES, Box
from scoring.rules.names import name_key
from storage.library.settings import MOST_NOTES, MOST_PLAYERS_KEPT, Settings

_CHOICES = ("look", "first_game", "hide_totals", "workbench", "turns", "nudge_minutes")
_Item = TypeVar("_Item")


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
        matches=theirs.matches | here.matches,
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
