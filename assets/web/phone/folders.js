// Python's files, which live in memory. A pack holds many: a length, that many bytes of JSON
// with each file's [path, size], and then their contents.

export function unpack(buffer) {
  let offset = 4 + new DataView(buffer).getUint32(0, true);
  const index = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, offset - 4)));
  return index.map(([path, size]) => ({ path, bytes: new Uint8Array(buffer, (offset += size) - size, size) }));
}

export function pack(files) {
  const index = new TextEncoder().encode(JSON.stringify(files.map(({ path, bytes }) => [path, bytes.length])));
  return new Blob([Uint32Array.of(index.length), index, ...files.map(({ bytes }) => bytes)]);
}

// Into folders that lack them. `FS.writeFile` would look each path up several times, and a start has thousands.
export function writeFiles(FS, folder, files) {
  const folders = new Map();
  FS.mkdirTree(folder);
  for (const { path, bytes, time } of files) {
    const file = `${folder}/${path}`, slash = file.lastIndexOf("/"), parent = file.slice(0, slash);
    if (!folders.has(parent)) {
      FS.mkdirTree(parent);
      folders.set(parent, FS.lookupPath(parent).node);
    }
    const node = FS.filesystems.MEMFS.createNode(folders.get(parent), file.slice(slash + 1), 0o100666, 0);
    Object.assign(node, { contents: bytes, usedBytes: bytes.length }, time && { mtime: time });
  }
}

// Each file's time, and a stamp that changes whenever the file is replaced, even within one tick of the clock.
export function listFiles(FS, folder, prefix = "") {
  return FS.readdir(`${folder}/${prefix}`).filter((name) => name !== "." && name !== "..").flatMap((name) => {
    const path = prefix + name, { mode, ino, mtime, size } = FS.stat(`${folder}/${path}`), time = mtime.getTime();
    return FS.isDir(mode) ? listFiles(FS, folder, `${path}/`) : { path, time, stamp: `${ino} ${time} ${size}` };
  });
}
