"""Stable ids: the same play gets the same id on every device, at every import.

A game's `sources` are `kind:value`, where the kind is `bgstats`, `bgg`, `csv` (made from the play's content),
or `app` (another id that this app gave the game).
"""

import uuid
from collections import Counter

from scoring.rules.names import name_key
from scoring.statistics.summary import Summary
from storage.library.records import Record, is_id

_NAMESPACE = uuid.UUID("6f0c1f0e-5a43-4c58-9d0b-3b7e35509300")


def as_uuid(text: str) -> str | None:
    text = text.strip("{} ").lower()
    return text if is_id(text) else None


def derived_id(text: str) -> str:
    return str(uuid.uuid5(_NAMESPACE, ascii(text)))


def is_derived(game_id: str) -> bool:
    return uuid.UUID(game_id).version == 5


def id_of(source: str) -> str:
    """The id that a play gets when it first comes from this source."""
    return as_uuid(source.partition(":")[2]) or derived_id(source)


def trust(game: Summary) -> int:
    """How exact its best source tends to be: this app, then BG Stats, BoardGameGeek and a spreadsheet."""
    kinds = {source.partition(":")[0] for source in game.sources}
    return 3 if is_our_own(game) else 2 if "bgstats" in kinds else int("bgg" in kinds)


def is_our_own(game: Summary) -> bool:
    """Whether this app gave it its id."""
    return not is_derived(game.id) and f"bgstats:{game.id}" not in game.sources


def from_sources(record: Record, *sources: str) -> Record:
    return record.but(id=id_of(sources[0]), sources=sources)


class ContentIds:
    """Names the plays of one file that have no id, by content. Equal plays are numbered, and so stay apart."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def named(self, record: Record) -> Record:
        seats = sorted(f"{name_key(seat.name)}={seat.total}" for seat in record.standings)
        content = "\n".join((str(record.date), str(record.time)[:5], *seats))
        self._seen[content] += 1
        return from_sources(record, "csv:" + derived_id(f"{content}#{self._seen[content]}"))
