// Tells the app that a tap is on the spot of the last one, and soon after it: see companion/ui/taps.py.
// A key that no keyboard has carries the news, because it reaches Python in order with the click.
(() => {
  const SOON_MS = 550, NEAR_PX = 30;
  let down, last, told = false;
  const near = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < NEAR_PX;

  function tell(again) {
    if (again || told) {
      const key = again ? "F13" : "F14";
      for (const type of ["keydown", "keyup"]) document.body.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true }));
    }
    told = again;
  }

  addEventListener("pointerdown", (event) => {
    tell(Boolean(last) && event.timeStamp - last.timeStamp < SOON_MS && near(event, last));
    down = event;
  }, true);
  // A screen reader's click has no pointer, and is never the second half of anything.
  addEventListener("click", (event) => { if (!event.isTrusted || !(event.detail || event.pointerType)) tell(false); }, true);
  addEventListener("pointerup", (event) => { last = down && near(event, down) ? event : null; }, true);
})();
