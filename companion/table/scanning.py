"""Reads the history a few milliseconds at a time, so that no device waits for it."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain

from scoring.problems import Refused
from storage.library.folder import Library

_SLICE_SECONDS = 0.01
_REST_SECONDS = 0.001
_TELL_SECONDS = 0.2
_AFTER_START_SECONDS = 1.5


class Scanner:
    """All who wait for the history push the same scan along."""

    def __init__(self, library: Library) -> None:
        self.progress: tuple[int, int] | None = None  # Known only while games have to be read one by one.
        self._library = library
        self._steps: Iterator[tuple[int, int] | None] | None = None

    def advance(self, seconds: float = _SLICE_SECONDS) -> bool:
        """Works for about so long. True once the history is read."""
        steps, self._steps = self._steps or chain(self._library.recall(), self._library.scan()), None
        deadline = time.monotonic() + seconds
        for self.progress in steps:
            if time.monotonic() >= deadline:
                self._steps = steps
                break
        return self._library.scanned

    async def finish(self, on_progress: Callable[[], object] = lambda: None) -> None:
        told = time.monotonic()
        while not self.advance():
            if time.monotonic() - told > _TELL_SECONDS:
                told = time.monotonic()
                on_progress()
            await asyncio.sleep(_REST_SECONDS)

    async def warm(self) -> None:
        """Once the first screen is up. A folder that cannot be read is reported by the history itself."""
        await asyncio.sleep(_AFTER_START_SECONDS)
        with suppress(Refused):
            await self.finish()
