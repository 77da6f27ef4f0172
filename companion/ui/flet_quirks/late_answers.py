"""Flet drops the connection if a control has left the screen by the time that its request is answered."""

from contextlib import suppress
from typing import Any

import flet as ft


def forgive_late_answers(page: ft.Page) -> None:
    handle = page.session.handle_invoke_method_results

    def forgiving(*answer: Any) -> None:
        with suppress(RuntimeError):
            handle(*answer)

    page.session.handle_invoke_method_results = forgiving  # type: ignore[method-assign,assignment]
