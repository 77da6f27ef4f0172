"""How much of what was drawn has reached the client. Its receipts travel in one line with its taps."""

import sys
import time
from collections.abc import Callable

from companion.ui.presses import moment

LATE_SECONDS = 1.5  # A slow phone can take a second to draw.


class Sight:
    def __init__(self, send: Callable[[int], None]) -> None:
        self.seen = 0  # The client has everything that was drawn before this moment.
        self.clock = time.monotonic
        self._send = send
        self._waiting: dict[int, float] = {}
        self._stalled_until = 0.0

    def ask(self) -> None:
        self._waiting[mark := moment()] = self.clock()
        self._send(mark)

    def probe(self) -> None:
        """Keeps a question in the air, so that a stall shows even while nothing is drawn."""
        if not self._waiting:
            self.ask()

    def heard(self, mark: int) -> None:
        if mark in self._waiting:
            if self.stalled and self.clock() - self._waiting[mark] > LATE_SECONDS:
                self._stalled_until = self.clock() + 1  # More that was held up is right behind.
            self.seen, self._waiting = mark, {other: at for other, at in self._waiting.items() if other > mark}

    def forget(self) -> None:
        self._waiting.clear()

    @property
    def stalled(self) -> bool:
        now = self.clock()
        overdue = now - next(iter(self._waiting.values()), now) > LATE_SECONDS
        has_network = sys.platform != "emscripten"
        return has_network and (overdue or now < self._stalled_until)
