"""Times what a page shows, from inside the page."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager

import psutil
from playwright.sync_api import Playwright

from tests.browser.chromium import launch_options
from tests.browser.driver import Driver, context_options

# Long enough for a button's ripple to end, and for "next round" to count again.
PAUSE_SECONDS = 0.9

_WATCH = """words => { window.shown = new Promise((done, failed) => {
  const has = () => document.querySelector("flt-semantics-host").textContent.includes(words)
    || [...document.querySelectorAll("[aria-label]")].some(node => node.ariaLabel.includes(words));
  if (has()) throw new Error(`"${words}" is already shown`);
  setTimeout(() => failed(new Error(`"${words}" never came`)), 20000);
  const watcher = new MutationObserver(() => {
    if (has()) { watcher.disconnect(); done(performance.timeOrigin + performance.now()); }
  });
  watcher.observe(document.body, {subtree: true, childList: true, characterData: true, attributes: true});
}) }"""
_CLICK = "node => { const at = performance.timeOrigin + performance.now(); node.click(); return at; }"


@contextmanager
def new_device(playwright: Playwright) -> Iterator[Driver]:
    """In a browser of its own, with nothing cached."""
    browser = playwright.chromium.launch(**launch_options(playwright))
    try:
        yield Driver(browser.new_context(**context_options()))
    finally:
        browser.close()


def tap_time(tapper: Driver, button: str | re.Pattern[str], words: str, watchers: list[Driver] | None = None) -> float:
    """Milliseconds from a tap until the words are in the accessibility tree of the last watcher to show them."""
    time.sleep(PAUSE_SECONDS)
    pages = [device.page for device in watchers or [tapper]]
    for page in pages:
        page.evaluate(_WATCH, words)
    tapped = tapper.control(button).evaluate(_CLICK)
    time.sleep(0.3)  # Asking at once would compete with the page for the processor.
    return float(max(page.evaluate("window.shown") for page in pages) - tapped)


def megabytes(process_id: int) -> float:
    return float(psutil.Process(process_id).memory_info().rss / 1e6)
