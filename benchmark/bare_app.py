"""The least that a Flet app can be, for the ratios: `python bare_app.py PORT`."""

import sys
from itertools import count

import flet as ft


async def main(page: ft.Page) -> None:
    rounds = count(1)
    shown = ft.Text(f"Round {next(rounds)}", size=40)

    async def advance() -> None:
        shown.value = f"Round {next(rounds)}"
        page.update()

    page.add(ft.Card(ft.Container(shown)), ft.FilledButton("Next round", on_click=advance))


if __name__ == "__main__":
    ft.run(main, host="127.0.0.1", port=int(sys.argv[1]), view=ft.AppView.WEB_BROWSER, no_cdn=True)
