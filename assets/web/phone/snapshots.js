// A snapshot of Python's memory with the libraries imported, which saves most of the interpreter's start.
// Pyodide calls this experimental, so one is tried before it is kept, and the app never depends on it.
import { startPython, storedBytecode } from "./interpreter.js";
import { HOME } from "./releases.js";

const STORED = `${HOME}snapshot`;
const MADE_FROM = ["libraries.pack", "pyodide/pyodide.asm.wasm", "interpreter.js", "snapshots.js"];
// A snapshot cannot hold a compiled extension, so msgpack gets its own back later.
const FILL = `
import importlib, os
os.environ["MSGPACK_PUREPYTHON"] = "1"
for name in modules.split():
    importlib.import_module(name)
del os.environ["MSGPACK_PUREPYTHON"]
gc.collect()`;
// It also repeats what was random, and what was read from the folders.
const WAKE = `
import importlib, msgpack, random
importlib.invalidate_caches()
importlib.reload(msgpack)
random.seed()`;

export class Snapshot {
  constructor(cache, release) {
    Object.assign(this, { cache, release, tag: MADE_FROM.map((name) => release.files[name].sha256).join("") });
  }

  // The stored response, which is not `ok` if the snapshot was given up, or null if one is yet to be made.
  async find() {
    const stored = await this.cache.match(STORED).catch(() => null);
    return stored?.headers.get("ETag") === this.tag ? stored : null;
  }

  keep(bytes, status = 200) {
    return this.cache.put(STORED, new Response(bytes, { status, headers: { ETag: this.tag } }));
  }

  // Until the libraries change.
  giveUp() {
    return this.keep("", 410).catch(() => this.cache.delete(STORED));
  }

  async start(bytes, bytecode) {
    const pyodide = await startPython(this.release, bytecode, { _loadSnapshot: bytes });
    pyodide.runPython(WAKE);
    return pyodide;
  }

  // `modules` are the names to import, and `entry` is the module that must then load.
  async make(modules, entry) {
    try {
      const fresh = await startPython(this.release, storedBytecode(this.cache), { _makeSnapshot: true });
      fresh.runPython(`modules = ${JSON.stringify(modules)}${FILL}`);
      const bytes = fresh.makeMemorySnapshot();
      (await this.start(bytes, storedBytecode(this.cache))).pyimport(entry);
      await this.keep(bytes);
    } catch (error) {
      console.info("No snapshot:", error.message);
      await this.giveUp();
    }
  }
}
