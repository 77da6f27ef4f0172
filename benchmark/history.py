"""The real app in Chromium with 0 to 5,000 games: its start, saving an entry, and opening history and statistics."""

import json
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Browser, Playwright, sync_playwright

from companion.wording.words import Words
from tests.browser.chromium import launch_options
from tests.browser.driver import Driver, context_options
from tests.browser.server import Server
from tests.support.games import new_game, put_on_table
from tests.support.histories import long_history

SIZES = (0, 50, 500, 5000)
ROUNDS = 7
ENTRIES = 9
# Timed inside the page, from the tap until the accessibility tree shows its effect.
_TIMED_TAP = """(control, words) => new Promise(done => {
    const ticks = () => document.querySelectorAll('[aria-checked="true"]').length;
    const before = ticks(), start = performance.now();
    const shown = () => words ? document.body.innerHTML.includes(words) : ticks() !== before;
    const watcher = new MutationObserver(() => {
        if (shown()) { watcher.disconnect(); done(performance.now() - start); }
    });
    watcher.observe(document.body, {subtree: true, childList: true, attributes: true, characterData: true});
    control.click();
})"""


def one_visit(browser: Browser, folder: Path, games: int) -> dict[str, float]:
    """A new process and a new browser profile. History and statistics are timed at their first opening."""
    t, phone = Words("en"), Driver(browser.new_context(**context_options()))
    start = time.perf_counter()
    server = Server(folder)
    try:
        item = phone.open(server.address).page.get_by_role("checkbox").first
        item.wait_for(state="attached")
        figures = {"start_ms": 1000 * (time.perf_counter() - start)}
        phone.settle(300)
        figures["save_ms"] = median(item.evaluate(_TIMED_TAP, None) for _ in range(ENTRIES))
        if games:
            phone.tap(t("app.back"))
            steps = {
                "open_ms": (t("home.history"), t("history.games", n=games + 1)),
                "statistics_ms": (t("statistics.title"), t("statistics.by_player.wins")),
            }
            for name, (button, words) in steps.items():
                phone.control(button).wait_for(state="attached")
                phone.settle(300)
                figures[name] = phone.control(button).evaluate(_TIMED_TAP, words)
        figures["memory_mb"] = psutil.Process(server.process.pid).memory_info().rss / 1e6
        return figures
    finally:
        phone.context.close()
        server.kill()


def measure(playwright: Playwright) -> dict[str, float]:
    """Figures by size, and ratios: start and saving against no history, the two screens against 50 games."""
    samples: dict[tuple[str, int], list[float]] = defaultdict(list)
    browser = playwright.chromium.launch(**launch_options(playwright))
    with tempfile.TemporaryDirectory() as scratch:
        folders = {size: Path(scratch, str(size)) for size in SIZES}
        for size, folder in folders.items():
            long_history(folder, size)
            put_on_table(folder, new_game())
        one_visit(browser, folders[0], 0)  # The browser's own first page is slower than any later one.
        for _ in range(ROUNDS):  # The sizes take turns, so that a busy moment of the machine is shared out.
            for size, folder in folders.items():
                for name, value in one_visit(browser, folder, size).items():
                    samples[name, size].append(value)
    browser.close()
    kept = {key: max(values) if key[0] == "memory_mb" else median(values) for key, values in samples.items()}
    figures = {f"history_{size}_{name}": value for (name, size), value in kept.items()}
    for name, base in {"start": 0, "save": 0, "open": 50, "statistics": 50}.items():
        for size in SIZES[2:]:
            figures[f"history_{size}_{name}_ratio"] = kept[f"{name}_ms", size] / kept[f"{name}_ms", base]
    return figures


if __name__ == "__main__":
    with sync_playwright() as running:
        print(json.dumps(measure(running), indent=2))
