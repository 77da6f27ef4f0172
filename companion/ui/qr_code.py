"""A link as a code to scan."""

import io
from functools import lru_cache

import flet as ft


def qr_code(link: str, label: str) -> ft.Control:
    code = ft.Image(
        _picture(link),
        width=260,
        height=260,
        semantics_label=label,
        filter_quality=ft.FilterQuality.NONE,
        border_radius=12,
    )
    return ft.Container(code, alignment=ft.Alignment.CENTER)


@lru_cache(maxsize=1)
def _picture(link: str) -> bytes:
    import segno

    picture = io.BytesIO()
    segno.make(link, micro=False).save(picture, kind="png", scale=12, border=3)
    return picture.getvalue()
