"""A yes-or-no question over the screen. There is one at a time."""

from collections.abc import Sequence

import flet as ft

from companion.ui import kit


class Question:
    def __init__(self, page: ft.Page) -> None:
        self._page = page
        self._dialog: ft.AlertDialog | None = None

    @property
    def is_open(self) -> bool:
        return self._dialog is not None

    @property
    def number(self) -> int | None:
        return self._dialog._i if self._dialog else None

    def ask(
        self, question: str, lines: Sequence[str], no: str, yes: str, action: kit.Action, *, risky: bool = False
    ) -> None:
        """Enter answers yes, unless that is `risky`."""

        def agree() -> object:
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
            modal=True,  # Or the second half of a double tap would close it unread.
            scrollable=True,
            inset_padding=16,
            actions_overflow_button_spacing=8,
            actions=[
                kit.button(no, self.close, "primary" if risky else "plain", autofocus=risky),
                kit.button(yes, agree, "danger" if risky else "primary", autofocus=not risky),
            ],
            on_dismiss=dismissed,
        )
        self._page.show_dialog(dialog)

    def close(self) -> None:
        if self._dialog:
            self._dialog = None
            self._page.pop_dialog()
