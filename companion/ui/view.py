"""What a screen shows, before it is laid out."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import flet as ft


@dataclass
class View:
    """On a phone, `body` and `side` scroll as one above `foot`. When wide, `side` and `foot` are a second pane."""

    title: str
    body: Sequence[ft.Control]
    side: Sequence[ft.Control] = ()
    foot: Sequence[ft.Control] = ()  # Under the thumb.
    actions: Sequence[ft.Control] = ()  # In the top bar.
    key: str = ""  # When it changes, the screen starts again from its top.
    subject: Hashable = None  # Whom or what the buttons are about, where their actions do not say.
    tick: Callable[[], Sequence[ft.Control]] | None = None  # Moves a clock on, and returns what has changed.
    pad: bool = False  # The foot is a keypad, which stands beside the body where there is room.
    spacious: bool = False  # Its two panes may take more of a wide window.
    full_width: bool = False
