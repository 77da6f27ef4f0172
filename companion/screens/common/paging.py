"""A long list, a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

import flet as ft

from companion.ui import kit
from companion.wording.words import Words

_Item = TypeVar("_Item")


class Pager:
    def __init__(self, size: int = 10) -> None:
        self._size = size
        self._first = self._turns = 0

    @property
    def key(self) -> str:
        """For the view, so that a new page starts at its top."""
        return f"turn-{self._turns}"

    def rewind(self) -> None:
        self._first = 0

    def page(self, items: Sequence[_Item]) -> Sequence[_Item]:
        self._first = max(0, min(self._first, (len(items) - 1) // self._size * self._size))
        return items[self._first : self._first + self._size]

    def controls(self, count: int, t: Words) -> list[ft.Control]:
        if count <= self._size:
            return []
        first, last = self._first, min(count, self._first + self._size)
        back, on = (
            partial(self._turn, step) if 0 <= first + step < count else None for step in (-self._size, self._size)
        )
        where = t("history.page", first=first + 1, last=last, all=count)
        return [
            kit.row(
                kit.icon_button(ft.Icons.CHEVRON_LEFT, t("history.previous"), back, "tonal"),
                kit.text(where, text_align=ft.TextAlign.CENTER, expand=True),
                kit.icon_button(ft.Icons.CHEVRON_RIGHT, t("history.next"), on, "tonal"),
            )
        ]

    def _turn(self, step: int) -> None:
        self._first, self._turns = self._first + step, self._turns + 1
