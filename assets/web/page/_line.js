// The page's end of a line to Python, for what Flet's client cannot do: see companion/ui/web_page.py.
// The served page and the phone app each set `send` and call `heard`.
var line = {
  send() {},
  listeners: {},
  on(topic, listener) { (this.listeners[topic] ??= []).push(listener); },
  tell(topic, value) { this.send(JSON.stringify({ [topic]: value })); },
  heard(text) {
    for (const [topic, value] of Object.entries(JSON.parse(text))) this.listeners[topic]?.forEach((listener) => listener(value));
  },
  // Browsers allow some things only from inside a tap or a key press.
  onGesture(listener) {
    for (const type of ["pointerup", "click", "keyup"]) {
      addEventListener(type, (event) => { if (event.isTrusted || type === "click") listener(); }, true);
    }
  },
};
