"""The seven tiles. A tap turns one from not owned to face up, to face down, and round again."""

from functools import partial
from typing import Literal

import flet as ft

from companion.screens.workbench.bench import Bench
from companion.ui import kit, theme
from companion.wording.words import Words
from scoring.workbench.workshop import COPIES, Tile, Workshop

Side = Literal["up", "down", "none"]
_SLOTS: list[Tile] = [tile for tile, copies in COPIES.items() for _ in range(copies)]
_NEXT: dict[Side, Side] = {"none": "up", "up": "down", "down": "none"}
_STYLES: dict[Side, kit.Style] = {"up": "chosen", "down": "tonal", "none": "card"}
_CLOSE = ft.TextStyle(letter_spacing=0)  # So that a word fits its tile at twice the text size.


def tile_drawing(tile: str) -> str:
    return tile.rstrip("124")


class TileRack:
    """It keeps the three like saws where they were tapped, which the workshop does not record."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._sides: list[Side] = ["none"] * len(_SLOTS)

    def controls(self, t: Words) -> list[ft.Control]:
        workshop, put = self._bench.workshop, self._bench.put
        shown = _with_sides(workshop, self._sides)
        if (sorted(shown.ready), sorted(shown.used)) != (sorted(workshop.ready), sorted(workshop.used)):
            self._sides = _sides_of(workshop)
        tiles = [self._tile(slot, t, partial(self._turn, slot)) for slot in range(len(_SLOTS))]
        saws = COPIES["saw"]
        all_up = kit.pressable(
            kit.column(
                ft.Icon(ft.Icons.FLIP, size=28, color=theme.LEAF),
                kit.strong(t("bench.all_up"), 11, style=_CLOSE, text_align=ft.TextAlign.CENTER),
                spacing=0,
                horizontal_alignment=ft.CrossAxisAlignment.CENTER,
            ),
            partial(put, workshop.but(ready=workshop.ready + workshop.used, used=())) if workshop.used else None,
            "plain",
            padding=(0, 6),
            expand=True,
        )
        return [kit.row(*tiles[:saws], all_up, spacing=4), kit.row(*tiles[saws:], spacing=4)]

    def _turn(self, slot: int) -> object:
        self._sides[slot] = _NEXT[self._sides[slot]]
        return self._bench.put(_with_sides(self._bench.workshop, self._sides))

    def _tile(self, slot: int, t: Words, on: kit.Action) -> ft.Control:
        tile, side = _SLOTS[slot], self._sides[slot]
        picture = kit.drawing(tile_drawing(tile), 32)
        picture.opacity = {"up": 1, "down": 0.6, "none": 0.25}[side]
        reach = tile.removeprefix(tile_drawing(tile))
        top = kit.row(picture, *([kit.title(reach, 17)] if reach else []), spacing=2, tight=True)
        state = (kit.strong if side == "up" else kit.text)(t(f"bench.side.{side}"), 11, no_wrap=True, style=_CLOSE)
        name = t("bench.saw", number=slot + 1) if tile == "saw" else t(f"plan.tile.{tile}")
        return kit.pressable(
            kit.column(top, state, spacing=0, horizontal_alignment=ft.CrossAxisAlignment.CENTER),
            on,
            _STYLES[side],
            name=f"{name}: {t(f'bench.side.{side}')}",
            padding=(2, 7),
            expand=True,
        )


def _sides_of(workshop: Workshop) -> list[Side]:
    sides: list[Side] = []
    for tile, copies in COPIES.items():
        up, down = workshop.ready.count(tile), workshop.used.count(tile)
        sides += ["up" if copy < up else "down" if copy < up + down else "none" for copy in range(copies)]
    return sides


def _with_sides(workshop: Workshop, sides: list[Side]) -> Workshop:
    ready, used = (tuple(t for t, s in zip(_SLOTS, sides, strict=True) if s == side) for side in ("up", "down"))
    return workshop.but(ready=ready, used=used)
