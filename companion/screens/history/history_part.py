"""What every screen about the whole history shares."""

from companion.ui import kit
from companion.ui.device import Device
from companion.ui.screen import Screen
from companion.ui.view import View
from scoring.play.state import Colour
from scoring.problems import Refused
from scoring.rules.names import name_key
from scoring.statistics.summary import Summary

_WITHOUT_ASKING_SECONDS = 0.05  # A short history is read at once, with no flash of a progress bar.


def colour_of(device: Device, name: str) -> Colour:
    return next((p.colour for p in device.settings.players if name_key(p.name) == name_key(name)), "grey")


class HistoryPart(Screen):
    """Shows progress until the history is read."""

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.history = device.table.history
        self.once = self.history.once
        if not self.history.scan.advance(_WITHOUT_ASKING_SECONDS):
            device.client.spawn(self._read())

    def view(self) -> View:
        t, history = self.t, self.history
        if not history.is_read:
            done, total = history.scan.last or (0, 0)
            label = t("history.reading_count", done=done, all=total) if total else t("history.reading")
            return View(t("history.title"), [kit.progress_card(label, done / total if total else None)], key="reading")
        return self.show(history.games())

    def show(self, games: list[Summary]) -> View:
        raise NotImplementedError

    async def _read(self) -> None:
        try:
            await self.history.scan.run(lambda _: self.device.draw_soon())
        except Refused as refused:
            self.nav.home()
            self.device.refuse(refused)
        self.device.draw_soon()
