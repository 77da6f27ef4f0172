"""Takes the pictures in the READMEs from the running app: `python -m scripts.screenshots`."""

import io
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from tests.browser.chromium import launch_options
from tests.browser.driver import PHONE, Driver, context_options, starting
from tests.browser.night import advance, asks, by_category, enter_cell, keys_for
from tests.browser.server import Server
from tests.support import ROOT
from tests.support.games import NIGHT, new_game, play_until, put_on_table

GAP = 24


def night(browser: Browser, language: str, dark: bool) -> Iterator[bytes]:
    with tempfile.TemporaryDirectory() as data:
        put_on_table(Path(data), play_until(new_game(), "round", 6))
        server = Server(data)
        try:
            d = Driver(browser.new_context(**context_options(PHONE, language, dark)), language).open(server.address)
            t = d.t

            def picture() -> bytes:
                d.settle(2500)
                return d.page.screenshot()

            d.sees(t("rounds.next"))
            advance(d, t("rounds.next"), t("rounds.income_now"))
            yield picture()
            d.tap(starting(t("aid.title")))
            yield picture()
            d.tap(t("app.back"))
            d.sees(t("rounds.income_now"))
            d.tap(t("game.menu"), starting(t("rounds.track_title")), t("game.skip_to_scoring"), t("app.it_is_right"))
            for name, category, cell in by_category(NIGHT):
                if (name, category) == ("Sam", "reputation"):
                    asks(d, name, category)
                    *orders, value = keys_for(d, category, cell)
                    d.tap(*orders)
                    yield picture()
                    d.tap(value)
                else:
                    enter_cell(d, name, category, cell)
            d.tap(t("scoring.reveal"))
            d.sees(starting(t("result.standing", place=1, name="Łucja", n=119)))
            yield picture()
        finally:
            server.kill()


def side_by_side(pictures: list[bytes], path: Path) -> None:
    sheet = Image.new("RGBA", ((PHONE[0] + GAP) * len(pictures) - GAP, PHONE[1]))
    for index, picture in enumerate(pictures):
        sheet.paste(Image.open(io.BytesIO(picture)), ((PHONE[0] + GAP) * index, 0))
    sheet.save(path, optimize=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**launch_options(playwright))
        for code, is_dark in (("en", False), ("pl", True)):
            side_by_side(list(night(chromium, code, is_dark)), ROOT / "docs" / f"screens-{code}.png")
