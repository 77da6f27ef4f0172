// The worker in which Python runs.
import { listFiles, pack, unpack, writeFiles } from "./folders.js";
import { openGames } from "./games.js";
import { loadPyodide } from "./pyodide/pyodide.mjs";
import { HOME, Releases } from "./releases.js";

const SOURCES = "/python", BYTECODE = "/bytecode";
const QUIET_MS = 700;
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...Array(18).fill(0));

const flet = { documentUrl: HOME };  // Flet adds `start_connection` and `send`.
const line = { send: (text) => postMessage(text), heard() {} };
const fromPage = {};
const [kept, complete] = ["kept", "complete"].map((topic) => new Promise((heard) => { fromPage[topic] = heard; }));
onmessage = ({ data }) => {
  if (data instanceof Uint8Array) flet.send(data);
  else if (typeof data === "string") line.heard(data);
  else for (const [topic, value] of Object.entries(data)) fromPage[topic](value);
};

// Python takes bytecode as valid while its source's time is the same, so that time stands for the pack's content.
async function sources(release, name) {
  const time = 1000 * parseInt(release.files[name].sha256.slice(0, 7), 16);
  return unpack(await (await fetch(HOME + name)).arrayBuffer()).map((file) => ({ ...file, time }));
}

// Only this Python can compile for itself. What it has compiled is kept for the next start.
function bytecodeKeeper(FS, cache) {
  const stamps = () => listFiles(FS, BYTECODE).map((file) => file.stamp).join();
  let saved = stamps();
  return async () => {
    if (saved === (saved = stamps())) return;
    const files = listFiles(FS, BYTECODE).map(({ path }) => ({ path, bytes: FS.readFile(`${BYTECODE}/${path}`) }));
    await cache.put(`${HOME}bytecode`, new Response(pack(files))).catch(() => {});  // Without it, a start is only slower.
  };
}

async function start() {
  const releases = await Releases.open(), release = await releases.read("current");
  const bytecode = releases.cache.match(`${HOME}bytecode`).then(async (found) => {
    postMessage({ step: "files", uncompiled: !found });
    return found ? unpack(await found.arrayBuffer()) : [];
  }).catch(() => []);
  const opening = openGames(releases.cache, () => postMessage({ reload: true }));
  const loading = Promise.all([sources(release, "libraries.pack"), sources(release, "app.pack"), bytecode, opening]);
  const [pyodide, [, , , games]] = await Promise.all([
    loadPyodide({
      // The standard library comes in a pack: from a zip, Python would compile it twice at every start.
      stdLibURL: URL.createObjectURL(new Blob([EMPTY_ZIP])),
      env: { PYTHONPATH: SOURCES, PYTHONPYCACHEPREFIX: BYTECODE, PYDANTIC_DISABLE_PLUGINS: "1" },
      async fsInit(FS) {
        const [libraries, app, compiled, games] = await loading;
        writeFiles(FS, SOURCES, [...libraries, ...app]);
        writeFiles(FS, BYTECODE, compiled);
        games.mount(FS);
      },
    }),
    loading,
  ]);
  postMessage({ step: "interpreter" });

  const keepBytecode = bytecodeKeeper(pyodide.FS, releases.cache);
  pyodide.registerJsModule("flet_js", flet);
  pyodide.runPython("import sys; sys.dont_write_bytecode = False");
  pyodide.pyimport("companion.platforms.phone.main").start({
    folder: games.folder,
    address: HOME,
    rescued: games.rescued,
    send: line.send,
    listen: (heard) => { line.heard = heard.copy(); },
    languages: navigator.languages.join(),
    flush: games.flush,
    is_kept: () => kept,
    opened: (playing) => postMessage({ opened: { playing } }),
    failed: (message) => postMessage({ error: { message } }),
  });

  let quiet;
  await flet.start_connection((packet) => {
    const bytes = packet.toJs();
    postMessage(bytes, [bytes.buffer]);
    clearTimeout(quiet);
    quiet = setTimeout(keepBytecode, QUIET_MS);
  });
  postMessage({ step: "imports" });
  await complete;
  writeFiles(pyodide.FS, SOURCES, await sources(release, "seldom.pack"));
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

start().catch(({ name, message }) => postMessage({ error: { name, message } }));
