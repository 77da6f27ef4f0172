"""Tap dice or goods, and see what the action costs, or why it is not allowed."""

from functools import partial
from typing import Final, TypeVar

import flet as ft

from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.dice import die
from companion.ui.screen import Screen
from companion.ui.view import View
from companion.wording.prices import part_name
from scoring.problems import Refused
from scoring.rules import prices
from scoring.rules.numbers import HIGHEST_PIPS
from scoring.rules.prices import Face, Part, Price

_Thing = TypeVar("_Thing")
_ACTIONS: Final = ("lumber", "exchange", "materials", "improve")
_DRAWINGS = {"blades": "blade", "sawing": "saw", "splicing": "splice", "gluing": "glue", "pot": "tree"}
_MOST_TAPPED = 6


class PricesScreen(Screen):
    offers_guide = False

    def __init__(self, device: Device, action: str) -> None:
        super().__init__(device)
        self._discount = False
        self._choose(action)

    def view(self) -> View:
        t = self.t
        tabs = kit.choices([(t(f"prices.action.{a}"), a == self._action, partial(self._choose, a)) for a in _ACTIONS])
        clear = kit.icon_button(ft.Icons.BACKSPACE_OUTLINED, t("prices.clear"), partial(self._choose, self._action))
        return View(t("prices.title"), [tabs, *self._offer()], foot=[self._bill(clear)])

    def _choose(self, action: str) -> None:
        self._action = action
        self._bought: list[Face] = []
        self._sold: list[Face] = []
        self._goods: list[tuple[str, int]] = []

    def _offer(self) -> list[ft.Control]:
        t = self.t
        discount = kit.check(t("prices.have_discount"), self._discount, self._toggle_discount)
        if self._action == "lumber":
            return [kit.heading(t("prices.buy")), *self._dice(self._bought, "bought"), discount]
        if self._action == "exchange":
            sixes = kit.row(
                *(self._die(self._bought, "bought", (colour, HIGHEST_PIPS)) for colour in prices.SURCHARGE), spacing=4
            )
            return [
                kit.heading(t("prices.sell")),
                *self._dice(self._sold, "sold"),
                kit.heading(t("prices.buy")),
                sixes,
                discount,
            ]
        if self._action == "materials":
            return [self._good(kind, pieces) for kind, packs in prices.PACKS.items() for pieces in packs]
        return [self._good(kind, n) for kind, costs in prices.IMPROVEMENTS.items() for n in range(1, len(costs) + 1)]

    def _dice(self, chosen: list[Face], item: str) -> list[ft.Control]:
        faces = range(1, HIGHEST_PIPS + 1)
        return [kit.row(*(self._die(chosen, item, (c, pips)) for pips in faces), spacing=1) for c in prices.SURCHARGE]

    def _die(self, chosen: list[Face], item: str, face: Face) -> ft.Control:
        name = self._name(Part(item=item, cost=0, colour=face[0], amount=face[1]))
        # The yard can hold two dice that are alike.
        tap = partial(self._tap, chosen, face, prices.MOST_LUMBER if self._action == "lumber" else 1)
        style: kit.Style = "chosen" if face in chosen else "plain"
        return kit.pressable(
            die(face[1], face[0], 40), tap, style, name=name, checked=face in chosen, padding=(0, 6), expand=True
        )

    def _good(self, kind: str, amount: int) -> ft.Control:
        good, name = (kind, amount), self._name(Part(item=kind, cost=0, amount=amount))
        line = kit.row(kit.drawing(_DRAWINGS.get(kind, kind), 28), kit.strong(name, expand=True))
        return kit.pressable(
            line,
            partial(self._tap_good, good),
            "chosen" if good in self._goods else "card",
            checked=good in self._goods,
        )

    def _tap_good(self, good: tuple[str, int]) -> None:
        if self._action == "improve":
            self._goods = [good]
        else:
            self._tap(self._goods, good, 1)

    @staticmethod
    def _tap(chosen: list[_Thing], thing: _Thing, most: int) -> None:
        if chosen.count(thing) >= most:
            chosen[:] = [other for other in chosen if other != thing]
        elif len(chosen) < _MOST_TAPPED:
            chosen.append(thing)

    def _toggle_discount(self) -> None:
        self._discount = not self._discount

    def _price(self) -> Price:
        if self._action == "lumber":
            return prices.lumber(self._bought, discount=self._discount)
        if self._action == "exchange":
            return prices.exchange(self._sold, self._bought, discount=self._discount)
        if self._action == "materials":
            return prices.materials(self._goods)
        kind, number = self._goods[0]
        return prices.improvement(kind, already_bought=number - 1)

    def _bill(self, clear: ft.Control) -> ft.Control:
        t = self.t
        if not (self._bought or self._sold or self._goods):
            return kit.note("blueberry", t("prices.tap"))
        try:
            price = self._price()
        except Refused as refused:
            tint, lines = theme.ALARM_TINT, [kit.text(t.problem(problem)) for problem in refused.problems]
        else:
            tint, lines = (
                theme.LEAF_TINT,
                [kit.title(t("prices.pay" if price.cost >= 0 else "prices.take", n=abs(price.cost)))],
            )
            lines += [kit.text(f"{self._name(part)}: {part.cost}".replace("-", "−"), 14) for part in price.parts]
            if price.one_source:
                lines.append(kit.quiet(t("prices.one_source")))
        words = ft.Semantics(content=kit.column(*lines, spacing=2), live_region=True, container=True, expand=True)
        return kit.card(kit.row(kit.drawing("blueberry", 36), words, clear), tint=tint, padding=10)

    def _name(self, part: Part) -> str:
        return part_name(part, self.t)
