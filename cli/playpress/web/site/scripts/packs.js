// The engine's files, which ../packs.py packed. All are listed at once, but a pack is fetched only when needed.

import { unzlibSync } from "./fflate.js";

/** @typedef {import("./types").Pack} Pack */

const IO_ERROR = 29;

/** @param {string} name */
export const addressOf = (name) => new URL(name, import.meta.url).href;

/**
 * @param {Pack[]} packs
 * @param {(share: number) => void} onProgress
 */
export async function fetchPacks(packs, onProgress) {
  const total = packs.reduce((sum, pack) => sum + pack.bytes, 0);
  let done = 0;
  const fetched = packs.map(async (pack) => {
    const response = await fetch(addressOf(pack.name));
    if (!response.ok || !response.body) throw new Error(`${pack.name}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, onward) {
        onProgress((done += chunk.length) / total);
        onward.enqueue(chunk);
      },
    });
    const unzipped = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("deflate"));
    return split(pack, new Uint8Array(await new Response(unzipped).arrayBuffer()));
  });
  return new Map((await Promise.all(fetched)).flat());
}

/**
 * Puts every pack's files in Emscripten's file system. Those not in `contents` are hollow until one is opened.
 * @param {any} FS
 * @param {Pack[]} packs
 * @param {Map<string, Uint8Array>} contents
 * @param {() => void} onLost Called if a pack cannot be fetched, which Python might take for a missing file.
 */
export function mount(FS, packs, contents, onLost) {
  const folders = new Set();
  for (const pack of packs) {
    const nodes = new Map();
    let isFilled = pack.first;
    const open = () => {
      if (isFilled) return;
      try {
        for (const [path, content] of split(pack, fetchAtOnce(pack))) nodes.get(path).contents = content;
      } catch {
        onLost();
        throw new FS.ErrnoError(IO_ERROR);
      }
      isFilled = true;
    };
    for (const [path, size] of pack.files) {
      const folder = path.slice(0, path.lastIndexOf("/"));
      if (!folders.has(folder)) FS.mkdirTree(folder);
      folders.add(folder);
      const node = FS.create(path, 0o444);
      Object.assign(node, { contents: contents.get(path), usedBytes: size });
      node.stream_ops = { ...node.stream_ops, open };
      nodes.set(path, node);
    }
  }
}

/**
 * Python is in the middle of opening a file, so this has to block, as a worker may. The browser's own unpacking cannot.
 * @param {Pack} pack
 */
function fetchAtOnce(pack) {
  const request = new XMLHttpRequest();
  request.open("GET", addressOf(pack.name), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.response?.byteLength !== pack.bytes) throw new Error(`${pack.name}: ${request.status}`);
  return unzlibSync(new Uint8Array(request.response));
}

/**
 * @param {Pack} pack
 * @param {Uint8Array} bytes
 * @returns {[string, Uint8Array][]}
 */
function split(pack, bytes) {
  let start = 0;
  return pack.files.map(([path, size]) => [path, bytes.subarray(start, (start += size))]);
}
