"""Dice as the workbench and the lesson show them: each with its colour in words, since colour never speaks alone."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Literal, cast

import flet as ft

from companion.ui import kit, theme
from companion.ui.dice import DIE_COLOURS, die, pip_spots
from companion.wording.plans import die_name
from companion.wording.words import Words
from scoring.workbench.dice import ANY, PIPS, woods_of

TOKEN_DRAWINGS = {"blades": "blade", "scrapwood": "scrapwood", "glue": "glue", "reuse": "reuse"}
_SIZE = 36
_QUESTION_MARK = "M23 25a9 9 0 1 1 14 7.5c-3.5 2.3-5 3.5-5 6.5M32 48v.1"


def face_name(face: str, t: Words) -> str:
    """For a die such as `g5`, and for an order's such as `gy1` or `**`."""
    colours, pips = _parts(face)
    if len(colours) == 1 and pips != ANY:
        return die_name(face, t)
    colour = _colour_name(face, t)
    return f"{colour}, {t('bench.any_value')}" if pips == ANY else f"{colour} {pips}"


def face_picture(face: str, t: Words, size: int = _SIZE) -> ft.Control:
    woods = cast("Literal['g', 'y', 'b', 'gy', 'gb', 'yb', 'any']", _parts(face)[0] or "any")
    caption = _small(t(f"bench.short.{woods}"))
    return kit.column(_image(face, size), caption, spacing=1, horizontal_alignment=ft.CrossAxisAlignment.CENTER)


def palette(rows: Sequence[Sequence[str]], t: Words, pick: Callable[[str], object]) -> ft.Control:
    """A row is one colour in every value, named once, or else the dice of any value."""

    def key(face: str) -> ft.Control:
        picture, name = face_picture(face, t) if face.endswith(ANY) else _image(face), face_name(face, t)
        return kit.pressable(
            picture, partial(pick, face), "plain", name=t("bench.add", die=name), padding=(0, 6), expand=True
        )

    def line(faces: Sequence[str]) -> ft.Control:
        label = _small(t("bench.any_value") if faces[0].endswith(ANY) else _colour_name(faces[0], t))
        label.margin = ft.Margin(8, 4, 0, 0)
        return kit.column(label, kit.row(*map(key, faces), spacing=0), spacing=0)

    return kit.card(*map(line, rows), tint=theme.WELL, padding=0, spacing=0)


def every_value(*colours: str) -> list[list[str]]:
    return [[f"{colour}{pips}" for pips in PIPS] for colour in colours]


def _colour_name(face: str, t: Words) -> str:
    return t("plan.or").join(t(f"bench.colour.{colour}") for colour in woods_of(face)) or t("bench.colour.any")


def _small(words: str) -> ft.Text:
    style = ft.TextStyle(height=1.1, letter_spacing=0)
    return kit.text(words, 11, theme.QUIET, no_wrap=True, overflow=ft.TextOverflow.ELLIPSIS, style=style)


def _image(face: str, size: int = _SIZE) -> ft.Image:
    colours, pips = _parts(face)
    if len(colours) < 2 and pips != ANY:
        return die(int(pips), colours, size)
    return ft.Image(_svg(colours, pips), width=size, height=size, exclude_from_semantics=True)


def _parts(face: str) -> tuple[str, str]:
    return "".join(woods_of(face)), face[-1]


@cache
def _svg(colours: str, pips: str) -> str:
    (face, edge, ink), (other, _, _) = DIE_COLOURS[colours[:1]], DIE_COLOURS[colours[-1:]]
    parts = [
        f'<rect x="3" y="3" width="58" height="58" rx="13" fill="{face}"/>',
        f'<path d="M57.2 6.8A13 13 0 0 1 61 16V48A13 13 0 0 1 48 61H16A13 13 0 0 1 6.8 57.2Z" fill="{other}"/>',
        f'<rect x="3" y="3" width="58" height="58" rx="13" fill="none" stroke="{edge}" stroke-width="3"/>',
    ]
    if pips == ANY:
        parts.append(f'<path d="{_QUESTION_MARK}" fill="none" stroke="{ink}" stroke-width="6" stroke-linecap="round"/>')
    else:
        spots = pip_spots(int(pips))
        parts += [
            f'<circle cx="{x}" cy="{y}" r="5.4" fill="#FFF" stroke="#2E2214" stroke-width="1.5"/>' for x, y in spots
        ]
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">{"".join(parts)}</svg>'
