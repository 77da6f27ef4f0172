"""A game as it is kept: its play or its totals, and when and where it was."""

import datetime
import uuid
from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, PlainSerializer, model_validator

from scoring.final.standings import Standing
from scoring.model import Count, Frozen
from scoring.play.entries import Finish
from scoring.play.game import Log
from scoring.workbench.workshop import Workshop

LONGEST_PLACE = 200
LONGEST_NOTES = 10_000
MOST_SEATS = 20
# A longer silence is a break, or a night's sleep, and not playing time.
LONGEST_PAUSE_SECONDS = 90 * 60

# It names the file, so nothing but a UUID may pass.
GameId = Annotated[str, Field(pattern=r"^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$")]


def new_id() -> str:
    return str(uuid.uuid4())


class Record(Frozen):
    """A game played with the app has a `log`; one imported or typed in as totals has `standings`."""

    id: GameId = Field(default_factory=new_id)
    date: datetime.date | None = None  # Local, at the start; no time zone can move it.
    time: datetime.time | None = None
    minutes: Count | None = None  # Set by hand or imported; otherwise the log tells.
    place: Annotated[str, Field(max_length=LONGEST_PLACE)] = ""
    notes: Annotated[str, Field(max_length=LONGEST_NOTES)] = ""
    log: Log | None = None
    standings: Annotated[
        tuple[Annotated[Standing, PlainSerializer(Standing._asdict)], ...], Field(max_length=MOST_SEATS)
    ] = ()
    workshops: dict[int, Workshop] = {}  # By seat, as last seen at the workbench.
    sources: tuple[str, ...] = ()  # What other apps and files call this game, to know it again.
    counted: bool = True  # False for a play that its source keeps out of statistics.

    @model_validator(mode="after")
    def _one_source_of_truth(self) -> Self:
        if self.log and self.standings:
            raise ValueError("a game has a log or standings, not both")
        return self

    @property
    def duration(self) -> int | None:
        """In minutes."""
        if self.minutes is not None or self.log is None or self.log.setup.score_only:
            return self.minutes or None
        times = []
        for logged in self.log.entries:
            times.append(logged.at)
            if isinstance(logged.entry, Finish):
                break
        pauses = (later - earlier for earlier, later in pairwise(times))
        return round(sum(pause for pause in pauses if 0 < pause <= LONGEST_PAUSE_SECONDS) / 60) or None
