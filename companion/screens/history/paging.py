"""A long list, a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

import flet as ft

from companion.ui import kit
from companion.wording.words import Words

PAGE = 10
_Item = TypeVar("_Item")


class Pager:
    def __init__(self) -> None:
        self._first = self._turns = 0

    @property
    def key(self) -> str:
        """For the view, so that a new page starts at its top."""
        return f"turn-{self._turns}"

    def rewind(self) -> None:
        self._first = 0

    def page(self, items: Sequence[_Item]) -> Sequence[_Item]:
        self._first = max(0, min(self._first, (len(items) - 1) // PAGE * PAGE))
        return items[self._first : self._first + PAGE]

    def controls(self, count: int, t: Words) -> list[ft.Control]:
        if count <= PAGE:
            return []
        first, last = self._first, min(count, self._first + PAGE)
        back, on = (partial(self._turn, to) if 0 <= to < count else None for to in (first - PAGE, last))
        where = t("history.page", first=first + 1, last=last, all=count)
        return [
            kit.row(
                kit.icon_button(ft.Icons.CHEVRON_LEFT, t("history.previous"), back, "tonal"),
                kit.text(where, text_align=ft.TextAlign.CENTER, expand=True),
                kit.icon_button(ft.Icons.CHEVRON_RIGHT, t("history.next"), on, "tonal"),
            )
        ]

    def _turn(self, first: int) -> None:
        self._first, self._turns = first, self._turns + 1
