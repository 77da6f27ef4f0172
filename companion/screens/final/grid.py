"""The pad itself, drawn: a row for each player, and a column for each category."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.ui import kit, theme
from companion.wording.cells import cell_text
from companion.wording.words import Words
from scoring.final.scores import PlayerScore
from scoring.play.figures import PAD, PadCategory, cell_of, from_tracks, is_filled, result_of
from scoring.play.state import PlayerId, Seat, State

Spot = tuple[PlayerId, PadCategory]
_CENTRE, _CUT = ft.CrossAxisAlignment.CENTER, ft.TextOverflow.ELLIPSIS
_TIGHT = ft.TextStyle(height=1.1, letter_spacing=0)


@dataclass
class Grid:
    state: State
    t: Words
    at: Spot | None
    half_done: Collection[Spot]
    may_open: Callable[[PlayerId], bool]
    open: Callable[[Spot], object]
    totals: bool
    veiled: bool  # The figures of players whom this device may not open.
    roomy: bool  # Each figure comes with its parts.
    height: int

    def control(self, seats: Sequence[Seat]) -> ft.Control:
        scores = dict(zip((seat.id for seat in self.state.seats), result_of(self.state).players, strict=True))
        heads = kit.row(ft.Container(expand=4), *map(self._head, PAD), spacing=3)
        return kit.column(heads, *(self._row(seat, scores[seat.id]) for seat in seats), spacing=3)

    def _head(self, category: PadCategory) -> ft.Control:
        name = self.t(f"sheet.category.{category}") if self.roomy else self.t(f"scoring.short.{category}")
        label = kit.strong(name, 15 if self.roomy else 11, theme.WOOD, no_wrap=True, style=_TIGHT)
        picture = kit.drawing(theme.CATEGORY_DRAWINGS[category], self.height * 2 // 5)
        return kit.column(picture, label, spacing=0, horizontal_alignment=_CENTRE, expand=3)

    def _row(self, seat: Seat, score: PlayerScore) -> ft.Control:
        name = kit.strong(seat.name, 17 if self.roomy else 13, max_lines=1, overflow=_CUT, style=_TIGHT)
        total = kit.title(str(score.total), 18, theme.LEAF, style=_TIGHT, visible=self.totals)
        words = kit.column(name, total, spacing=0, expand=True, alignment=ft.MainAxisAlignment.CENTER)
        who = kit.row(kit.disc(seat.name, seat.colour, 32 if self.roomy else 20), words, spacing=4, expand=4)
        cells = (self._cell(seat, category, getattr(score, category)) for category in PAD)
        return kit.row(who, *cells, spacing=3, height=self.height, vertical_alignment=ft.CrossAxisAlignment.STRETCH)

    def _cell(self, seat: Seat, category: PadCategory, points: int) -> ft.Control:
        t, spot, cell, may = self.t, (seat.id, category), cell_of(seat, category), self.may_open(seat.id)
        filled, known = is_filled(cell), from_tracks(self.state, seat, category)
        shown, said, parts = "", t("scoring.empty"), ""
        if filled and self.veiled and not may:
            shown, said = "•", t("scoring.done")
        elif filled:
            shown, said = str(points), cell_text(category, cell, self.state, t)
            parts = "" if said == shown else said.replace(f" = {points}", "").replace(" (", "\n(")
            parts = t("scoring.in_all", count=parts.partition(":")[0]) if category == "leftovers" else parts
        elif may and is_filled(known):
            said = t("scoring.tracks_say", value=cell_text(category, known, self.state, t))
            shown = said.partition(" (")[0].rpartition(" ")[2] if known.get("contracts") != () else "0"
        if spot in self.half_done and spot != self.at:
            shown, said = f"{shown}…", f"{said}. {t('scoring.half_done')}"
        face: ft.Control = kit.title(
            shown, 26 if self.roomy else 20, theme.INK if filled else theme.QUIET, style=_TIGHT
        )
        if self.roomy:
            small = kit.text(parts, 12, theme.QUIET, text_align=ft.TextAlign.CENTER, max_lines=2, style=_TIGHT)
            face = kit.column(face, small, spacing=0, horizontal_alignment=_CENTRE)
        name = f"{seat.name}, {t(f'sheet.in_sentence.{category}')}: {said}"
        style: kit.Style = "chosen" if spot == self.at else "card"
        on = partial(self.open, spot) if may else None
        return kit.pressable(face, on, style, name=name, padding=(2, 0), expand=3)
