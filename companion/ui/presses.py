"""What a button means, and since when."""

from collections.abc import Callable
from functools import partial
from itertools import count
from types import FunctionType

Action = Callable[[], object]
moment = count(1).__next__  # Orders presses, drawings and taps among themselves.


class Press:
    """A button's action. Redrawn with an equal one, the button keeps its old press, and so its age.

    So an action names its subject (a player, a round), and reads anything else when it runs.
    """

    def __init__(self, action: Action, *, ahead: bool = False) -> None:
        self.action, self.born = action, moment()
        self.ahead = ahead  # A key, which may be typed before the screen has caught up.

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Press) and _same(self.action, other.action)


def _same(one: object, other: object) -> bool:
    if one is other:
        return True
    if isinstance(one, partial | FunctionType) and isinstance(other, partial | FunctionType):
        parts, others = _parts(one), _parts(other)
        return len(parts) == len(others) and all(map(_same, parts, others))
    return one == other


def _parts(action: "partial[object] | FunctionType") -> tuple[object, ...]:
    if isinstance(action, partial):
        return action.func, *action.args, *action.keywords, *action.keywords.values()
    return action.__code__, *(cell.cell_contents for cell in action.__closure__ or ())
