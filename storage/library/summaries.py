"""Sums a stored game up."""

from scoring.final.standings import Standing
from scoring.play.game import Game
from scoring.play.state import State
from scoring.statistics.summary import Summary
from storage.library.records import Record


def summarise(record: Record, game: Game | None = None) -> Summary:
    """Pass the game where it is at hand, to save a replay."""
    game = game or (Game.replay(record.log) if record.log else None)
    state = game.state if game else None
    players = record.standings if not state else record.result if state.phase == "finished" else _seated(state)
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
        seconds=game.seconds if game else (),
        order=record.order,
        winners_only=record.winners_only,
    )


def _seated(state: State) -> tuple[Standing, ...]:
    return tuple(Standing(seat.name, seat=number) for number, seat in enumerate(state.seats, 1))
