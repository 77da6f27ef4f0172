"""A resumed client stops painting controls that come back unchanged, so none may come back."""

import flet as ft


def drop_controls(page: ft.Page) -> None:
    page.controls = [ft.ProgressRing()]
    page.update()
