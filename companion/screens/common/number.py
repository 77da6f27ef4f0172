"""Asks for one number on the keypad."""

from collections.abc import Awaitable, Callable

from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.keypad import Keypad, Mode
from companion.ui.screen import Screen
from companion.ui.view import View
from scoring.play.state import Terms


class NumberScreen(Screen):
    """`save` closes the screen once it has succeeded. With nothing typed, the screen just closes."""

    def __init__(
        self,
        device: Device,
        title: str,
        question: str,
        now: int | None,
        save: Callable[[int], Awaitable[None]],
        mode: Mode = "sum",
    ) -> None:
        super().__init__(device)
        self._title, self._question, self._now, self._save = title, question, now, save
        self._keypad = Keypad(device, self._submit)
        self._keypad.reset(mode)

    def view(self) -> View:
        standing = "?" if self._now is None else str(self._now)
        keypad = self._keypad.controls([], standing, self.t("app.cancel"), self.t("app.save"))
        return View(self._title, [kit.title(self._question, 20, theme.WOOD)], foot=keypad, pad=True)

    def key(self, key: str) -> object:
        return self._keypad.key(key)

    async def _submit(self, terms: Terms | None) -> None:
        if terms is None:
            self.nav.back()
        else:
            await self._save(sum(terms))
