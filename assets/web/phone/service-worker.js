// Serves the current release (see releases.js). It knows no version: a browser replaces a service worker
// whenever it likes, and the app must not change in the middle of a game.
const HOME = new URL(".", location).href;
const NAME = `woodcraft ${new URL(HOME).pathname}`;

async function answer(request, path) {
  const cache = await caches.open(NAME);
  const release = await (await cache.match(`${HOME}current`))?.json();
  // For a letter that no font has, Flutter asks for a fallback font again and again until it gets one.
  for (const name of path.startsWith("fallback/") ? ["fonts/NotoEmoji.woff2", "assets/fonts/roboto.woff2"] : [path || "index.html"]) {
    const file = release?.files[name];
    if (!file) continue;
    const headers = { "Content-Type": file.type, "Content-Security-Policy": release.policy, ETag: file.sha256 };
    const read = () => cache.match(HOME + file.at).then((stored) => stored && new Response(stored.body, { headers }));
    const response = await (path.endsWith(".wasm") ? underOwnAddress(cache, path, file, read).catch(read) : read());
    if (response) return response;
  }
  // Anything else, such as another copy of the app in a folder below, is the host's business.
  return fetch(request);
}

// Chromium keeps the machine code of WebAssembly only beside a response that is stored under the address asked for.
// That saves a third of a start's work. With no room for the copy, a start is only slower.
async function underOwnAddress(cache, path, file, read) {
  const kept = await cache.match(HOME + path);
  if (kept?.headers.get("ETag") === file.sha256) return kept;
  await cache.put(HOME + path, await read());
  return cache.match(HOME + path);
}

addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0], path = address.slice(HOME.length);
  if (address.startsWith(HOME) && path !== "release.json" && !path.startsWith("files/")) {
    event.respondWith(answer(event.request, path));
  }
});
