"""Asks for one figure of final scoring on the keypad, and enters it."""

from collections.abc import Callable
from typing import Final

import flet as ft

from companion.screens.common.game_part import GamePart
from companion.ui import kit, theme
from companion.ui.keypad import Keypad, Mode
from companion.wording.entries import figure_text
from scoring.play.entries import Change, SetFigures
from scoring.play.figures import REPUTATION, REQUIRED, entered, figure_at, from_tracks, known_contract_points
from scoring.play.state import Figure, State, Terms
from scoring.problems import Refused, problem
from scoring.rules import numbers

DRAWINGS: dict[Figure, str] = {
    "score_track": "hazelnut",
    "contracts": "contract",
    "dice": "dice",
    "blueberries": "blueberry",
    "materials": "scrapwood",
    "completed_orders": "order",
    "unfinished_orders": "order",
    "reputation_value": "leaf",
    "reputation_space": "leaf",
}
_MODES: dict[Figure, Mode] = {
    "dice": "dice",
    "completed_orders": "pick",
    "unfinished_orders": "pick",
    "reputation_value": "pick",
}
_FACTS = {"lap": numbers.SCORE_LAP, "back": numbers.SPACES_BACK_PER_ORDER, "per": numbers.LEFTOVERS_PER_POINT}


class FigureForm:
    """`done` is called when the figure is saved, or kept as it was."""

    def __init__(self, part: GamePart, done: Callable[[], object]) -> None:
        self.keypad = Keypad(part.device, self._submit)
        self._part, self._done = part, done
        self._seat, self._step = 0, 0
        self._also: list[int] = []
        self._seen: Terms | None = None
        self.figure: Figure = "score_track"

    def ask(self, seat: int, step: int, also: list[int] | None = None) -> None:
        """A figure known from the tracks is confirmed for the seats in `also` with the same tap."""
        self._seat, self._step, self._also = seat, step, also or []
        self._ask_for(figure_at(self._part.state, seat, step))

    def instruction(self, state: State) -> list[ft.Control]:
        t, moving = self._part.t, self.figure == "reputation_value"
        words = t(f"scoring.how.{self.figure}", **_FACTS)
        shown: list[ft.Control] = [
            kit.card(kit.strong(words), tint=theme.WOOD_TINT, padding=10)
            if moving
            else kit.text(words, 15, theme.QUIET)
        ]
        if self.figure in REPUTATION and state.reputation.known:
            other: Final = "reputation_space" if moving else "reputation_value"
            shown.append(kit.button(t(f"scoring.instead.{other}"), lambda: self._ask_for(other), "plain"))
        return shown

    def controls(self, state: State, then: str) -> list[ft.Control]:
        t, seat = self._part.t, state.seats[self._seat]
        if not self.keypad.typed:  # Whoever has begun to type is no longer looking at the old figure.
            self._seen = entered(state, self._seat, self._step)
        standing = seat.figures.get(self.figure)
        if standing is not None:
            empty = t("scoring.keep")
        elif (standing := from_tracks(seat, self.figure)) is not None:
            empty = t("scoring.confirm_all" if len(self._known(state)) > 1 else "scoring.confirm")
        else:
            empty = then if self.figure in REQUIRED else t("scoring.none")
        name = kit.strong(seat.name, 18, max_lines=1, overflow=ft.TextOverflow.ELLIPSIS, expand=True)
        shown = "?" if standing is None else figure_text(self.figure, standing, t)
        return self.keypad.controls([kit.disc(seat.name, seat.colour, 28), name], shown, empty, then)

    def _ask_for(self, figure: Figure) -> None:
        self.figure = figure
        highest = numbers.HIGHEST_REPUTATION_VALUE if figure == "reputation_value" else 10
        seat = self._part.state.seats[self._seat]
        self._seen = entered(self._part.state, self._seat, self._step)
        # Of two claims, one may have its points already: only the other is left to type.
        partly_known = figure == "contracts" and self._seen is None and from_tracks(seat, figure) is None
        typed = "".join(f"{points}+" for points in known_contract_points(seat)) if partly_known else ""
        self.keypad.reset(_MODES.get(figure, "sum"), highest, typed)

    def _known(self, state: State) -> list[Change]:
        waiting = (
            s
            for s in self._also
            if entered(state, s, self._step) is None and figure_at(state, s, self._step) == self.figure
        )
        known = ((s, from_tracks(state.seats[s], self.figure)) for s in sorted({self._seat, *waiting}))
        return [Change(seat=s, figure=self.figure, terms=terms) for s, terms in known if terms is not None]

    async def _submit(self, terms: Terms | None) -> None:
        state = self._part.state
        seat = state.seats[self._seat]
        if terms is None and self.figure in seat.figures:
            self._done()
            return
        if terms is None and from_tracks(seat, self.figure) is not None:
            changes = self._known(state)
        elif terms is None and self.figure in REQUIRED:
            raise Refused(problem("game.figure_needed", seat.name, self.figure))
        else:
            # A lone 0 is how people say "no contract" and "no dice".
            typed = () if terms is None or terms == (0,) else terms
            changes = [Change(seat=self._seat, figure=self.figure, terms=typed, was=self._seen)]
        # If it is refused as outdated, the refusal shows the newer figure, and a second try overrules that.
        self._seen = entered(state, self._seat, self._step)
        await self._part.enter(SetFigures(changes=tuple(changes)), lambda _: self._done())
