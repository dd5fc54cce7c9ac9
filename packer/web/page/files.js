// lokogen's own files and its libraries, in Python's file system. Each is there from the start, and
// its bytes are fetched when it is first opened.

import { gunzipSync } from "./fflate.js";

export const missed = { any: false };

// Python cannot wait for a promise in the middle of an import.
function fetchNow(name) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(`python/${name}`, import.meta.url), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return null;
  }
  return request.status === 200 ? new Uint8Array(request.response) : null;
}

function needed(FS, name) {
  const bytes = fetchNow(name);
  if (bytes) return bytes;
  missed.any = true;
  throw new FS.ErrnoError(29); // EIO
}

function emptyFile(FS, path, size, operations) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  const node = FS.create(path, 0o444);
  node.usedBytes = size;
  node.stream_ops = { ...node.stream_ops, ...operations };
  return node;
}

// `files` are paths and sizes, in the order of their bytes. `bytes` are given if they have come.
export function addBundle(FS, name, files, bytes) {
  let isHere = false;
  const fill = (all) => {
    let start = 0;
    for (const node of nodes) {
      node.contents = all.subarray(start, start + node.usedBytes);
      start += node.usedBytes;
    }
    isHere = true;
  };
  const open = () => isHere || fill(gunzipSync(needed(FS, name)));
  const nodes = files.map(([path, size]) => emptyFile(FS, path, size, { open }));
  if (bytes) fill(bytes);
}

// A game needs few of the library's pictures, so that one file comes piece by piece.
export function addInPieces(FS, { path, size, step }) {
  const pieces = [];
  const read = (_stream, buffer, offset, length, position) => {
    const end = Math.min(size, position + length);
    for (let at = position; at < end; ) {
      const index = Math.floor(at / step);
      pieces[index] ??= needed(FS, `library-${index}`);
      const part = pieces[index].subarray(at - index * step, end - index * step);
      buffer.set(part, offset + at - position);
      at += part.length;
    }
    return Math.max(0, end - position);
  };
  emptyFile(FS, path, size, { read });
}
