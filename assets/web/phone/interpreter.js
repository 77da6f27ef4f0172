// Starts Python on a release's files, afresh or from a snapshot of its memory.
import { listFiles, pack, unpack, writeFiles } from "./folders.js";
import { loadPyodide } from "./pyodide/pyodide.mjs";
import { HOME } from "./releases.js";

const SOURCES = "/python", BYTECODE = "/bytecode";
const STORED_AT = 1000;  // The time of bytecode that came from the cache.
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...Array(18).fill(0));

// Python takes bytecode as valid while its source's time is the same, so that time stands for the pack's content.
async function sources(release, name) {
  const time = 1000 * parseInt(release.files[name].sha256.slice(0, 7), 16);
  return unpack(await (await fetch(HOME + name)).arrayBuffer()).map((file) => ({ ...file, time }));
}

export async function addSources(pyodide, release, name) {
  writeFiles(pyodide.FS, SOURCES, await sources(release, name));
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

export async function storedBytecode(cache) {
  try {
    return unpack(await (await cache.match(`${HOME}bytecode`)).arrayBuffer());
  } catch {
    return [];
  }
}

// Only this Python can compile for itself. What it has compiled is kept for the next start.
export function bytecodeKeeper(FS, cache) {
  let since = STORED_AT;
  return async () => {
    const found = listFiles(FS, BYTECODE), newest = Math.max(...found.map((file) => file.time));
    if (newest <= since) return;
    since = newest;
    const files = found.map(({ path }) => ({ path, bytes: FS.readFile(`${BYTECODE}/${path}`) }));
    await cache.put(`${HOME}bytecode`, new Response(pack(files))).catch(() => {});  // Without it, a start is only slower.
  };
}

// `options` are Pyodide's own.
export async function startPython(release, bytecode, options) {
  const loading = Promise.all([sources(release, "libraries.pack"), sources(release, "app.pack"), bytecode]);
  const [pyodide] = await Promise.all([
    loadPyodide({
      // The standard library comes in a pack: from a zip, Python would compile it twice at every start.
      stdLibURL: URL.createObjectURL(new Blob([EMPTY_ZIP])),
      env: { PYTHONPATH: SOURCES, PYTHONPYCACHEPREFIX: BYTECODE, PYDANTIC_DISABLE_PLUGINS: "1" },
      async fsInit(FS) {
        const [libraries, app, compiled] = await loading;
        writeFiles(FS, SOURCES, [...libraries, ...app]);
        writeFiles(FS, BYTECODE, compiled.map((file) => ({ ...file, time: STORED_AT })));
      },
      ...options,
    }),
    loading,
  ]);
  // Collecting garbage would only slow the imports down. The app turns it on again after its first screen.
  pyodide.runPython("import gc, sys; gc.disable(); sys.dont_write_bytecode = False");
  return pyodide;
}
