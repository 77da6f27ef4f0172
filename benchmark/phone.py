"""The phone app's size, start and taps, beside the served app and a bare page on the same machine."""

import io
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from PIL import Image, ImageColor
from playwright.sync_api import FloatRect, Playwright, sync_playwright

from benchmark.stopwatch import PAUSE_SECONDS, tap_time
from companion.platforms.site.build import build_site
from companion.ui.theme import PALETTE
from tests.browser.driver import starting
from tests.browser.night import add_players, advance
from tests.browser.phone import Phone
from tests.browser.server import Server
from tests.browser.static_host import StaticHost
from tests.support.games import NIGHT

RUNS = 3
# By the beginning of a file's address. The first that fits counts.
PARTS = {
    "python": ("pyodide/",),
    "libraries": ("libraries.pack",),
    "flet_client": ("main.dart.js", "flutter.js", "assets/"),
    "renderer": ("canvaskit/",),
    "app": ("",),
}
OPENINGS = {
    "aid": ("Player aid", "Buy lumber"),
    "menu": ("More", "Round track"),
    "guide": ("Rules guide", "Teach the game"),
}
FROM_THE_MENU = {"workbench": ("Workbench", "The order"), "players": ("Players", "for this game")}
_BARE_PAGE = "<!DOCTYPE html><meta charset=utf-8><h1>Round 1 of 13</h1>"
_PAINTED = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
_MARKS = "Object.fromEntries(performance.getEntriesByType('mark').map(mark => [mark.name, mark.startTime / 1000]))"


def measure(playwright: Playwright) -> dict[str, float]:
    """Seconds and megabytes. Each start has a browser of its own, whose own launch is not counted."""
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        figures = {f"download_{part}_mb": 0.0 for part in (*PARTS, "later")}
        for path, file in build_site(root / "app").items():
            part = next(part for part, beginnings in PARTS.items() if path.startswith(beginnings))
            part = "later" if file["seldom"] else part
            figures[f"download_{part}_mb"] += file["size"] / 1e6
        (root / "bare").mkdir()
        (root / "bare" / "index.html").write_text(_BARE_PAGE)
        host = StaticHost(root)
        try:
            figures["cold_start_s"] = _phone_start(playwright, root / "phone", host.address("app"))["start"]
            downloaded = list(host.answers)
            figures |= _at_the_table(playwright, root / "table", host)
        finally:
            host.stop()
        fetched = (root / path.lstrip("/") for path, status in downloaded if status == 200)
        figures["download_mb"] = sum((f / "index.html" if f.is_dir() else f).stat().st_size for f in fetched) / 1e6
        figures["download_mb"] -= figures["download_later_mb"]
        warm, served = [], []
        for run in range(RUNS):  # In turns, so that a busy moment hits both.
            warm.append(_phone_start(playwright, root / "phone", host.address("app")))
            served.append(_served_start(playwright, root / f"served-{run}"))
    for step in ("start", "interpreter", "imports"):
        figures[f"warm_{step}_s"] = median(marks[step] for marks in warm)
    figures["served_start_s"] = median(served)
    figures["warm_to_served"] = figures["warm_start_s"] / figures["served_start_s"]
    return figures


def _settled(playwright: Playwright, profile: Path) -> Phone:
    phone = Phone(playwright, profile)
    time.sleep(3)  # A new browser is busy with itself.
    return phone


def _loaded_ahead(phone: Phone) -> None:
    phone.wait_until(lambda: phone.has_reached("loaded ahead"))
    time.sleep(3)  # The browser stores its machine code a little later.


def _at_the_table(playwright: Playwright, profile: Path, host: StaticHost) -> dict[str, float]:
    """Restarts in the middle of a game: how soon the page says where it stands, and what the taps then take."""
    phone = Phone(playwright, profile).start(host.address("app"))
    phone.tap("New game")
    add_players(phone, NIGHT)
    phone.tap("Start the game")
    advance(phone, "Yes: start round 1", "Round 1 of 13")
    _loaded_ahead(phone)
    phone.close()
    times: defaultdict[str, list[float]] = defaultdict(list)
    for run in range(RUNS):
        phone = _settled(playwright, profile)
        times["bare_page_ms"].append(phone.open(host.address("bare")).wait_for(_PAINTED))
        phone.close()
        phone = _settled(playwright, profile)
        times["standing_ms"].append(phone.open(host.address("app")).wait_for(_PAINTED))
        _loaded_ahead(phone.started())
        for visit in ("first", "later"):
            for name, (button, words) in OPENINGS.items():
                times[f"{name}_{visit}_ms"].append(tap_time(phone, starting(button), words))
                time.sleep(PAUSE_SECONDS)
                phone.tap("Back")
                phone.sees("Next round")
            for name, (button, words) in FROM_THE_MENU.items():
                phone.tap("More")
                times[f"{name}_{visit}_ms"].append(tap_time(phone, starting(button), words))
                time.sleep(PAUSE_SECONDS)
                phone.tap("Back")
                phone.sees("Next round")
        times["round_ms"].append(tap_time(phone, "Next round", f"Round {run + 2} of"))
        phone.close()
    figures = {name: median(each) for name, each in times.items()}
    ratios = [figures[f"{name}_first_ms"] / figures[f"{name}_later_ms"] for name in OPENINGS | FROM_THE_MENU]
    standing = figures["standing_ms"] / figures["bare_page_ms"]
    return figures | {"standing_to_bare": standing, "first_to_later": median(ratios), "worst_to_later": max(ratios)}


def _phone_start(playwright: Playwright, profile: Path, address: str) -> dict[str, float]:
    """From asking for the page to each step's end."""
    phone = _settled(playwright, profile)
    try:
        began = time.perf_counter()
        _first_screen(phone.open(address))
        marks = {**phone.page.evaluate(_MARKS), "start": time.perf_counter() - began}
        _loaded_ahead(phone)
        return marks
    finally:
        phone.close()


def _served_start(playwright: Playwright, folder: Path) -> float:
    """From the start of the process."""
    browser = _settled(playwright, folder / "profile")
    began = time.perf_counter()
    server = Server(folder / "data")
    try:
        _first_screen(browser.open(server.address))
        return time.perf_counter() - began
    finally:
        server.kill()
        browser.close()


def _first_screen(phone: Phone) -> None:
    """Until the large button is painted, which can be well after it exists. Playwright's own waiting is too coarse."""
    button, deadline = phone.control(phone.t("home.new_game")), time.monotonic() + 120
    while not (button.count() and _colour_at(phone, button.bounding_box()) == ImageColor.getrgb(PALETTE["primary"][0])):
        assert time.monotonic() < deadline, "no first screen"
        time.sleep(0.05)


def _colour_at(phone: Phone, box: FloatRect) -> object:
    spot = FloatRect(x=box["x"] + 24, y=box["y"] + box["height"] // 2, width=1, height=1)
    return Image.open(io.BytesIO(phone.page.screenshot(clip=spot))).convert("RGB").getpixel((0, 0))


if __name__ == "__main__":
    with sync_playwright() as running:
        for name, value in measure(running).items():
            print(f"{name}: {value:.2f}")
