// Keeps the data folder in IndexedDB. Emscripten's IDBFS would not wait for the disk, would keep
// in memory what it failed to store, and would let a tab that has lost its turn go on writing.
import { listFiles, pack, unpack, writeFiles } from "./folders.js";
import { HOME, NAME } from "./releases.js";

const FOLDER = "/games", UNSAVED = `${HOME}unsaved`;
// iOS closes the database of a page in the background, and then fails in one of these ways.
const CLOSED = ["InvalidStateError", "UnknownError"];

function openDatabase() {
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("files", { keyPath: "path" });
    opening.result.createObjectStore("turn");
  };
  return new Promise((opened, failed) => {
    opening.onsuccess = () => opened(opening.result);
    opening.onerror = () => failed(opening.error);
  });
}

// `reload` is the last resort: a new page gets a new connection.
export async function openGames(cache, reload) {
  let database = await openDatabase();

  const attempt = (work) => new Promise((done, failed) => {
    const transaction = database.transaction(["files", "turn"], "readwrite", { durability: "strict" });
    const request = work(transaction.objectStore("files"), transaction.objectStore("turn"));
    transaction.oncomplete = () => done(request.result);
    transaction.onabort = () => failed(transaction.error ?? new DOMException("", "AbortError"));
  });
  const transact = (work) => attempt(work).catch(async (error) => {
    if (!CLOSED.includes(error.name)) throw error;
    database.close();
    database = await openDatabase();
    return attempt(work);
  });

  // What the last page could not store waits in the cache. A file with no bytes was deleted.
  const unsaved = await cache.match(UNSAVED);
  if (unsaved) {
    const changes = unpack(await unsaved.arrayBuffer()), time = Date.now();
    await transact((files) => {
      for (const { path, bytes } of changes) bytes.length ? files.put({ path, time, bytes: bytes.slice() }) : files.delete(path);
      return {};
    });
    await cache.delete(UNSAVED);
  }

  // Each start takes a higher number, and only the highest may write. A full disk must still let games be read.
  const readAll = (files) => files.getAll();
  let myTurn;
  const takeTurn = (files, turn) => {
    turn.get("number").onsuccess = ({ target }) => turn.put((myTurn = (target.result ?? 0) + 1), "number");
    return readAll(files);
  };
  const found = await transact(takeTurn).catch(() => transact(readAll));
  let stored = new Map(found.map((file) => [file.path, file])), FS;

  function restore() {
    for (const { path } of listFiles(FS, FOLDER)) FS.unlink(`${FOLDER}/${path}`);
    writeFiles(FS, FOLDER, stored.values());
    for (const { path, stamp } of listFiles(FS, FOLDER)) stored.get(path).stamp = stamp;
  }

  return {
    folder: FOLDER,
    rescued: Boolean(unsaved),

    mount(fileSystem) {
      FS = fileSystem;
      FS.mkdirTree(FOLDER);
      restore();
    },

    // Stores all changes and gives "", or takes them all back and gives the error's name.
    async flush() {
      const now = new Map(listFiles(FS, FOLDER).map((file) => {
        const known = stored.get(file.path);
        return [file.path, known?.stamp === file.stamp ? known : { ...file, bytes: FS.readFile(`${FOLDER}/${file.path}`) }];
      }));
      const changed = [...now.values()].filter((file) => file !== stored.get(file.path));
      const deleted = [...stored.keys()].filter((path) => !now.has(path));
      try {
        await transact((files, turn) => Object.assign(turn.get("number"), {
          onsuccess({ target }) {
            if (target.result > myTurn) return target.transaction.abort();
            for (const { path, time, bytes } of changed) files.put({ path, time, bytes });
            for (const path of deleted) files.delete(path);
          },
        }));
      } catch (error) {
        const changes = () => new Response(pack([...changed, ...deleted.map((path) => ({ path, bytes: new Uint8Array() }))]));
        if (CLOSED.includes(error.name) && (await cache.put(UNSAVED, changes()).then(() => true, () => false))) {
          return new Promise(reload);  // Never kept, so that this page writes nothing more.
        }
        restore();
        return error.name;
      }
      stored = now;
      return "";
    },
  };
}
