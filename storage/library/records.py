"""A game as it is kept: its play or its totals, and when and where it was."""

import datetime
import re
import uuid
from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, PlainSerializer, model_validator

from scoring.final.scores import standings_of
from scoring.final.standings import Standing
from scoring.model import Count, Frozen
from scoring.play.entries import Finish
from scoring.play.figures import result_of
from scoring.play.game import Game, Log
from scoring.play.state import PlayerId, State
from scoring.play.turns import LONGEST_PAUSE_SECONDS
from scoring.workbench.workshop import Workshop

# Bounds of the format: they can only ever be raised.
LONGEST_PLACE = 200
LONGEST_NOTES = 10_000
MOST_SEATS = 20
_LARGEST_TOTAL = 10**24

# It names the file, so nothing but a UUID may pass.
_ID = r"^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$"
GameId = Annotated[str, Field(pattern=_ID)]
_Standings = Annotated[tuple[Annotated[Standing, PlainSerializer(Standing._asdict)], ...], Field(max_length=MOST_SEATS)]


def new_id() -> str:
    return str(uuid.uuid4())


def is_id(text: str) -> bool:
    return bool(re.fullmatch(_ID, text))


class Record(Frozen):
    """A game played with the app has a `log`; one imported or typed in as totals has `standings`."""

    id: GameId = Field(default_factory=new_id)
    date: datetime.date | None = None  # Local, at the start; no time zone can move it.
    time: datetime.time | None = None
    minutes: Count | None = None  # Set by hand or imported; otherwise the log tells.
    place: Annotated[str, Field(max_length=LONGEST_PLACE)] = ""
    notes: Annotated[str, Field(max_length=LONGEST_NOTES)] = ""
    log: Log | None = None
    standings: _Standings = ()
    result: _Standings = ()  # Of a finished log, as it was scored then: no later arithmetic changes it unseen.
    workshops: dict[PlayerId, Workshop] = {}  # As last seen at the workbench.
    workshops_at: dict[PlayerId, tuple[Count, Count]] = {}  # The round, and the incomes called by then.
    sources: tuple[str, ...] = ()  # What other apps and files call this game, to know it again.
    counted: bool = True  # False for a play that its source keeps out of statistics.
    order: Count = 0  # Among the games of its day, where no time tells.
    winners_only: bool = False  # Its source did not say who else played.

    @model_validator(mode="after")
    def _one_source_of_truth(self) -> Self:
        if self.log and self.standings:
            raise ValueError("a game has a log or standings, not both")
        figures = (f for p in (*self.standings, *self.result) for f in (p.total or 0, *(p.points or {}).values()))
        if any(abs(figure) > _LARGEST_TOTAL for figure in figures):
            raise ValueError("no game has such a score")
        if self.log and not self.result and any(isinstance(each.entry, Finish) for each in self.log.entries):
            self.__dict__["result"] = _result(_whole(Game.replay(self.log)).state)
        return self

    def replayed(self) -> Game | None:
        """Raises `ValueError` for a log that no version of the app could have written."""
        return _whole(Game.replay(self.log)) if self.log else None

    def played_to(self, game: Game) -> Self:
        return self.but(log=game.log, result=_result(game.state))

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


def _result(state: State) -> tuple[Standing, ...]:
    return standings_of(result_of(state)) if state.phase == "finished" else ()


def _whole(game: Game) -> Game:
    seats, schedule = game.state.seats, game.state.schedule
    if not (0 < len({seat.id for seat in seats}) == len(seats) <= MOST_SEATS and schedule.is_whole):
        raise ValueError("not a game")
    return game
