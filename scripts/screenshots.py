"""Takes the pictures in the READMEs from the running app: `python -m scripts.screenshots`."""

import io
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from tests.browser.chromium import launch_options
from tests.browser.driver import PHONE, Driver, context_options, starting
from tests.browser.night import advance, by_category, enter_cell, keys_for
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
            yield picture()
            advance(d, t("rounds.next"), t("rounds.income_now"))
            advance(d, t("rounds.to_income"), t("income.step.late_decks"))
            yield picture()
            d.tap(t("game.menu"), t("game.skip_to_scoring"), t("app.it_is_right"))
            d.sees(t("scoring.step", step=1, all=8))
            for name, figure, terms in by_category(NIGHT):
                if (name, figure) == ("Sam", "dice"):
                    *faces, done = keys_for(d, figure, terms)
                    d.tap(*faces)
                    yield picture()
                    d.tap(done)
                    d.sees(t("scoring.step", step=4, all=8))
                else:
                    enter_cell(d, name, figure, terms)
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
