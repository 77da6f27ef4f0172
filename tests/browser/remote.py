"""A device in any engine, with the words of `Driver` that a game night needs."""

import json
import re
import time

from companion.wording.words import Words
from tests.browser.driver import UNHURRIED_MS, starting
from tests.browser.engines import until

_FIND = """(() => {
  document.querySelector("flt-semantics-placeholder")?.click();
  const name = (node) => (node.getAttribute("aria-label") || node.textContent).replace(/\\s+/g, " ").trim();
  const node = [...document.querySelectorAll(%s)].find((each) => new RegExp(%s).test(name(each)));
  return node ? (%s) : null;
})()"""
_CONTROLS = "[role=button]:not([aria-disabled=true]), [role=checkbox]"
_SHOWN = """[...document.querySelectorAll('flt-semantics')].map((node) => node.getAttribute('aria-label')).join()
  + document.querySelector('flt-semantics-host')?.textContent"""
_TOOLBAR_BACK = (22, 63)


class Remote:
    def __init__(self, engine):
        self.engine, self.t, self._last = engine, Words("en"), None

    def find(self, selector, pattern, then="true"):
        return self.engine.run(_FIND % (json.dumps(selector), json.dumps(pattern), then))

    def _control(self, name, then):
        pattern = f"^{re.escape(name)}$" if isinstance(name, str) else name.pattern
        return until(lambda: self.find(_CONTROLS, pattern, then), name)

    def tap(self, *names):
        for name in names:
            if name == self._last and name not in list("0123456789"):
                time.sleep(UNHURRIED_MS / 1000)
            self._last = name
            before = self._control(
                name, f"[{_SHOWN}, node.dispatchEvent(new MouseEvent('click', {{bubbles: true}}))][0]"
            )
            # Drawing in software can look like a stalled line, through which the app takes no keys.
            until(lambda before=before: self.engine.run(_SHOWN) != before, f"an answer to {name}")

    def click(self, name):
        self._control(name, "true")
        until(lambda: self.engine.run("!document.getElementById('cover')"), "the first screen")
        time.sleep(UNHURRIED_MS / 1000)
        middle = "(box => [box.x + box.width / 2, box.y + box.height / 2 + outerHeight - innerHeight])"
        self.engine.click_at(*self._control(name, f"{middle}(node.getBoundingClientRect())"))

    def press_back(self):
        time.sleep(UNHURRIED_MS / 1000)  # Two quick clicks on the toolbar would be one double click.
        self.engine.click_at(*_TOOLBAR_BACK)

    def type(self, label, text):
        def typed():
            field = ("input", starting(label).pattern)
            for step in (
                "node.focus()",
                f"node.select(), document.execCommand('insertText', false, {json.dumps(text)})",
            ):
                self.find(*field, f"{step}, true")
                time.sleep(0.5)
            return self.find(*field, "node.value") == text

        until(typed, label)

    def shows(self, words):
        return self.find(
            "flt-semantics, flt-semantics *", re.escape(words) if isinstance(words, str) else words.pattern
        )

    def sees(self, *texts):
        for words in texts:
            until(lambda words=words: self.shows(words), words)

    def does_not_see(self, words):
        until(lambda: not self.shows(words), f"the end of {words}")
