"""The one way that a tap or a key takes."""

import asyncio
import inspect
from collections.abc import Callable

from companion.ui.kit import Action
from companion.ui.notices import Notices
from scoring.problems import Refused

UNCHANGED = object()  # An action returns this where no redraw is needed.


async def finish(outcome: object) -> object:
    """Of an action, which may be async."""
    return await outcome if inspect.isawaitable(outcome) else outcome


class Actions:
    """They are answered one at a time, in order."""

    def __init__(self, notices: Notices, refuse: Callable[[Refused], None], draw: Callable[[], None]) -> None:
        self._notices, self._refuse, self._draw = notices, refuse, draw
        self._turn = asyncio.Lock()

    @property
    def busy(self) -> bool:
        return self._turn.locked()

    async def run(self, action: Action) -> None:
        """Shows why if the action is refused, and redraws."""
        async with self._turn:
            old_notice = self._notices.shown
            try:
                if await finish(action()) is UNCHANGED:
                    return
            except Refused as refused:
                self._refuse(refused)
            if self._notices.shown is old_notice:
                self._notices.shown = None
            self._draw()
