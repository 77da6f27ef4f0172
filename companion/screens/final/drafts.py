"""A cell of the pad while it is being filled in: the score track and the contracts."""

from collections.abc import Callable

import flet as ft

from companion.ui.keypad import Keypad, key_button
from companion.ui.presses import Action
from companion.ui.typed import Typed
from companion.wording.words import Words
from scoring.play.figures import PadCategory, cell_of, from_tracks, known_contract_points
from scoring.play.state import Figures, Seat, State
from scoring.rules.numbers import SCORE_LAP

Pick = Callable[[str, int], Action]  # Gives the action of a key that answers at one tap.
# The guide's topic for each category.
RULES = {
    "score_track": "score_track",
    "contracts": "contracts",
    "leftovers": "leftovers",
    "reputation": "final_scoring",
}


class Draft:
    category: PadCategory
    stage: object = None  # When it changes, the keys ask for something else.

    def __init__(self, state: State, seat: Seat) -> None:
        self.was = cell_of(seat, self.category)
        self.standing = self.was or from_tracks(state, seat, self.category)
        self.typed = Typed()
        self.touched = False
        self._seat, self._printed = seat, state.reputation

    def is_fresh(self, state: State) -> bool:
        """Whether it would be begun in the same way now."""
        return (state.seat(self._seat.id), state.reputation) == (self._seat, self._printed)

    def type(self, key: str) -> bool:
        """Whether the keys or a drawing change too."""
        self.typed.press(key)
        self.touched = bool(self.typed.text)
        return False

    def pick(self, what: str, number: int) -> bool:
        """Whether that completes the cell."""
        raise NotImplementedError

    def next(self) -> bool:
        """The main key. False if it only leads to the cell's next question."""
        return True

    def figures(self) -> Figures | None:
        """What to save, once the cell is whole."""
        raise NotImplementedError

    def reading(self, state: State, t: Words) -> str:
        terms = self.typed.terms
        shown = self.typed.shown
        return f"{shown.rstrip('+')} = {sum(terms)}" if terms[1:] or "*" in self.typed.text else shown

    def question(self, t: Words) -> str:
        return t(f"scoring.ask.{self.category}")

    def how(self, t: Words) -> str:
        raise NotImplementedError

    def keys(self, state: State, keypad: Keypad, pick: Pick, t: Words) -> list[ft.Control]:
        raise NotImplementedError


class ScoreTrackDraft(Draft):
    category = "score_track"

    def type(self, key: str) -> bool:
        if key == f"+{SCORE_LAP}" and not self.touched and self.standing:  # A lap that was forgotten.
            self.typed.text = str(sum(self.standing["score_track"]))
        return super().type(key)

    def figures(self) -> Figures | None:
        return {"score_track": self.typed.terms} if self.touched else None

    def how(self, t: Words) -> str:
        return t("scoring.how.score_track", lap=SCORE_LAP)

    def keys(self, state: State, keypad: Keypad, pick: Pick, t: Words) -> list[ft.Control]:
        return keypad.digits(keypad.typing(f"+{SCORE_LAP}", f"+{SCORE_LAP}"), keypad.typing("+", "+", t("app.plus")))


class ContractsDraft(Draft):
    category = "contracts"

    def __init__(self, state: State, seat: Seat) -> None:
        super().__init__(state, seat)
        # Of two claims, one may have its points already: only the other is left to type.
        known = () if self.standing else known_contract_points(seat)
        self.typed = Typed("+*", "".join(f"{points}+" for points in known))

    def pick(self, what: str, number: int) -> bool:
        self.typed.text, self.touched = "0", True
        return True

    def figures(self) -> Figures | None:
        return {"contracts": () if self.typed.text == "0" else self.typed.terms} if self.touched else None

    def how(self, t: Words) -> str:
        return t("scoring.how.contracts")

    def keys(self, state: State, keypad: Keypad, pick: Pick, t: Words) -> list[ft.Control]:
        none, times = key_button(t("scoring.none"), pick("none", 0)), keypad.typing("×", "*", t("scoring.times"))
        return keypad.digits(keypad.typing("+", "+", t("app.plus")), none, times)
