// Serves the current release (see releases.js). It knows no version: a browser replaces a service worker
// whenever it likes, and the app must not change in the middle of a game.
const HOME = new URL(".", location).href;
const NAME = `woodcraft ${new URL(HOME).pathname}`;

async function answer(request, path) {
  const cache = await caches.open(NAME);
  const release = await (await cache.match(`${HOME}current`))?.json();
  // For a letter that no font has, Flutter asks for a fallback font again and again until it gets one.
  let file, stored;
  for (const name of path.startsWith("fallback/") ? ["fonts/NotoEmoji.woff2", "assets/fonts/roboto.woff2"] : [path || "index.html"]) {
    file = release?.files[name];
    if ((stored = file && (await cache.match(HOME + file.at)))) break;
  }
  // Anything else, such as another copy of the app in a folder below, is the host's business.
  if (!stored) return fetch(request);
  return new Response(stored.body, { headers: { "Content-Type": file.type, "Content-Security-Policy": release.policy } });
}

addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0], path = address.slice(HOME.length);
  if (address.startsWith(HOME) && path !== "release.json" && !path.startsWith("files/")) {
    event.respondWith(answer(event.request, path));
  }
});
