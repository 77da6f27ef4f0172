"""The app's own keypad. It takes sums such as 3+5+6, from taps or from a keyboard."""

import time
from collections.abc import Callable
from functools import partial
from typing import Literal

import flet as ft

from companion.ui import kit, theme
from companion.ui.actions import UNCHANGED
from companion.ui.device import Device
from companion.ui.dice import die
from companion.ui.frame import is_wide
from scoring.play.entries import MOST_TERMS
from scoring.play.state import Terms
from scoring.rules.numbers import HIGHEST_PIPS

# Digits and "+"; the same with a sign; die faces that add up; or small numbers that one tap enters.
Mode = Literal["sum", "signed", "dice", "pick"]
MOST_DIGITS = 3
BOUNCE_SECONDS = 0.2
ERASE = "Backspace"
_KEY_HEIGHT = 50
_TIGHT = ft.TextStyle(height=1)  # So that doubled text still fits a key.


class Keypad:
    """Holds what is being typed. `submit` gets its terms, or None if nothing was typed."""

    def __init__(self, device: Device, submit: Callable[[Terms | None], object]) -> None:
        self._device, self._submit = device, submit
        self._display = kit.strong("", 26, key="typed", text_align=ft.TextAlign.RIGHT, max_lines=2)
        self._next_label = kit.strong("", 19, key="next-label", text_align=ft.TextAlign.CENTER)
        self._next = kit.pressable(
            self._next_label, self._done, "primary", padding=(16, 12), autofocus=True, key="next"
        )
        self._standing, self._labels = "", ("", "")
        self._last_sent, self._keyboard = ("", 0.0), False
        self.reset("sum")

    def reset(self, mode: Mode, highest_pick: int = 10, typed: str = "") -> None:
        self.typed, self._mode, self._highest_pick = typed, mode, highest_pick

    @property
    def terms(self) -> Terms | None:
        sign = -1 if self.typed.startswith("-") else 1
        return tuple(sign * int(term) for term in self.typed.lstrip("-").split("+") if term) or None

    def controls(self, subject: list[ft.Control], standing: str, if_empty: str, if_typed: str) -> list[ft.Control]:
        """`subject` says what is asked for; `standing` shows until a key is pressed; the rest name the last key."""
        self._standing, self._labels = standing, (if_empty, if_typed)
        self._show()
        typed = ft.Semantics(content=self._display, live_region=True, container=True, expand=True)
        line = ft.Container(kit.row(*subject, typed), padding=ft.Padding.symmetric(horizontal=6))
        keys = self._keys()
        # Beside the body the keypad hangs from the top, so two rows take the room of three and "Next" stays put.
        height = 78 if len(keys) <= 8 and is_wide(self._device.size) else _KEY_HEIGHT
        stretch = ft.CrossAxisAlignment.STRETCH
        rows = (
            kit.row(*keys[at : at + 4], spacing=6, height=height, vertical_alignment=stretch)
            for at in range(0, len(keys), 4)
        )
        return [kit.column(line, *rows, self._next, spacing=6)]

    def key(self, key: str) -> object:
        """A key of the keyboard. Enter needs no answer here: it presses the key that has the focus."""
        self._keyboard = True
        if key not in (*"0123456789+-", ERASE):
            return UNCHANGED
        assert isinstance(self._next, ft.TextButton)
        self._device.client.attempt(self._next.focus())
        return self._press(key)

    def _press(self, key: str) -> object:
        typed = self.typed
        last = typed.lstrip("-").rpartition("+")[2]
        room = typed.count("+") < MOST_TERMS - 1
        if key == ERASE:
            typed = typed[:-1].rstrip("+") if self._mode == "dice" else typed[:-1]
        elif self._mode == "dice":
            typed += f"{'+' if typed else ''}{key}" if key.isdigit() and room else ""
        elif key == "-" and self._mode == "signed":
            typed = typed[1:] if typed.startswith("-") else f"-{typed}"
        elif key == "+" and last and room and self._mode != "signed":
            typed += "+"
        elif key.isdigit() and len(last) < MOST_DIGITS:
            typed = (typed[:-1] if last == "0" else typed) + key
        self.typed, self._last_sent = typed, ("", 0.0)
        # Two texts change and nothing else, so a key shows at once.
        self._show()
        self._device.page.update(self._display, self._next_label)
        return UNCHANGED

    def _show(self) -> None:
        terms = self.terms or ()
        total = f" = {sum(terms)}" if len(terms) > 1 else ""
        self._display.value = self.typed.replace("-", "−") + total or self._standing
        self._display.color = theme.INK if self.typed else theme.QUIET
        self._next_label.value = self._labels[bool(terms)]

    def _done(self) -> object:
        return self._send("next", self.terms)

    def _send(self, key: str, terms: Terms | None) -> object:
        # A finger that bounces must not answer for the next player too. A keyboard does not bounce.
        now, (last_key, last_time) = time.monotonic(), self._last_sent
        self._last_sent = key, now
        if key == last_key and now - last_time < BOUNCE_SECONDS and not self._keyboard:
            return UNCHANGED
        return self._submit(terms)

    def _keys(self) -> list[ft.Control]:
        t = self._device.words
        erase = self._key(
            ft.Icon(ft.Icons.BACKSPACE_OUTLINED, color=theme.INK), partial(self._press, ERASE), t("app.erase")
        )
        if self._mode == "dice":
            faces = [
                self._key(die(pips, size=36), partial(self._press, str(pips)), t("app.die", n=pips), "card")
                for pips in range(1, HIGHEST_PIPS + 1)
            ]
            return [*faces[:3], erase, *faces[3:], ft.Container(expand=True)]
        if self._mode == "pick":
            picks = [self._number(n, partial(self._send, str(n), (n,))) for n in range(self._highest_pick + 1)]
            return [*picks, self._key(kit.strong(t("app.other"), 15), partial(self.reset, "sum"))]
        d = [self._number(n, partial(self._press, str(n))) for n in range(10)]
        sign, face, name = ("-", "+/−", t("app.sign")) if self._mode == "signed" else ("+", "+", t("app.plus"))
        return [
            *d[1:4],
            erase,
            *d[4:7],
            self._key(kit.strong(face, 22, style=_TIGHT), partial(self._press, sign), name),
            *d[7:],
            d[0],
        ]

    def _number(self, number: int, on: kit.Action) -> ft.Control:
        return self._key(kit.strong(str(number), 22, style=_TIGHT), on, style="card")

    @staticmethod
    def _key(face: ft.Control, on: kit.Action, name: str | None = None, style: kit.Style = "tonal") -> ft.Control:
        return kit.pressable(face, on, style, name=name, padding=(0, 0), expand=True)
