// The way to the engine on a static site: a Web Worker. This takes the place of the page's own transport.js.

/** @type {Worker | null} */
let worker = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Python cannot be interrupted, so requests wait here, where one that is no longer wanted can be dropped.
 * @type {import("../../app/page/types").Ask}
 */
export function ask(kind, request, { files = [], onProgress, signal } = {}) {
  // Of all that the engine needs, this came last to Safari, and within a version of last to Firefox.
  if (!globalThis.DecompressionStream) return Promise.reject(new Error("too_old"));
  const attempt = () => {
    signal?.throwIfAborted();
    return send({ request: { ask: kind, ...request }, files }, onProgress);
  };
  // Now and then WebKit crashes sound WebAssembly, so an engine that fails gets a second chance.
  const answer = queue.then(attempt).catch((error) => {
    if (error.message === "engine_lost") throw error;
    return attempt();
  });
  queue = answer.catch(() => {});
  return answer;
}

/**
 * @param {import("./types").ToWorker} message
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<{reply: any, files: File[]}>}
 */
function send(message, onProgress) {
  const engine = (worker ??= start());
  return new Promise((resolve, reject) => {
    // Python may have been left in any state, so the next request starts afresh.
    const fail = (/** @type {string} */ why) => {
      engine.terminate();
      worker = null;
      reject(new Error(why));
    };
    engine.onerror = (event) => {
      event.preventDefault();
      fail("engine_lost");
    };
    engine.onmessage = (/** @type {MessageEvent<import("./types").FromWorker>} */ { data }) => {
      if ("progress" in data) onProgress?.(data.progress);
      else if ("failure" in data) fail(data.failure);
      else resolve({ reply: data.reply, files: data.files.map(([name, bytes]) => new File([bytes], name)) });
    };
    engine.postMessage(message);
  });
}

/** A worker made from a blob has the page's Content Security Policy. One from an address would have none. */
function start() {
  const script = `import ${JSON.stringify(new URL("engine/worker.js", import.meta.url))};`;
  const engine = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
  return Object.assign(engine, { onerror: () => (worker = null) });
}

// The engine starts while a visitor looks the games over with a mouse. A phone may pay for each byte, so it waits.
document.getElementById("game-list")?.addEventListener("pointermove", function startEarly({ pointerType }) {
  if (pointerType !== "mouse" || Reflect.get(navigator, "connection")?.saveData) return;
  this.removeEventListener("pointermove", startEarly);
  worker ??= start();
});
