// Runs the engine on Pyodide, and answers transport.js, one request at a time.

import { addressOf, fetchPacks, mount } from "./packs.js";

const WASM = "/pyodide.asm.wasm";
// The share of a first request's progress that is the engine's download.
const LOADING = 0.7;

/** @type {any} */
let bridge = null;
let isLost = false;
let shown = 0;

/** @type {(message: import("./types").FromWorker, transfer?: Transferable[]) => void} */
const tell = (message, transfer = []) => postMessage(message, { transfer });

// WebKit runs finalizers while a pack is being fetched. Pyodide's call Python, which is then in the middle of
// opening a file, and fail. So they wait for the end of the request.
/** @type {(() => void)[]} */
const finalizers = [];
/** @extends {FinalizationRegistry<any>} */
class PatientRegistry extends FinalizationRegistry {
  /** @param {(held: any) => void} finalize */
  constructor(finalize) {
    super((held) => finalizers.push(() => finalize(held)));
  }
}
Object.assign(self, { FinalizationRegistry: PatientRegistry });

/** @param {number} share */
function showProgress(share) {
  if (share >= shown + 0.01) tell({ progress: (shown = share) });
}

async function start() {
  // Until the downloads are in, any failure is the network's, except a script that this browser cannot read.
  const script = (/** @type {string} */ name) =>
    import(addressOf(name)).catch((error) => {
      isLost = !(error instanceof SyntaxError);
      throw error;
    });
  isLost = true;
  const listing = await fetch(addressOf("packs.json"), { cache: "no-cache" });
  /** @type {import("./types").Manifest} */
  const { runtime, lock, library, games, packs } = await listing.json();
  const first = packs.filter((pack) => pack.first);
  const [contents, loader, emscripten] = await Promise.all([
    fetchPacks(first, (share) => showProgress(share * LOADING)),
    script(`${runtime}.js`),
    script(`${runtime}.asm.js`),
  ]);
  isLost = false;

  // Pyodide would fetch its wasm and a zip of the standard library. Both came in the packs instead.
  const wasm = /** @type {BufferSource} */ (contents.get(WASM));
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (address) => new Response(String(address).endsWith(WASM) ? wasm : "", { headers });
  // It also waits for ever if the wasm does not compile, saying so only to the console.
  const failure = new Promise((_, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiate(source, imports);
      instance.catch(reject);
      return instance;
    };
  });
  const loading = loader.loadPyodide({
    indexURL: addressOf("."),
    env: { PYTHONPATH: library },
    lockFileContents: lock,
    createPyodideModule: emscripten.default,
    fsInit: async (/** @type {unknown} */ FS) => mount(FS, packs, contents, () => (isLost = true)),
  });
  const pyodide = await Promise.race([loading, failure]);
  return pyodide.pyimport("playpress.web.site.bridge").Bridge(games);
}

// The worker may be made before there is anything to ask. A failure then waits for the first request.
const starting = start();
starting.catch(() => {});

/** @param {import("./types").ToWorker} asked */
async function answer({ request, files }) {
  const before = bridge ? 0 : LOADING;
  shown = 0;
  bridge ??= await starting;
  const uploads = await Promise.all(files.map(async (file) => [file.name, await file.arrayBuffer()]));
  const onProgress = (/** @type {number} */ share) => showProgress(before + share * (1 - before));
  const result = bridge.answer(JSON.stringify(request), uploads, onProgress);
  /** @type {[string, [string, Uint8Array<ArrayBuffer>][]]} */
  const [reply, made] = result.toJs();
  result.destroy();
  // Python may have carried on with another font, say. That is not the kit that was asked for.
  if (isLost) throw new Error("a part of the engine did not arrive");
  tell({ reply: JSON.parse(reply), files: made }, made.map(([, content]) => content.buffer));
  for (const finalize of finalizers.splice(0)) finalize();
}

onmessage = ({ data }) =>
  answer(data).catch((error) => {
    console.error(error);
    tell({ failure: isLost ? "engine_lost" : bridge ? "failed" : "engine_cannot_run" });
  });
