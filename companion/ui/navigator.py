"""A device's stack of screens."""

from itertools import count

from companion.ui.actions import UNCHANGED
from companion.ui.view import View

_numbers = count()


class Place:
    """What the navigator and the device need of a screen. `view` is called after every action and change."""

    keeps_awake = False
    offers_guide = True

    def __init__(self) -> None:
        self.number = next(_numbers)

    def view(self) -> View:
        raise NotImplementedError

    def key(self, key: str) -> object:
        """Answers a key such as `7`, `+`, `Backspace` or `Ctrl+Z`, as an action would."""
        return UNCHANGED

    @property
    def unsaved(self) -> bool:
        """Whether leaving would drop something that was typed or tapped in."""
        return False

    def covered(self) -> None:
        """Called in place of `view` while another screen is open above this one."""

    def closed(self) -> None:
        """Stops whatever the screen has running."""


class Navigator:
    def __init__(self) -> None:
        self.screens: list[Place] = []

    @property
    def top(self) -> Place:
        return self.screens[-1]

    @property
    def can_go_back(self) -> bool:
        return len(self.screens) > 1

    def open(self, screen: Place) -> None:
        self.screens.append(screen)

    def back(self) -> None:
        if self.can_go_back:
            self.screens.pop().closed()

    def back_to(self, screen: Place | None) -> None:
        """Or to the first screen, if this one is not in the stack."""
        while self.can_go_back and self.top is not screen:
            self.back()

    def home(self) -> None:
        self.back_to(None)
