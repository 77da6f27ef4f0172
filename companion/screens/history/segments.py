"""A choice among a few short options, in one row even on the narrowest phone."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion.ui import kit
from companion.wording.words import Words


def segments(options: Sequence[tuple[str, str, bool, kit.Action]], *, wraps: bool = False) -> ft.Control:
    """Each is what it shows, its whole name, whether it is chosen, and what choosing it does.

    Words need `wraps`: in large text they outgrow an equal share of the row.
    """
    buttons = (
        kit.pressable(
            kit.strong(shown, 15, no_wrap=True),
            on,
            "chosen" if chosen else "card",
            name=name,
            checked=chosen,
            padding=(10 if wraps else 2, 14),
            expand=None if wraps else True,  # Even False breaks a row that wraps.
        )
        for shown, name, chosen, on in options
    )
    return (kit.wrap if wraps else kit.row)(*buttons, spacing=6, alignment=ft.MainAxisAlignment.CENTER)


def table_sizes(
    sizes: Sequence[int | None], chosen: int | None, choose: Callable[[int | None], object], t: Words
) -> ft.Control:
    """None is any table of two or more."""
    names = {size: t("history.table", n=size) if size else t("statistics.any_table") for size in sizes}
    shown = {None: "2+", 1: names.get(1, "")}
    options = [(shown.get(size, str(size)), names[size], size == chosen, partial(choose, size)) for size in sizes]
    return kit.column(kit.quiet(t("history.table_size")), segments(options), spacing=4)
