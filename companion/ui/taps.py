"""A tap means what was on the screen when it was made. If that has gone, it does nothing."""

from collections.abc import Callable, Hashable

import flet as ft

from companion.ui.actions import UNCHANGED, Actions
from companion.ui.presses import Press, moment
from companion.ui.sight import Sight

DOUBLE_TAP_SECONDS = 0.55
# assets/web/page/taps.js presses these, since a click does not say where it was.
SAME_SPOT, OTHER_SPOT = "F13", "F14"
_SIGN_SECONDS = 1.0
_ENTER_SECONDS, _LATE_ENTER_SECONDS = 0.3, 5.0


class Taps:
    """`lost` hears of keys that were typed blind, through a stall."""

    def __init__(self, page: ft.Page, actions: Actions, sight: Sight, lost: Callable[[], object]) -> None:
        self._page, self._actions, self._sight, self._lost = page, actions, sight, lost
        self._scene: Hashable = None
        self._scene_since = self._last_acted = 0
        self._surprise = 0  # The last change of scene that this device did not bring about.
        self._last_button: ft.Control | None = None
        self._tapped_at = self._same_spot_at = self._enter_at = -float("inf")
        self._enter_answered = False

    def drawn(self, scene: Hashable) -> None:
        """The scene is the screen, its subject and any question. When it changes, every button means something new."""
        if self._scene is None:  # No tap can mean an earlier screen, so the first need not wait for its receipt.
            self._scene, self._sight.seen = scene, moment()
        elif scene != self._scene:
            self._scene, self._scene_since = scene, moment()
            if not self._actions.busy:
                self._surprise = self._scene_since
        self._sight.ask()

    async def tap(self, button: ft.Control) -> None:
        press: Press = button.data
        now, seen, stalled = self._sight.clock(), self._sight.seen, self._sight.stalled
        # Enter also clicks the button that has the focus, and on a busy device that click can be very late.
        late_click = self._enter_answered and press.ahead and getattr(button, "autofocus", False)
        by_enter = now - self._enter_at < (_LATE_ENTER_SECONDS if late_click else _ENTER_SECONDS)
        gap = now - self._tapped_at
        # Only a web page can tell where a tap was. Elsewhere any quick one may be a second half, but for a key.
        near = button is self._last_button or not (self._page.web or press.ahead)
        doubled = (near and gap < DOUBLE_TAP_SECONDS) or max(now - self._same_spot_at, gap) < _SIGN_SECONDS
        self._last_button, self._tapped_at = button, now
        self._same_spot_at = self._enter_at = -float("inf")

        def answer() -> object:
            since = max(press.born, self._scene_since)
            gone = button.data is not press or self._page.session.index.get(button._i) is not button
            if gone or (by_enter and self._enter_answered) or (doubled and not by_enter and since > self._last_acted):
                return UNCHANGED
            if since > seen and (max(press.born, self._surprise) > seen or not press.ahead):
                return UNCHANGED
            if since > seen and stalled:
                return self._lost()
            self._last_acted = moment()
            return press.action()

        await self._actions.run(answer)

    async def key(self, key: str, action: Callable[[], object]) -> None:
        now, seen, stalled = self._sight.clock(), self._sight.seen, self._sight.stalled
        self._same_spot_at = now if key == SAME_SPOT else -float("inf")
        self._enter_at = now if key in ("Enter", "Space") else -float("inf")

        def answer() -> object:
            blind = self._scene_since > seen and stalled
            outcome = UNCHANGED if self._surprise > seen else self._lost() if blind else action()
            self._enter_answered = outcome is not UNCHANGED  # Then the click that Enter also makes is not wanted.
            return outcome

        if key not in (SAME_SPOT, OTHER_SPOT):
            await self._actions.run(answer)
