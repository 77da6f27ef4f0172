"""Draws the app's icons from its logo. Run `python -m scripts.make_icons` after changing the logo."""

import io

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from storage.assets import ASSETS
from tests.browser.chromium import launch_options

SIZE = 1024


def render_logo() -> Image.Image:
    logo = (ASSETS / "drawings" / "logo.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options(playwright)).new_page()
        page.set_content(f"<style>svg {{ width: {SIZE}px; height: {SIZE}px }}</style>{logo}")
        return Image.open(io.BytesIO(page.locator("svg").screenshot())).convert("RGB")


def rounded(square: Image.Image) -> Image.Image:
    mask = Image.new("L", square.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, SIZE - 1, SIZE - 1), radius=SIZE * 0.22, fill=255)
    return Image.merge("RGBA", (*square.split(), mask))


def main() -> None:
    square, icons = render_logo(), ASSETS / "icons"
    square.save(ASSETS / "icon.png", optimize=True)  # The only place where `flet build` looks.
    # Phones cut their own shape from a square; elsewhere an icon brings its corners.
    for name, picture, sizes in (("square", square, (180, 512)), ("rounded", rounded(square), (192, 512))):
        for size in sizes:
            picture.resize((size, size), Image.Resampling.LANCZOS).save(icons / f"{name}-{size}.png", optimize=True)
    rounded(square).save(icons / "window.ico", sizes=[(size, size) for size in (16, 24, 32, 48, 64, 256)])


if __name__ == "__main__":
    main()
