"""What one device may see and do at the table."""

import time
from collections.abc import Callable

from companion.table.live import Table
from companion.table.store import Sitting
from scoring.play import entries
from scoring.play.entries import Entry, seats_touched
from scoring.play.game import HOST
from scoring.play.state import Accepted
from scoring.problems import Refused, problem
from scoring.rules.names import name_key
from scoring.workbench.workshop import Workshop

ENTRIES_PER_SECOND = 5
ENTRY_BURST = 30
_FOR_ANYONE = (entries.Tick, entries.StartRounds, entries.EndRound, entries.EndIncome)


class RateLimit:
    """Allows a burst, and then a steady rate."""

    def __init__(self, per_second: float, burst: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_second, self._burst, self._clock = per_second, burst, clock
        self._left, self._at = burst, clock()

    def allows(self) -> bool:
        now = self._clock()
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._per_second), now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Access:
    """The host's: everything."""

    is_host = True

    def __init__(self, table: Table) -> None:
        self._table = table
        self.device_id = HOST

    def sitting(self, game_id: str | None) -> Sitting | None:
        return self._table.sitting(game_id) if game_id else None

    def own_seat(self) -> int | None:
        return None

    def may_enter_for(self, seat: int) -> bool:
        return True

    async def enter(self, game_id: str, entry: Entry, *, confirmed: bool = False) -> Accepted:
        self._admit(game_id, entry)
        return await self._table.enter(game_id, entry, self.device_id, confirmed=confirmed)

    async def undo(self, game_id: str) -> Entry:
        self._admit(game_id, None)
        return await self._table.undo(game_id, self.device_id)

    async def redo(self, game_id: str) -> Entry:
        self._admit(game_id, None)
        return await self._table.redo(game_id, self.device_id)

    async def keep_workshop(self, game_id: str, seat: int, workshop: Workshop) -> None:
        self._admit(game_id, None)
        if not self.may_enter_for(seat):
            raise Refused(problem("share.host_only"))
        await self._table.keep_workshop(game_id, seat, workshop)

    def _admit(self, game_id: str, entry: Entry | None) -> None:
        """Raises `Refused` for what this device may not do."""


class GuestAccess(Access):
    """The game on the table: its rounds, and one seat's figures until the result is shown."""

    is_host = False

    def __init__(self, table: Table, guest_id: str, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__(table)
        self.device_id = f"guest-{guest_id}"  # The device chooses its id, so it must never equal the host's.
        self.player: str | None = None  # By name, so that the seat survives a rematch.
        self._rate = RateLimit(ENTRIES_PER_SECOND, ENTRY_BURST, clock)

    def sitting(self, game_id: str | None) -> Sitting | None:
        return self._table.current if game_id == self._table.settings.current else None

    def own_seat(self) -> int | None:
        current = self._table.current
        names = [name_key(seat.name) for seat in current.state.seats] if current else []
        key = name_key(self.player or "")
        return names.index(key) if key in names else None

    def may_enter_for(self, seat: int) -> bool:
        current = self._table.current
        return seat == self.own_seat() and current is not None and current.state.phase != "finished"

    def _admit(self, game_id: str, entry: Entry | None) -> None:
        sitting = self.sitting(game_id)
        if sitting is None:
            raise Refused(problem("data.gone"))
        if sitting.state.phase == "finished" or isinstance(entry, entries.SetAdjustments):
            raise Refused(problem("share.host_only"))
        if not self._rate.allows():
            raise Refused(problem("share.too_fast"))
        if entry is None or isinstance(entry, _FOR_ANYONE):
            return
        if seats_touched(entry) != {self.own_seat()}:
            raise Refused(problem("share.host_only"))
