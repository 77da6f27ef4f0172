"""The table and a player's board as a sketch, with one step's places lit and its parts named."""

from typing import Literal

import flet as ft

from companion.ui import kit, theme
from companion.wording.words import Words
from scoring.rules.checklist import Step

Place = Literal[
    "wheel", "yard", "supply", "income", "contracts", "orders", "score", "helpers",
    "attic", "rooms", "rows", "tiles", "pile", "pots", "marketing", "hand",
]  # fmt: skip
Part = Literal[
    "action_tile", "arc", "wheel", "dice", "disc", "cube", "leaf", "blueberry", "scrapwood", "glue", "blade", "lantern",
    "reuse", "tool", "order", "hazelnut", "helper", "contract", "squirrel", "saw", "splice", "pot", "workbench",
]  # fmt: skip
_Sketch = tuple[dict[Place, str], ...]

_TABLE: _Sketch = (
    {"wheel": "wheel", "orders": "order", "income": "income"},
    {"yard": "dice", "score": "score", "contracts": "contract"},
    {"supply": "blueberry", "helpers": "helper"},
)
_BOARD: _Sketch = (
    {"attic": "tool", "rooms": "helper", "rows": "order"},
    {"tiles": "saw", "pile": "dice", "pots": "pot"},
    {"marketing": "marketing", "hand": "hand"},
)
_STEPS: dict[Step, tuple[tuple[Place, ...], tuple[Part, ...]]] = {
    "action_tiles": (("wheel",), ("action_tile", "arc")),
    "saw": (("wheel",), ("wheel",)),
    "lumber_yard": (("yard",), ("dice",)),
    "round_marker": (("income",), ("disc",)),
    "reputation_tiles": (("income",), ("leaf",)),
    "reputation_tiles_solo": (("income",), ("leaf",)),
    "supply": (("supply",), ("blueberry", "scrapwood", "glue", "blade", "lantern", "reuse", "tool")),
    "orders": (("orders",), ("order", "hazelnut")),
    "helpers": (("helpers",), ("helper",)),
    "contracts": (("contracts",), ("contract",)),
    "first_player": (("hand",), ("squirrel",)),
    "solo_cards": (("supply",), ()),
    "board": (("marketing",), ("workbench", "cube")),
    "markers": (("score", "income"), ("disc", "cube")),
    "goods": (("hand",), ("blueberry", "lantern")),
    "goods_solo": (("hand",), ("blueberry",)),
    "dice": (("pile",), ("dice",)),
    "tiles": (("tiles",), ("saw", "splice", "pot")),
    "helper": (("rooms",), ("helper",)),
    "hand": (("rows", "hand"), ("order", "hazelnut")),
}
_TIGHT = ft.TextStyle(height=1.05, letter_spacing=0)


def schematic(step: Step, t: Words) -> list[ft.Control]:
    lit, parts = _STEPS[step]
    on_table = any(lit[0] in row for row in _TABLE)

    def place(name: Place, drawing: str) -> ft.Control:
        picture = kit.drawing(drawing, 24)
        picture.opacity = 1 if name in lit else 0.45
        words = (kit.strong if name in lit else kit.text)(
            t(f"setup.place.{name}"), 11, style=_TIGHT, text_align=ft.TextAlign.CENTER
        )
        face = kit.column(picture, words, spacing=1, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
        fill, edge = (theme.LEAF_TINT, ft.Border.all(2, theme.LEAF)) if name in lit else (theme.CARD, None)
        return ft.Container(
            face,
            bgcolor=fill,
            border=edge,
            border_radius=8,
            padding=3,
            height=54,
            alignment=ft.Alignment.CENTER,
            expand=True,
        )

    rows = (kit.row(*(place(*each) for each in row.items()), spacing=5) for row in (_TABLE if on_table else _BOARD))
    sketch = kit.card(
        kit.quiet(t("setup.the_table" if on_table else "setup.your_board")),
        *rows,
        tint=theme.WELL,
        padding=6,
        spacing=5,
    )
    where = t("setup.where", places=t.listed(t(f"setup.place.{name}") for name in lit))
    named = (
        kit.row(kit.drawing(part, 28), kit.text(t(f"setup.part.{part}"), 13), spacing=4, tight=True) for part in parts
    )
    return [
        ft.Semantics(content=sketch, label=where, image=True, exclude_semantics=True, container=True),
        kit.wrap(*named),
    ]
