"""What every screen about the whole history shares."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from companion.ui import kit
from companion.ui.device import Device
from companion.ui.screen import Screen, View
from scoring.play.state import Colour
from scoring.problems import Refused
from scoring.rules.names import name_key
from scoring.statistics.summary import Summary
from storage.library.folder import Library

_WITHOUT_ASKING_SECONDS = 0.05  # A short history is read at once, with no flash of a progress bar.
_MOST_REMEMBERED = 24
_Value = TypeVar("_Value")
_remembered: WeakKeyDictionary[Library, tuple[list[Summary], dict[Hashable, Any]]] = WeakKeyDictionary()


def colour_of(device: Device, name: str) -> Colour:
    return next((p.colour for p in device.settings.players if name_key(p.name) == name_key(name)), "grey")


class HistoryPart(Screen):
    """Shows progress until the history is read."""

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        if not device.table.scanner.advance(_WITHOUT_ASKING_SECONDS):
            device.client.spawn(self._read())

    def view(self) -> View:
        t, table = self.t, self.device.table
        if not table.library.scanned:
            done, total = table.scanner.progress or (0, 0)
            label = t("history.reading_count", done=done, all=total) if total else t("history.reading")
            return View(t("history.title"), [kit.progress_card(label, done / total if total else None)], key="reading")
        return self.show(table.library.summaries())

    def show(self, games: list[Summary]) -> View:
        raise NotImplementedError

    def once(self, key: Hashable, work: Callable[[], _Value]) -> _Value:
        """Figures hold until the history changes, through every redraw and every later visit."""
        library = self.device.table.library
        games, known = _remembered.get(library, (None, {}))
        if games is not library.summaries() or len(known) > _MOST_REMEMBERED:
            games, known = _remembered[library] = library.summaries(), {}
        if key not in known:
            known[key] = work()
        value: _Value = known[key]
        return value

    def go(self, screen: Callable[..., Screen], *arguments: object) -> kit.Action:
        return lambda: self.device.open(screen(self.device, *arguments))

    async def _read(self) -> None:
        try:
            await self.device.table.scanner.finish(self.device.draw_soon)
        except Refused as refused:
            self.device.home()
            self.device.refuse(refused)
        self.device.draw_soon()
