"""The one notice that a device shows, until its next action."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

import flet as ft

from companion.ui import kit, theme
from companion.wording.words import Words
from scoring.problems import Problem

Tone = Literal["news", "good", "bad"]
Offer = tuple[str, kit.Action]
_TINTS = {"news": theme.BERRY_TINT, "good": theme.LEAF_TINT, "bad": theme.ALARM_TINT}
_MOST_LINES = 3
_TAP_WENT_NOWHERE = "game.moved_on"


@dataclass(eq=False)
class Notice:
    lines: Sequence[str]
    tone: Tone
    offer: Offer | None


class Notices:
    def __init__(self) -> None:
        self.shown: Notice | None = None

    def tell(self, *lines: str, tone: Tone = "good", offer: Offer | None = None) -> None:
        self.shown = Notice(lines, tone, offer)

    def refuse(self, problems: Iterable[Problem], t: Words) -> None:
        # The second of two taps needs no telling off: the screen already shows where the game is.
        if lines := [t.problem(problem) for problem in problems if problem.code != _TAP_WENT_NOWHERE]:
            self.tell(*lines, tone="bad")

    def bar(self, t: Words) -> ft.Control | None:
        if (notice := self.shown) is None:
            return None
        more = len(notice.lines[_MOST_LINES:])
        lines = [*notice.lines[:_MOST_LINES], *([t("app.more_notices", count=more)] if more else [])]
        words = ft.Semantics(content=kit.text("\n".join(lines), 15), live_region=True, container=True, expand=True)
        offer = [kit.button(*notice.offer, "plain")] if notice.offer else []
        dismiss = kit.icon_button(ft.Icons.CLOSE, t("app.dismiss"), lambda: None)  # Any action clears it.
        content = kit.row(words, *offer, dismiss, spacing=0)
        return ft.Container(content, bgcolor=_TINTS[notice.tone], padding=ft.Padding(14, 4, 0, 4), border_radius=14)
