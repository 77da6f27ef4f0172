"""What the app remembers between games."""

import datetime
from typing import Annotated, Literal

from pydantic import Field

from scoring.model import Count, Frozen
from scoring.play.state import Player
from scoring.rules.box import Box
from scoring.rules.names import Name
from storage.library.records import GameId, new_id

LONGEST_NOTE = 300
MOST_NOTES = 50
MOST_PLAYERS_KEPT = 200


class HouseNote(Frozen):
    """The table's own checklist line or reminder."""

    id: str = Field(default_factory=new_id)
    when: Literal["setup", "round", "income"]
    round: Count | None = None  # None is every round.
    text: Annotated[str, Field(max_length=LONGEST_NOTE)]


class Look(Frozen):
    """One device's own choices. No language means the device's."""

    language: str | None = None
    theme: Literal["system", "light", "dark"] = "system"
    counts_leftovers: bool | None = None  # Or taps their range. A guest who has not chosen follows the host.


class Settings(Frozen):
    look: Look = Field(default_factory=Look)
    players: tuple[Player, ...] = ()  # Most recent first, each with the colour last used.
    box: Box = Field(default_factory=Box)
    notes: Annotated[tuple[HouseNote, ...], Field(max_length=MOST_NOTES)] = ()
    first_game: bool = False
    hide_totals: bool = True
    workbench: bool = True
    turns: bool = False
    nudge_minutes: Count = 0  # Of one turn; 0 is never.
    matches: dict[Name, Name] = {}  # Whom a name in imported files means.
    # The rest belongs to this data folder alone, and stays out of backups.
    current: GameId | None = None  # The game on the table.
    recent: tuple[GameId, ...] = ()  # So that the first screen need not read the history.
    backed_up: datetime.date | None = None
    window: tuple[Count, Count] | None = None
