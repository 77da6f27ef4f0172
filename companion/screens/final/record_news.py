"""What a result means beside earlier games. It is worked out after the result is shown, and added to it."""

import asyncio
from contextlib import suppress

from companion.table.store import Sitting
from companion.ui.device import Device
from scoring.problems import Refused
from scoring.statistics.bests import News, news

_AFTER_THE_RESULT_SECONDS = 0.05


class RecordNews:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._about: Sitting | None = None
        self._news: list[News] = []

    def lines(self, sitting: Sitting) -> list[str]:
        """None for a guest, since the history is the host's."""
        if self._device.access.is_host and sitting is not self._about:
            if not self._about or self._about.record != sitting.record:
                self._news = []
            self._about = sitting
            self._device.client.spawn(self._look_back(sitting))
        return [
            self._device.words(
                f"statistics.news.{each.kind}",
                name=each.name,
                total=f"{each.total:g}",
                before=f"{each.before:g}",
                n=round(abs(each.total - each.before)),
            )
            for each in self._news
        ]

    async def _look_back(self, sitting: Sitting) -> None:
        await asyncio.sleep(_AFTER_THE_RESULT_SECONDS)
        history = self._device.table.history
        with suppress(Refused):  # The history tells of a folder that cannot be read.
            await history.scan.run()
            if sitting is self._about and (game := history.summary(sitting.record.id)):
                found = news(game, history.games())
                if found != self._news:
                    self._news = found
                    self._device.draw_soon()
