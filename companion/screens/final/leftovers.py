"""The leftovers' cell: one tap on their range, or dice and tokens tapped into a running sum."""

import flet as ft

from companion.screens.final.drafts import Draft, Pick
from companion.ui import kit, theme
from companion.ui.dice import die
from companion.ui.keypad import Keypad, key_button
from companion.ui.typed import Typed
from companion.wording.cells import cell_text, leftover_range
from companion.wording.words import Words
from scoring.play.state import Figures, Seat, State
from scoring.rules.numbers import HIGHEST_PIPS, LEFTOVERS_PER_POINT

_HANDFULS = (1, 2, 3, 5, 10)
_CENTRE = ft.CrossAxisAlignment.CENTER


class LeftoversDraft(Draft):
    category = "leftovers"

    def __init__(self, state: State, seat: Seat, *, counting: bool) -> None:
        super().__init__(state, seat)
        self._more = sum(self.was.get("leftover_points", ())) > 2
        self._count("leftover_points" not in self.was if self.was else counting)

    def _count(self, counting: bool) -> None:
        self.counting = self.stage = counting
        self.typed, self.touched = Typed("+" if counting else ""), False
        if counting and "leftover_points" not in self.was:
            terms = (f"{'d' * (figure == 'dice')}{n}+" for figure, each in self.was.items() for n in each)
            self.typed.text = "".join(terms)

    def type(self, key: str) -> bool:
        if key == "*":
            self._count(not self.counting)
            return True
        super().type(key)
        self.touched |= self.counting  # Everything erased is an answer too.
        return False

    def pick(self, what: str, number: int) -> bool:
        if what == "range":
            self.typed.text, self.touched = str(number), True
        elif what == "more":
            self._more = True
        else:
            self._count(bool(number))
        return what == "range"

    def figures(self) -> Figures | None:
        if not self.touched:
            return None
        return (
            {"dice": self.typed.dice, "tokens": self.typed.terms}
            if self.counting
            else {"leftover_points": self.typed.terms}
        )

    def reading(self, state: State, t: Words) -> str:
        figures = self.figures()
        return cell_text("leftovers", figures, state, t) if figures else ""

    def how(self, t: Words) -> str:
        return t("scoring.how.leftovers", per=LEFTOVERS_PER_POINT)

    def keys(self, state: State, keypad: Keypad, pick: Pick, t: Words) -> list[ft.Control]:
        if self.counting:
            faces = range(1, HIGHEST_PIPS + 1)
            return keypad.rows(
                [keypad.typing(die(n, size=36), f"+d{n}", t("app.die", n=n), "card") for n in faces],
                [
                    *(keypad.typing(_tokens(n), f"+{n}", t("scoring.tokens", n=n), "card") for n in _HANDFULS),
                    keypad.erase(),
                ],
                [key_button(t("scoring.by_range"), pick("count", 0)), keypad.next],
            )

        def key(points: int) -> ft.Control:
            worth = t("income.points", n=points)
            face = kit.column(
                kit.strong(leftover_range(points), 17),
                kit.text(worth, 12, theme.QUIET),
                spacing=0,
                horizontal_alignment=_CENTRE,
            )
            chosen = self.was.get("leftover_points") == (points,)
            return key_button(face, pick("range", points), leftover_range(points), "chosen" if chosen else "card")

        ranges = [key(points) for points in range(8)] if self._more else [*map(key, range(3))]
        rows = [ranges[4:], ranges[:4]] if self._more else [[*ranges, key_button(t("scoring.more"), pick("more", 0))]]
        return keypad.rows(*rows, [key_button(t("scoring.count_for_me"), pick("count", 1)), keypad.next])


def _tokens(count: int) -> ft.Control:
    return kit.column(
        kit.drawing("blueberry", 16), kit.strong(f"+{count}", 16), spacing=0, horizontal_alignment=_CENTRE
    )
