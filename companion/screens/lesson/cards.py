"""Twelve cards that take a table to its first turn."""

from functools import partial
from typing import Literal, get_args

import flet as ft

from companion.screens import routes
from companion.screens.common.aid import player_aid, turn_strip
from companion.screens.common.faces import face_picture
from companion.screens.common.wheel import SMALL_WHEEL, wheel_picture
from companion.screens.lesson.practice import Practice
from companion.ui import kit, theme
from companion.ui.actions import UNCHANGED
from companion.ui.device import Device
from companion.ui.frame import is_wide
from companion.ui.screen import Screen
from companion.ui.view import View
from companion.wording.guide.figures import figures
from scoring.workbench.by_hand import DICE_TAKEN

Card = Literal[
    "goal", "wood", "order", "saw", "splice", "glue", "turn", "wheel", "actions", "income", "scoring", "ready"
]
CARDS: tuple[Card, ...] = get_args(Card)


class LessonScreen(Screen):
    """It ends at the players of a new game, unless it was opened from a table that is `seated` already."""

    def __init__(self, device: Device, *, seated: bool = False) -> None:
        super().__init__(device)
        self._seated, self._at, self._wheel = seated, 0, SMALL_WHEEL
        self._practices: dict[str, Practice] = {craft: Practice(self, craft) for craft in DICE_TAKEN}

    def view(self) -> View:
        t, card = self.t, CARDS[self._at]
        practice, picture = self._practices.get(card), self._picture(card)
        doing = practice or card in ("wheel", "actions")
        words: list[ft.Control] = [
            kit.title(t(f"lesson.title.{card}"), 24, theme.WOOD),
            kit.text(t(f"lesson.say.{card}", **figures(t)), 17 if doing else 20),
        ]
        label = t(
            "lesson.skip" if practice and not practice.done else "lesson.play" if card == CARDS[-1] else "scoring.next"
        )
        onward = kit.primary(label, self._finish if card == CARDS[-1] else partial(self._turn, 1), expand=True)
        back = kit.icon_button(
            ft.Icons.CHEVRON_LEFT, t("lesson.previous"), partial(self._turn, -1) if self._at else None, "tonal"
        )
        where = t("lesson.card", number=self._at + 1, all=len(CARDS))
        bar = ft.ProgressBar((self._at + 1) / len(CARDS), bar_height=6, border_radius=3, bgcolor=theme.WELL)
        body, side = (words, picture) if doing or is_wide(self.device.size) else ([*picture, *words], [])
        return View(
            where, body, side, [ft.Semantics(content=bar, exclude_semantics=True), kit.row(back, onward)], key=card
        )

    def key(self, key: str) -> object:
        step = {"Arrow Left": -1, "Arrow Right": 1}.get(key, 0)
        if not (step and 0 <= self._at + step < len(CARDS)):
            return UNCHANGED
        self._turn(step)
        return None

    def _picture(self, card: Card) -> list[ft.Control]:
        t = self.t
        main, _, rows, _ = player_aid(t)
        match card:
            case "saw" | "splice" | "glue":
                return self._practices[card].controls()
            case "goal":
                return [_stage("dice", "→", "order", "→", "hazelnut")]
            case "wood":
                return [_stage(*(face_picture(die, t, 64) for die in ("g3", "y2", "b1")))]
            case "order":
                return [_stage(face_picture("g3", t, 48), face_picture("y2", t, 48), "→", "order", "→", "leaf")]
            case "turn":
                return [turn_strip(t, 15)]
            case "wheel":
                return [wheel_picture(self._wheel, t, lambda tile: partial(self._move, tile))]
            case "actions":
                return [main]
            case "income":
                return [_stage("income", "→", "blueberry", "hazelnut"), rows]
            case "scoring":
                return [_stage("score", "+", "contract", "+", "order", "×", "leaf")]
        return [kit.scene()]

    def _turn(self, step: int) -> None:
        self._at += step

    def _move(self, tile: str) -> None:
        before, self._wheel = self._wheel, self._wheel.moved(tile)
        if self._wheel.arrow != before.arrow:
            self.tell(self.t("lesson.saw_turned"))

    async def _finish(self) -> None:
        if self.device.access.is_host:
            await self.device.table.change_settings(first_game=True)
        self.nav.back()
        if not self._seated:
            self.open(routes.PLAYERS)


def _stage(*things: ft.Control | str) -> ft.Control:
    """A name is a drawing, and one character a sign."""

    def drawn(thing: ft.Control | str) -> ft.Control:
        if thing == "→":
            return ft.Icon(ft.Icons.ARROW_FORWARD, color=theme.WOOD)
        if isinstance(thing, str):
            return (
                kit.title(thing, 22, theme.WOOD)
                if len(thing) == 1
                else kit.drawing(thing, 64 if len(things) < 6 else 46)
            )
        return thing

    row = kit.row(*map(drawn, things), spacing=4, alignment=ft.MainAxisAlignment.SPACE_EVENLY, height=130)
    return ft.Semantics(content=kit.card(row, tint=theme.WOOD_TINT, padding=6), exclude_semantics=True)
