"""`Semantics` inside a button gives a screen reader two controls, of which only the outer one works."""

import flet as ft


def as_one_control(button: ft.TextButton) -> ft.Control:
    expand, button.expand = button.expand, None
    return ft.MergeSemantics(content=button, expand=expand)
