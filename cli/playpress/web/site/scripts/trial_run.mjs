// Prints each game with the site's engine under Node, and lists every opening of a file. See ../trial_run.py.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const plan = JSON.parse(process.argv[2]);
const { loadPyodide } = await import(pathToFileURL(join(plan.pyodide, "pyodide.mjs")).href);
const opened = [];

// The standard library is among the mounted files instead.
const noZip = join(plan.root, "..", "empty.zip");
writeFileSync(noZip, "");
const pyodide = await loadPyodide({
  indexURL: plan.pyodide,
  stdLibURL: noZip,
  // With a fixed seed, equal builds have equal bytecode. Without column numbers, it is smaller.
  env: { PYTHONPATH: plan.library, PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  async fsInit(FS) {
    for (const folder of plan.mounts) {
      FS.mkdirTree(folder);
      FS.mount(FS.filesystems.NODEFS, { root: join(plan.root, folder) }, folder);
    }
    const open = FS.open;
    FS.open = (...given) => {
      const stream = open(...given);
      opened.push(stream.path);
      return stream;
    };
  },
});

try {
  const bridge = pyodide.pyimport("playpress.web.site.bridge").Bridge(plan.games);
  const ask = (request, uploads = []) => {
    const [reply, files] = bridge.answer(JSON.stringify(request), uploads, () => {}).toJs();
    const error = JSON.parse(reply).problems.find((problem) => problem.severity === "error");
    if (error) throw new Error(`${request.game}: ${error.message}`);
    return files;
  };
  const [pdf] = plan.requests.filter((request) => !request.pictures).flatMap((request) => ask(request));
  if (pdf) ask({ ask: "picture", page: 0, pixels: 50 }, [pdf]);
  ask({ ask: "names" }, [["class.txt", new TextEncoder().encode("Ada Byron\nZoë Hall\n")]]);
  const imported = pyodide.runPython("import sys; [getattr(each, '__file__', '') for each in list(sys.modules.values())]");
  console.log(JSON.stringify([opened, imported.toJs().filter(Boolean)]));
  // What only a picture needs is compiled too, but is not listed, so that other visitors do not fetch it.
  for (const request of plan.requests.filter((request) => request.pictures)) {
    ask(request, Object.keys(request.pictures).map((slot) => [slot, new Uint8Array(readFileSync(plan.picture))]));
  }
  pyodide.pyimport("playpress.web.site.bridge").compile_imported();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
