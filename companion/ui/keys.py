"""Names a key press the same way on every keyboard."""

import flet as ft

_ALIASES = {"=": "+", "Add": "+", "Subtract": "-", "Delete": "Backspace", " ": "Space", "Multiply": "*", "X": "*"}


def key_name(event: ft.KeyboardEvent) -> str:
    key = event.key.removeprefix("Numpad ")
    key = _ALIASES.get(key, key)
    if event.shift:
        key = {"Tab": "Shift+Tab", "8": "*"}.get(key, key)
    if event.ctrl or event.meta:
        return f"Ctrl+Shift+{key}" if event.shift else f"Ctrl+{key}"
    return f"Alt+{key}" if event.alt else key
