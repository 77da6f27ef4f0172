// Keeps the screen on during a game. A wake lock ends whenever the page is hidden, so it is asked for again.
// Plain http has none: there Flet's silent video does the same, but only a tap can start it.
(() => {
  let wanted = false, lock = null, asking = false;

  async function keep() {
    if (!navigator.wakeLock) return window.Wakelock?.toggle(wanted).catch(() => {});
    if (asking) return;
    if (wanted && !document.hidden && (!lock || lock.released)) {
      asking = true;
      lock = await navigator.wakeLock.request("screen").catch(() => null);
      asking = false;
    }
    if (!wanted) lock?.release();
  }

  if (!navigator.wakeLock) {
    const src = "assets/packages/wakelock_plus/assets/no_sleep.js";
    const onload = () => {
      // Its first source seeks for ever in Chromium. The second plays, and has the sound track that keeps a screen on.
      const video = noSleep.noSleepVideo;
      video.firstChild.remove();
      video.loop = true;  // Its own rewinding comes too late on a busy phone.
      video.load();
      keep();
    };
    document.head.append(Object.assign(document.createElement("script"), { src, onload }));
  }
  line.on("awake", (awake) => { wanted = awake; keep(); });
  line.onGesture(keep);
  document.addEventListener("visibilitychange", keep);
})();
