"""The live table: every change is checked, saved, and only then shown to all devices."""

import asyncio
import datetime
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from companion.table.scanning import Scanner
from scoring.play.entries import EndIncome, EndRound, Entry, SetReputationTrack, SetSchedule, StartRounds
from scoring.play.game import HOST, Game, Log, Logged
from scoring.play.state import Accepted, Player, Setup, State
from scoring.problems import Problem, Refused, problem, refuse_any
from scoring.rules.box import Box, box_problems
from scoring.rules.names import name_key
from scoring.workbench.workshop import Workshop
from storage.library.folder import Library
from storage.library.records import Record
from storage.library.settings import MOST_PLAYERS_KEPT, Settings

# Two taps closer than this, on one device or on two, are meant as one.
DOUBLE_TAP_SECONDS = 0.7
RECENT_GAMES = 6
_ADVANCES = (StartRounds, EndRound, EndIncome)


class Unusual(Exception):
    """The entry is possible, but the table should confirm it first."""

    def __init__(self, questions: tuple[Problem, ...]) -> None:
        self.questions = questions


@dataclass(frozen=True)
class Sitting:
    """A game that was played with the app."""

    record: Record
    game: Game

    @property
    def state(self) -> State:
        return self.game.state


async def _already_on_disk() -> None:
    """A real disk needs no second step."""


class Table:
    """`flush` makes the library's writes last, where that takes a second step; it raises `Refused` if it cannot."""

    def __init__(
        self,
        library: Library,
        flush: Callable[[], Awaitable[None]] = _already_on_disk,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.library = library
        self.scanner = Scanner(library)
        self.watchers: list[Callable[[], None]] = []
        self._flush = flush
        self._clock = clock
        self._turn = asyncio.Lock()
        self._sittings: dict[str, Sitting | None] = {}
        self._last_advance = ("", 0.0)

    @property
    def settings(self) -> Settings:
        return self.library.settings

    @property
    def current(self) -> Sitting | None:
        return self.sitting(self.settings.current) if self.settings.current else None

    def sitting(self, game_id: str) -> Sitting | None:
        """None for a game that is gone, or that has totals only."""
        if game_id not in self._sittings:
            if len(self._sittings) > 4 * RECENT_GAMES:
                self._sittings = {k: v for k, v in self._sittings.items() if k in self.settings.recent}
            record, game = self.library.load_with_game(game_id) or (None, None)
            self._sittings[game_id] = Sitting(record, game) if record and game else None
        return self._sittings[game_id]

    def recent(self) -> list[Sitting]:
        return [sitting for game_id in self.settings.recent if (sitting := self.sitting(game_id))]

    def announce(self) -> None:
        for watcher in list(self.watchers):
            watcher()

    async def start(self, players: tuple[Player, ...], *, score_only: bool = False) -> str:
        """Puts a new game on the table, and returns its id."""
        box = self.settings.box
        schedule = box.schedule(len(players))
        game = Game.replay(
            Log(setup=Setup(players=players, schedule=schedule, reputation=box.reputation, score_only=score_only))
        )
        now = datetime.datetime.fromtimestamp(int(self._clock()))
        record = Record(date=now.date(), time=now.time(), log=game.log)
        seated = {name_key(player.name) for player in players}
        others = (player for player in self.settings.players if name_key(player.name) not in seated)
        async with self._turn:
            await self._save(None, Sitting(record, game))
        try:
            await self.change_settings(players=(*players, *others)[:MOST_PLAYERS_KEPT], **self._on_table(record.id))
        except Refused:
            self.library.delete(record.id)
            raise
        return record.id

    async def resume(self, game_id: str) -> None:
        """Makes an open game the one on the table."""
        if game_id != self.settings.current:
            await self.change_settings(**self._on_table(game_id))

    async def enter(self, game_id: str, entry: Entry, by: str, *, confirmed: bool = False) -> Accepted:
        """Returns once the entry is on disk. Raises `Refused`, or `Unusual` unless it is `confirmed`."""
        async with self._turn:
            before, now = self._open(game_id), self._clock()
            last_game, last_time = self._last_advance
            if isinstance(entry, _ADVANCES) and last_game == game_id and 0 <= now - last_time < DOUBLE_TAP_SECONDS:
                raise Refused(problem("game.moved_on"))
            game, accepted = before.game.enter(Logged(entry=entry, by=by, at=int(now)))
            if accepted.questions and not confirmed:
                raise Unusual(accepted.questions)
            if game is not before.game:
                await self._save_game(before, game)
            if isinstance(entry, _ADVANCES):
                self._last_advance = (game_id, self._clock())
        await self._remember_schedule(entry, game.state)
        return accepted

    async def undo(self, game_id: str, by: str) -> Entry:
        """Returns what was taken back."""
        return await self._rewind(game_id, by, Game.undo, Log.last_by)

    async def redo(self, game_id: str, by: str) -> Entry:
        return await self._rewind(game_id, by, Game.redo, Log.last_undone_by)

    async def edit(self, game_id: str, **changes: object) -> None:
        """Changes what is kept about any game beside its play, such as the date."""
        async with self.writing() as library:
            record = library.load(game_id)
            if record is None:
                raise Refused(problem("data.gone"))
            library.save(record.but(**changes))

    async def keep_workshop(self, game_id: str, seat: int, workshop: Workshop) -> None:
        """Remembers what a player has at the workbench. It is no entry, so undo passes it by."""
        async with self._turn:
            before = self._open(game_id)
            record = before.record.but(workshops=before.record.workshops | {seat: workshop})
            await self._save(before, Sitting(record, before.game))

    async def change_settings(self, **changes: object) -> None:
        async with self._turn:
            before = self.settings
            self.library.save_settings(before.but(**changes))
            try:
                await self._flush()
            except Refused:
                self.library.save_settings(before)
                raise
        self.announce()

    async def change_box(self, box: Box) -> None:
        """A new reputation track also serves the game on the table, but never a finished one."""
        refuse_any(box_problems(box))
        current = self.current
        if current and current.state.phase != "finished" and box.reputation != current.state.reputation:
            await self.enter(current.record.id, SetReputationTrack(reputation=box.reputation), HOST)
        await self.change_settings(box=box)

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Library]:
        """For changes to the history, such as an import or a deletion."""
        async with self._turn:
            try:
                yield self.library
            finally:
                self._sittings.clear()
                await self._flush()
                self.announce()

    def _on_table(self, game_id: str) -> dict[str, object]:
        recent = (game_id, *(other for other in self.settings.recent if other != game_id))
        return {"current": game_id, "recent": recent[:RECENT_GAMES]}

    def _open(self, game_id: str) -> Sitting:
        sitting = self.sitting(game_id)
        if sitting is None:
            raise Refused(problem("data.gone"))
        return sitting

    async def _rewind(
        self, game_id: str, by: str, step: Callable[[Game, str], Game], subject: Callable[[Log, str], Logged | None]
    ) -> Entry:
        async with self._turn:
            before = self._open(game_id)
            logged, game = subject(before.game.log, by), step(before.game, by)
            await self._save_game(before, game)
            self._last_advance = ("", 0.0)
        assert logged is not None  # Or the step would have been refused.
        await self._remember_schedule(logged.entry, game.state)
        return logged.entry

    async def _remember_schedule(self, entry: Entry, state: State) -> None:
        if isinstance(entry, SetSchedule):
            with suppress(Refused):  # The game has it; at worst, the next one asks again.
                await self.change_settings(box=self.settings.box.with_schedule(len(state.seats), state.schedule))

    async def _save_game(self, before: Sitting, game: Game) -> None:
        await self._save(before, Sitting(before.record.but(log=game.log), game))

    async def _save(self, before: Sitting | None, after: Sitting) -> None:
        self.library.save(after.record, after.state)
        try:
            await self._flush()
        except Refused:
            # Or a later flush would store what the table was told had failed.
            with suppress(Refused):
                if before:
                    self.library.save(before.record, before.state)
                else:
                    self.library.delete(after.record.id)
            raise
        self._sittings[after.record.id] = after
        self.announce()
