"""The reputation cell: completed orders, unfinished ones, and the value that the cube then reads."""

from typing import Literal

import flet as ft

from companion.screens.final.cube import cube_moving_back
from companion.screens.final.drafts import Draft, Pick
from companion.ui import kit, theme
from companion.ui.keypad import Keypad, key_button
from companion.ui.typed import ERASE, Typed
from companion.wording.cells import reputation_sum
from companion.wording.words import Words
from scoring.play.figures import is_filled
from scoring.play.state import Figures, Seat, State
from scoring.rules.numbers import HIGHEST_REPUTATION_VALUE, SPACES_BACK_PER_ORDER

Asked = Literal["completed_orders", "reputation_value", "reputation_space"]
_PICKED_ORDERS, _PICKED_UNFINISHED = 11, 3


class ReputationDraft(Draft):
    category = "reputation"

    def __init__(self, state: State, seat: Seat) -> None:
        super().__init__(state, seat)
        self._given: Figures = {"unfinished_orders": (0,), **self.standing}
        self.by_space = "reputation_value" not in self._given and state.reputation.known
        self._ask(self._cube if "completed_orders" in self._given else "completed_orders")

    @property
    def _cube(self) -> Asked:
        return "reputation_space" if self.by_space else "reputation_value"

    @property
    def _unfinished(self) -> int:
        return sum(self._given["unfinished_orders"])

    @property
    def _cell(self) -> Figures:
        return {**self._given, self._asked: self.typed.terms} if self.typed.terms else self._given

    def _ask(self, figure: Asked, *, digits: bool = False) -> None:
        self._asked, self._digits, self.typed = figure, digits or figure == "reputation_space", Typed("")
        self.stage = figure, self._digits

    def type(self, key: str) -> bool:
        self.touched = True
        if key in ("-", "+"):
            self.pick("unfinished", max(0, self._unfinished + (1 if key == "+" else -1)))
        elif key == ERASE and not self.typed.text:
            self._ask("completed_orders")
        else:
            self.typed.press(key)
            return self._asked == "reputation_space"
        return True

    def pick(self, what: str, number: int) -> bool:
        if what == "number":
            self.typed.text, self.touched = str(number), True
            return self.next()
        if what in ("unfinished", "one_more"):
            number = number if what == "unfinished" else max(_PICKED_UNFINISHED, self._unfinished + 1)
            if number != self._unfinished:  # The cube ends elsewhere, so its value must be read again.
                self._given.pop("reputation_value", None)
                self._given["unfinished_orders"], self.touched = (number,), True
        elif what == "by_space":
            self._given.pop(self._cube, None)
            self.by_space = bool(number)
            self._ask("completed_orders" if self._asked == "completed_orders" else self._cube)
        else:
            self._ask("completed_orders" if what == "orders" else self._asked, digits=what == "other")
        return False

    def next(self) -> bool:
        self._given = self._cell
        if self._asked != "completed_orders" or self._asked not in self._given:
            return True
        self._ask(self._cube)
        return False

    def figures(self) -> Figures | None:
        return dict(self._cell) if self.touched and is_filled(self._cell) else None

    def reading(self, state: State, t: Words) -> str:
        asking_orders = self._asked == "completed_orders" and not self.typed.text
        typing_space = self._asked == "reputation_space" and self.typed.text
        space = f"{t('box.space', space=self.typed.text)}: " if typing_space else ""
        return "" if asking_orders else space + reputation_sum(self._cell, state, t)

    def how(self, t: Words) -> str:
        return t(f"scoring.how.{self._asked}", back=SPACES_BACK_PER_ORDER)

    def keys(self, state: State, keypad: Keypad, pick: Pick, t: Words) -> list[ft.Control]:
        top = keypad.rows(self._unfinished_keys(pick, t))
        if self._asked != "completed_orders":
            space = sum(self._cell.get("reputation_space", ())) if self.by_space else None
            top.append(cube_moving_back(self._unfinished, state.reputation.values, space, t))
        if self._digits:
            return [*top, *keypad.low_digits()]
        other, now = key_button(t("app.other"), pick("other", 0)), self._given.get(self._asked)

        def key(number: int, face: ft.Control | str, name: str) -> ft.Control:
            return key_button(face, pick("number", number), name, "chosen" if now == (number,) else "card")

        if self._asked == "completed_orders":
            keys = [*(key(n, str(n), t("scoring.completed", n=n)) for n in range(_PICKED_ORDERS)), other]
            return [
                *top,
                kit.strong(t("scoring.completed_orders"), 14, margin=ft.Margin(4, 4, 0, 0)),
                *keypad.rows(keys[:6], keys[6:]),
            ]
        orders = sum(self._given["completed_orders"])
        keys = [key(n, _product(orders, n), f"×{n}") for n in range(HIGHEST_REPUTATION_VALUE + 1)]
        keys += [other, key_button(kit.drawing("order", 30), pick("orders", 0), t("scoring.change_orders"))]
        return [*top, *keypad.rows(keys[:5], [*keys[5:], keypad.next])]

    def _unfinished_keys(self, pick: Pick, t: Words) -> list[ft.Control]:
        now, many = self._unfinished, self._unfinished >= _PICKED_UNFINISHED
        label = kit.strong(t("scoring.unfinished_orders"), 13, style=ft.TextStyle(height=1.1))
        keys = [
            key_button(str(n), pick("unfinished", n), t("scoring.unfinished", n=n), "chosen" if n == now else "tonal")
            for n in range(_PICKED_UNFINISHED)
        ]
        face = f"{max(now, _PICKED_UNFINISHED)}+"
        more = key_button(face, pick("one_more", 0), t("scoring.more_unfinished"), "chosen" if many else "tonal")
        return [
            ft.Container(label, alignment=ft.Alignment.CENTER_LEFT, width=102, padding=ft.Padding(4, 0, 0, 0)),
            *keys,
            more,
        ]


def _product(orders: int, value: int) -> ft.Control:
    lines = kit.strong(f"×{value}", 18), kit.text(f"= {orders * value}", 12, theme.QUIET)
    return kit.column(*lines, spacing=0, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
