"""A game is its setup and a log of entries. Its state, undo and redo all follow from those."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Annotated

from pydantic import Field

from scoring.model import Frozen
from scoring.play.engine import apply, evolve
from scoring.play.entries import Cell, Entry, SetCells, SetPlayers
from scoring.play.overlap import Subject, changes, clash, relies_on
from scoring.play.state import Accepted, Player, Seated, Setup, State, start
from scoring.play.turns import Clock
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
    entries: Annotated[tuple[Logged, ...], Field(fail_fast=True)] = ()
    undone: Annotated[tuple[Logged, ...], Field(fail_fast=True)] = ()

    @property
    def lineup(self) -> tuple[Seated, ...]:
        """As it stands after the last entry."""
        changed = (each.entry.players for each in reversed(self.entries) if isinstance(each.entry, SetPlayers))
        return next(changed, self.setup.lineup)

    def with_names(self, name: Callable[[Seated], str]) -> "Log":
        def renamed(logged: Logged) -> Logged:
            if not isinstance(entry := logged.entry, SetPlayers):
                return logged
            now, was = (tuple(p.but(name=name(p)) for p in lineup) for lineup in (entry.players, entry.was))
            return logged.but(entry=entry.but(players=now, was=was))

        setup = self.setup.but(players=tuple(Player(name=name(p), colour=p.colour) for p in self.setup.lineup))
        return Log(setup=setup, entries=tuple(map(renamed, self.entries)), undone=tuple(map(renamed, self.undone)))


@dataclass(frozen=True)
class Game:
    """A log, with the state and the times that it leads to."""

    log: Log
    state: State
    clock: Clock

    @classmethod
    def replay(cls, log: Log) -> "Game":
        """Checks nothing, so that no stricter rule can make a stored game unreadable."""
        state, clock = start(log.setup), Clock()
        for logged in log.entries:
            before, state = state, evolve(state, logged.entry)
            clock = clock.after(before, logged.entry, state, logged.at)
        return cls(log, state, clock)

    @cached_property
    def undoable(self) -> dict[str, int]:
        """For each device, where in the log its last entry is that nothing after it builds on."""
        found: dict[str, int] = {}
        relied_on: set[Subject] = set()
        wanted = {logged.by for logged in self.log.entries}
        for at, logged in reversed(list(enumerate(self.log.entries))):
            if logged.by not in found and relied_on.isdisjoint(changes(logged.entry)):
                found[logged.by] = at
                if len(found) == len(wanted):
                    break
            relied_on |= relies_on(logged.entry)
        return found

    @property
    def seconds(self) -> tuple[int, ...]:
        """Each player's, in turn order, if any turn was timed."""
        spent = tuple(round(self.clock.spent.get(seat.id, 0)) for seat in self.state.seats)
        return spent if any(spent) else ()

    def last_by(self, device: str) -> Logged | None:
        """What this device's undo would take back."""
        return self.log.entries[self.undoable[device]] if device in self.undoable else None

    def author(self, cell: Cell, before: int | None = None) -> str | None:
        """The device that last wrote in this cell."""
        for logged in reversed(self.log.entries[:before]):
            written = logged.entry.cells if isinstance(logged.entry, SetCells) else ()
            if any((each.player, each.category) == (cell.player, cell.category) for each in written):
                return logged.by
        return None

    def last_undone_by(self, device: str) -> Logged | None:
        return next((logged for logged in reversed(self.log.undone) if logged.by == device), None)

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
        return self._with(logged, accepted.state, undone), accepted

    def undo(self, device: str) -> "Game":
        """Takes back this device's last entry, and only that."""
        if device not in self.undoable:
            raise Refused(problem("game.nothing_to_undo"))
        at, entries = self.undoable[device], self.log.entries
        try:
            if later := [logged.entry for logged in entries[at + 1 :]]:
                reduce(
                    lambda state, entry: apply(state, entry).state,
                    later,
                    Game.replay(self.log.but(entries=entries[:at])).state,
                )
        except Refused:
            raise Refused(problem("game.built_upon")) from None
        return Game.replay(
            self.log.but(entries=entries[:at] + entries[at + 1 :], undone=(*self.log.undone, entries[at]))
        )

    def redo(self, device: str) -> "Game":
        last = self.last_undone_by(device)
        if last is None:
            raise Refused(problem("game.nothing_to_undo"))
        try:
            state = apply(self.state, last.entry).state
        except Refused:
            raise Refused(problem("game.cannot_redo")) from None
        undone = _without_last(self.log.undone, last)
        return (
            replace(self, log=self.log.but(undone=undone)) if state == self.state else self._with(last, state, undone)
        )

    def _with(self, logged: Logged, state: State, undone: tuple[Logged, ...]) -> "Game":
        clock = self.clock.after(self.state, logged.entry, state, logged.at)
        return Game(self.log.but(entries=(*self.log.entries, logged), undone=undone), state, clock)


def _without_last(entries: Iterable[Logged], unwanted: Logged) -> tuple[Logged, ...]:
    backwards = list(entries)[::-1]
    backwards.remove(unwanted)
    return tuple(backwards[::-1])
