// Notices a connection that died without a word, says so, and brings the device back.
// Flet's client does neither: it trusts an open socket, and waits longer after each failed try.
(() => {
  const SILENCE_MS = 6000, PATIENCE_MS = 3000, LONG_MS = 60000;
  const banner = document.getElementById("away");
  let socket, heard = Date.now(), quietTicks = 0, reachableSince = null, asking = false;

  function say(text) {
    banner.textContent = text;
    banner.hidden = !text;
    // What the banner covers must be out of reach for a screen reader and the keyboard too.
    const app = document.querySelector("flutter-view");
    if (app) Object.assign(app, { inert: Boolean(text) }).setAttribute("aria-hidden", Boolean(text));
  }
  line.on("words", ({ language, ...texts }) => {
    Object.assign(banner.dataset, texts);
    document.documentElement.lang = language;
  });
  line.send = (text) => { if (socket?.readyState === WebSocket.OPEN) socket.send(text); };

  window.WebSocket = class extends WebSocket {
    constructor(url, protocols) {
      super(url + "?heartbeat", protocols);
      socket = this;
      this.addEventListener("message", (event) => {
        if (typeof event.data === "string") event.stopImmediatePropagation();
        if (this !== socket) return;
        heard = Date.now();
        reachableSince = null;
        if (!banner.hidden) say("");
        if (typeof event.data === "string") line.heard(event.data);
      });
      this.addEventListener("open", () => { heard = Date.now(); });
      this.addEventListener("close", (event) => { if (this.given_up) event.stopImmediatePropagation(); });
    }

    // Closing a dead socket takes the browser a minute; the client is told at once.
    giveUp() {
      this.dispatchEvent(new CloseEvent("close", { code: 1006 }));
      this.given_up = true;
      this.close();
    }
  };

  async function watch() {
    if (!socket || asking || document.hidden) return;
    // Twice running, since after a stall or a sleep this timer can run before messages that are waiting.
    quietTicks = Date.now() - heard > SILENCE_MS ? quietTicks + 1 : 0;
    const silent = quietTicks > 1;
    if (socket.readyState === WebSocket.OPEN && !silent) return;
    if (socket.readyState === WebSocket.CONNECTING && !silent) return;
    if (banner.hidden) say(banner.dataset.away);
    if (banner.textContent === banner.dataset.away && Date.now() - heard > LONG_MS) say(banner.dataset.long);
    if (socket.readyState === WebSocket.OPEN) socket.giveUp();
    asking = true;
    try {
      const answer = await fetch("alive", { cache: "no-store", signal: AbortSignal.timeout(2500) });
      if (!answer.ok) return say(banner.dataset.lost);
      reachableSince ??= Date.now();
      if (Date.now() - reachableSince > PATIENCE_MS) location.reload();
    } catch {
      reachableSince = null;
    } finally {
      asking = false;
    }
  }
  setInterval(watch, 1000);

  // Safari restores a page from its back cache with painting stopped.
  addEventListener("pageshow", (event) => { if (event.persisted) location.reload(); });
})();
