"""Lets a screen describe itself afresh, while the device is only sent what differs.

Controls that stay keep their scroll position and focus, and cost the client no rebuild.
"""

import dataclasses
from functools import cache

import flet as ft


def merge(shown: ft.Control | None, wanted: ft.Control) -> ft.Control:
    """`shown`, changed in place to look like `wanted`; or `wanted`, where its type or key differs."""
    if shown is None or shown is wanted or type(shown) is not type(wanted) or shown.key != wanted.key:
        return wanted
    kind: type = type(shown)
    # `_values` holds the few properties that differ from their defaults; comparing them all is slow.
    for name in {*shown._values, *wanted._values, *_unlisted(kind)}:
        old, new = getattr(shown, name), getattr(wanted, name)
        if old is new:
            continue
        if isinstance(old, ft.Control) and isinstance(new, ft.Control):
            new = merge(old, new)
        elif name == "controls":
            new = [merge(old[index] if index < len(old) else None, child) for index, child in enumerate(new)]
        elif old == new:
            continue
        if old is not new:
            setattr(shown, name, new)
    return shown


@cache
def _unlisted(kind: type) -> tuple[str, ...]:
    """The properties that `_values` never holds."""
    fields = (field for field in dataclasses.fields(kind) if not field.name.startswith("_"))
    return tuple(f.name for f in fields if f.metadata.get("skip") or f.default_factory is not dataclasses.MISSING)
