"""A yes-or-no question over the screen. There is one at a time."""

from collections.abc import Sequence

import flet as ft

from companion.ui import kit
from companion.ui.actions import UNCHANGED


class Question:
    def __init__(self, page: ft.Page) -> None:
        self._page = page
        self._dialog: ft.AlertDialog | None = None

    @property
    def is_open(self) -> bool:
        return self._dialog is not None

    def ask(self, question: str, lines: Sequence[str], no: str, yes: str, action: kit.Action) -> None:
        def agree() -> object:
            if self._dialog is not dialog:  # A second tap, while it fades.
                return UNCHANGED
            self.close()
            return action()

        def dismissed() -> None:
            if self._dialog is dialog:
                self._dialog = None

        self.close()
        self._dialog = dialog = ft.AlertDialog(
            title=kit.title(question),
            semantics_label=question,
            content=kit.text("\n\n".join(lines)),
            scrollable=True,
            inset_padding=16,
            actions_overflow_button_spacing=8,
            actions=[kit.button(no, self.close, "plain"), kit.button(yes, agree, "primary", autofocus=True)],
            on_dismiss=dismissed,
        )
        self._page.show_dialog(dialog)

    def close(self) -> None:
        if self._dialog:
            self._dialog = None
            self._page.pop_dialog()
