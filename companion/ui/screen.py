"""What a screen is: something that describes itself, and may answer keys."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING

import flet as ft

from companion.wording.words import Words

if TYPE_CHECKING:
    from companion.ui.device import Device

_numbers = count()


@dataclass
class View:
    """On a phone, `body` and `side` scroll as one above `foot`. When wide, `side` and `foot` are a second pane."""

    title: str
    body: Sequence[ft.Control]
    side: Sequence[ft.Control] = ()
    foot: Sequence[ft.Control] = ()  # Under the thumb.
    actions: Sequence[ft.Control] = ()  # In the top bar.
    key: str = ""  # When it changes, the screen starts again from its top.
    pad: bool = False  # The foot is a keypad, which stands beside the body where there is room.
    full_width: bool = False


class Screen:
    """`view` is called after every action and every change at the table."""

    keeps_awake = False
    offers_guide = True

    def __init__(self, device: "Device") -> None:
        self.device = device
        self.number = next(_numbers)

    @property
    def t(self) -> Words:
        return self.device.words

    def view(self) -> View:
        raise NotImplementedError

    def key(self, key: str) -> object:
        """Answers a key such as `7`, `+`, `Backspace` or `Ctrl+Z`, as an action would."""
        return UNCHANGED

    def covered(self) -> None:
        """Called in place of `view` while another screen is open above this one."""

    def closed(self) -> None:
        """Stops whatever the screen has running."""


# An action returns this where no redraw is needed.
UNCHANGED = object()
