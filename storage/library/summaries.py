"""What lists, statistics and exports need of a game, without its log."""

import datetime
from typing import NamedTuple

from scoring.final.scores import CATEGORIES
from scoring.play.figures import result_of
from scoring.play.game import Game
from scoring.play.state import State
from storage.library.records import Record


class Outcome(NamedTuple):
    """A `Standing` as a plain tuple: a long history holds tens of thousands of them."""

    name: str
    total: int | float | None = None
    place: int | None = None
    winner: bool = False
    seat: int | None = None
    points: dict[str, int] | None = None


class Summary(NamedTuple):
    id: str
    date: datetime.date | None
    time: datetime.time | None
    minutes: int | None
    place: str
    notes: str
    players: tuple[Outcome, ...]
    finished: bool
    house_rules: bool
    counted: bool
    sources: tuple[str, ...]

    @property
    def winners(self) -> list[str]:
        return [player.name for player in self.players if player.winner]

    @property
    def moment(self) -> tuple[datetime.date, datetime.time, str]:
        """Sorts games by when they were played; one with no date counts as the oldest."""
        return self.date or datetime.date.min, (self.time or datetime.time.min).replace(tzinfo=None), self.id


def summarise(record: Record, state: State | None = None) -> Summary:
    """Pass the state where it is at hand, to save a replay. Raises `Refused` for a log that breaks the rules."""
    if record.log and not state:
        state = Game.replay(record.log).state
    players = _outcomes(state) if state else tuple(Outcome(**dict(standing)) for standing in record.standings)
    return Summary(
        id=record.id,
        date=record.date,
        time=record.time,
        minutes=record.duration,
        place=record.place,
        notes=record.notes,
        players=players,
        finished=not state or state.phase == "finished",
        house_rules=state.house_rules if state else any((p.points or {}).get("adjustments") for p in players),
        counted=record.counted,
        sources=record.sources,
    )


def _outcomes(state: State) -> tuple[Outcome, ...]:
    if state.phase != "finished":
        return tuple(Outcome(seat.name, seat=number) for number, seat in enumerate(state.seats, 1))
    return tuple(
        Outcome(p.name, p.total, p.place, p.place == 1, number, {c: getattr(p, c) for c in CATEGORIES})
        for number, p in enumerate(result_of(state).players, 1)
    )
