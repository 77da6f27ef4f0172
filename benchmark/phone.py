"""The phone app's start and size, beside the served app's start on the same machine."""

import io
import tempfile
import time
from pathlib import Path
from statistics import median

from PIL import Image, ImageColor
from playwright.sync_api import FloatRect, Playwright, sync_playwright

from companion.platforms.site.build import build_site
from companion.ui.theme import PALETTE
from tests.browser.phone import Phone
from tests.browser.server import Server
from tests.browser.static_host import StaticHost

RUNS = 3
# By the beginning of a file's address. The first that fits counts.
PARTS = {
    "python": ("pyodide/",),
    "libraries": ("libraries.pack",),
    "flet_client": ("main.dart.js", "flutter.js", "assets/"),
    "renderer": ("canvaskit/",),
    "app": ("",),
}
_MARKS = "Object.fromEntries(performance.getEntriesByType('mark').map(mark => [mark.name, mark.startTime / 1000]))"


def measure(playwright: Playwright) -> dict[str, float]:
    """Seconds and megabytes. Each start has a browser of its own, whose own launch is not counted."""
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        figures = {f"download_{part}_mb": 0.0 for part in PARTS}
        for path, file in build_site(root / "app").items():
            part = next(part for part, beginnings in PARTS.items() if path.startswith(beginnings))
            figures[f"download_{part}_mb"] += file["size"] / 1e6
        host = StaticHost(root)
        try:
            figures["cold_start_s"] = _phone_start(playwright, root / "phone", host.address("app"))["start"]
        finally:
            host.stop()
        fetched = (root / path.lstrip("/") for path, status in host.answers if status == 200)
        figures["download_mb"] = sum((f / "index.html" if f.is_dir() else f).stat().st_size for f in fetched) / 1e6
        warm, served = [], []
        for run in range(RUNS):  # In turns, so that a busy moment hits both.
            warm.append(_phone_start(playwright, root / "phone", host.address("app")))
            served.append(_served_start(playwright, root / f"served-{run}"))
    for step in ("start", "interpreter", "imports"):
        figures[f"warm_{step}_s"] = median(marks[step] for marks in warm)
    figures["served_start_s"] = median(served)
    figures["warm_to_served"] = figures["warm_start_s"] / figures["served_start_s"]
    return figures


def _phone_start(playwright: Playwright, profile: Path, address: str) -> dict[str, float]:
    """From asking for the page to each step's end."""
    phone = Phone(playwright, profile)
    try:
        began = time.perf_counter()
        _first_screen(phone.open(address))
        marks = {**phone.page.evaluate(_MARKS), "start": time.perf_counter() - began}
        phone.wait_until_cached("bytecode")
        return marks
    finally:
        phone.close()


def _served_start(playwright: Playwright, folder: Path) -> float:
    """From the start of the process."""
    browser = Phone(playwright, folder / "profile")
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
