"""In a browser, a frame that is painted during a screenshot cuts the picture to the window: so wait, and check."""

from contextlib import suppress

import flet as ft

PICTURE_PIXELS = 1140  # No screen is this wide, so a spoilt picture shows by its width.
_WAITS_MS = (500, 300, 500, 1000, 2000)


async def whole_picture(camera: ft.Screenshot, width: float) -> bytes | None:
    with suppress(RuntimeError, TimeoutError):
        for wait in _WAITS_MS:
            picture = await camera.capture(pixel_ratio=PICTURE_PIXELS / width, delay=wait)
            if abs(int.from_bytes(picture[16:20]) - PICTURE_PIXELS) <= 1:  # The width in a PNG's header.
                return picture
    return None
