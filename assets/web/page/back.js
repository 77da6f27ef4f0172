// Keeps one history entry for each open screen or question, so that each Back closes exactly one.
// Chromium skips every entry of a page that pushed one with no tap since the last Back, so an entry
// that is needed again is reached by going forward, and a new one waits for a tap.
(() => {
  const push = history.pushState.bind(history), replace = history.replaceState.bind(history);
  let at = history.state?.depth ?? 0, highest = at, wanted = at, tapped = false, travelling = false;

  // Flutter would keep entries of its own.
  history.pushState = history.replaceState = (state, _title, url) => replace({ ...state, depth: at }, "", url);

  function catchUp() {
    if (travelling) return;
    const to = tapped && wanted > at ? at : Math.min(wanted, highest);
    if (to !== at) {
      travelling = true;
      return history.go(to - at);
    }
    while (tapped && at < wanted) push({ depth: (highest = ++at) }, "");
  }

  addEventListener("popstate", (event) => {
    event.stopImmediatePropagation();
    const from = at;
    at = event.state?.depth ?? 0;
    highest = Math.max(highest, at);
    if (!travelling && at < from) {
      tapped = false;
      wanted = at;
      for (let step = at; step < from; step++) line.tell("back", true);
    }
    travelling = false;
    catchUp();
  }, true);
  line.on("depth", (depth) => { wanted = depth; catchUp(); });
  line.onGesture(() => { tapped = true; catchUp(); });
})();
