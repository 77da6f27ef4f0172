"""One device in Chromium, driven by accessible names as a screen reader would. It counts taps."""

import re
import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

from companion.wording.words import Words
from tests.browser.chromium import PLAIN_HOST

PHONE, SMALL_PHONE, LANDSCAPE, DESKTOP = (390, 844), (320, 568), (844, 390), (1280, 800)
PATIENCE_MS = 45_000
# Flutter builds its accessibility tree only when asked, which must happen again after every reload.
# On a phone, only a click on the very middle asks for it.
TURN_ON_SEMANTICS = """setInterval(() => {
  const node = document.querySelector("flt-semantics-placeholder"), box = node?.getBoundingClientRect();
  node?.dispatchEvent(new MouseEvent("click", {
    bubbles: true, clientX: box.x + box.width / 2, clientY: box.y + box.height / 2,
  }));
}, 30)"""
UNHURRIED_MS = 800
# The same button again, at once, would be a double tap.
_TAP = """async (node, pause) => {
  if (node === window.lastTapped) await new Promise(done => setTimeout(done, window.tappedAt + pause - Date.now()));
  Object.assign(window, {lastTapped: node, tappedAt: Date.now()});
  node.dispatchEvent(new MouseEvent("click", {bubbles: true}));
}"""
expect.set_options(timeout=PATIENCE_MS)


def context_options(size=PHONE, language="en", dark=False, **more):
    return more | {
        "viewport": {"width": size[0], "height": size[1]},
        "locale": language,
        "color_scheme": "dark" if dark else "light",
    }


def starting(text):
    return re.compile(rf"^\s*{re.escape(text)}".replace(r"\ ", r"\s+").replace("/", r"\/"))


class Driver:
    def __init__(self, context, language="en"):
        self.context, self.t = context, Words(language)
        self.taps, self._repeatable = 0, {*"0123456789", self.t("app.erase")}
        self.foreign_requests = []
        context.add_init_script(TURN_ON_SEMANTICS)
        context.set_default_timeout(PATIENCE_MS)
        context.on("requestfinished", self._note_request)
        context.on("requestfailed", self._note_request)
        self.page = context.new_page()

    def open(self, address):
        self.page.goto(address)
        return self

    def control(self, name):
        """A button or checkbox, by its whole name or by a pattern."""
        named = {"name": name, "exact": True}
        return self.page.get_by_role("button", **named).or_(self.page.get_by_role("checkbox", **named)).first

    def tap(self, *names):
        for name in names:
            self.taps += 1
            control = self.control(name)
            expect(control).to_be_enabled()
            # As a screen reader taps: it reaches what is scrolled out of sight, and never a neighbour that slid in.
            control.evaluate(_TAP, 0 if name in self._repeatable else UNHURRIED_MS)

    def click(self, name, *, twice_after=None):
        """With a real pointer. `twice_after` makes it a double tap, so many milliseconds apart."""
        self.taps += 1
        box = self.control(name).bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.mouse.move(*spot)
        mouse = self.context.new_cdp_session(self.page)
        began = time.time()
        for delay in (0, twice_after) if twice_after else (0,):
            time.sleep(max(0, began + delay / 1000 - time.time()))
            for kind in ("mousePressed", "mouseReleased"):
                # Each carries the time at which it was meant, as a real one does, however busy the page is.
                event = {"type": kind, "x": spot[0], "y": spot[1], "timestamp": began + delay / 1000}
                mouse.send("Input.dispatchMouseEvent", event | {"button": "left", "clickCount": 1})

    def type(self, label, text):
        field = self.page.get_by_role("textbox", name=starting(label))
        # Flutter takes over the field a frame after it gets the focus, and drops what came before.
        for _ in range(20):
            field.focus()
            self.settle()
            field.fill(text)
            self.settle()
            if field.input_value() == text:
                return
        raise AssertionError(f"{label} does not take text")

    def text(self, words):
        return self.page.get_by_text(words).or_(self.page.get_by_label(words)).first

    def sees(self, *texts):
        for words in texts:
            expect(self.text(words)).to_be_attached()

    def does_not_see(self, words):
        expect(self.text(words)).not_to_be_attached()

    def wait_for(self, expression):
        """Its first true value. Playwright's own wait needs `eval`, which the page's policy forbids."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not (value := self.page.evaluate(expression)):
            assert time.monotonic() < deadline, expression
            self.page.wait_for_timeout(20)
        return value

    def settle(self, milliseconds=60):
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        self.page.wait_for_timeout(milliseconds)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def screenshot(self, path):
        self.settle(700)
        self.page.screenshot(path=path)

    def _note_request(self, request):
        address = urlsplit(request.url)
        # What the page's own policy stops never leaves the browser.
        if (
            address.scheme in ("http", "https")
            and address.hostname not in ("127.0.0.1", PLAIN_HOST)
            and request.failure != "csp"
        ):
            self.foreign_requests.append(request.url)
