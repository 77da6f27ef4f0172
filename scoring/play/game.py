"""A game is its setup and a log of entries. Its state, undo and redo all follow from those."""

from collections.abc import Iterable
from dataclasses import dataclass

from scoring.model import Frozen
from scoring.play.engine import apply
from scoring.play.entries import Entry
from scoring.play.overlap import clash
from scoring.play.state import Accepted, Setup, State, start
from scoring.problems import Refused, problem

HOST = "host"
MOST_ENTRIES = 20_000


class Logged(Frozen):
    entry: Entry
    by: str = HOST  # The device that made it.
    at: int = 0  # Seconds since 1970, as the caller tells them.


class Log(Frozen):
    """All that is stored of a game's play."""

    setup: Setup
    entries: tuple[Logged, ...] = ()
    undone: tuple[Logged, ...] = ()

    def last_by(self, device: str) -> Logged | None:
        """What this device's undo would take back: its last entry that nothing after it builds on."""
        staying: list[Entry] = []
        for logged in reversed(self.entries):
            if logged.by == device and not any(clash(logged.entry, later) for later in staying):
                return logged
            staying.append(logged.entry)
        return None

    def last_undone_by(self, device: str) -> Logged | None:
        return next((logged for logged in reversed(self.undone) if logged.by == device), None)


@dataclass(frozen=True)
class Game:
    """A log, with the state that it leads to."""

    log: Log
    state: State

    @classmethod
    def replay(cls, log: Log) -> "Game":
        state = start(log.setup)
        for logged in log.entries:
            state = apply(state, logged.entry).state
        return cls(log, state)

    def enter(self, logged: Logged) -> tuple["Game", Accepted]:
        """An entry that changes nothing, such as a repeated one, is accepted but not logged."""
        accepted = apply(self.state, logged.entry)
        if accepted.state == self.state:
            return self, Accepted(state=self.state)
        if len(self.log.entries) >= MOST_ENTRIES:
            raise Refused(problem("game.too_many_entries", most=MOST_ENTRIES))
        undone = tuple(
            other for other in self.log.undone if other.by != logged.by and not clash(other.entry, logged.entry)
        )
        return Game(self.log.but(entries=(*self.log.entries, logged), undone=undone), accepted.state), accepted

    def undo(self, device: str) -> "Game":
        """Takes back this device's last entry, and only that."""
        last = self.log.last_by(device)
        if last is None:
            raise Refused(problem("game.nothing_to_undo"))
        log = self.log.but(entries=_without_last(self.log.entries, last), undone=(*self.log.undone, last))
        try:
            return Game.replay(log)
        except Refused:
            raise Refused(problem("game.built_upon")) from None

    def redo(self, device: str) -> "Game":
        last = self.log.last_undone_by(device)
        if last is None:
            raise Refused(problem("game.nothing_to_undo"))
        try:
            state = apply(self.state, last.entry).state
        except Refused:
            raise Refused(problem("game.cannot_redo")) from None
        entries = self.log.entries if state == self.state else (*self.log.entries, last)
        return Game(self.log.but(entries=entries, undone=_without_last(self.log.undone, last)), state)


def _without_last(entries: Iterable[Logged], unwanted: Logged) -> tuple[Logged, ...]:
    backwards = list(entries)[::-1]
    backwards.remove(unwanted)
    return tuple(backwards[::-1])
