// Start Pyodide on our own files: from a snapshot if there is one, or else by importing the rules.
// The snapshot options are private to Pyodide, whose version is pinned.
import { info } from "pyodide/pyodide-lock.json";

const RULES = "/rules";

/** @typedef {import("./downloads.js").Downloads} Downloads */

/** @param {Downloads} downloads @param {import("./snapshots.js").Snapshot} snapshot */
export function restorePython(downloads, { header, writeInto }) {
  // Pyodide gets the header alone, which saves a copy of the whole memory.
  return load(downloads, compile(downloads), { _loadSnapshot: header }, writeInto);
}

/** @param {Downloads} downloads @param {import("./snapshots.js").Snapshots} snapshots */
export async function startPython(downloads, snapshots) {
  const wasm = compile(downloads);
  const [pyodide, rules] = await Promise.all([
    load(downloads, wasm, { _makeSnapshot: true }),
    // Last, so that they arrive while Python starts.
    downloads.bytes("rules", wasm),
  ]);
  pyodide.unpackArchive(rules, "zip", { extractDir: RULES });
  pyodide.runPython(`
    import sys
    sys.path.insert(0, "${RULES}")
    import calculators.bridge
    calculators.bridge.warm_up()
  `);
  try {
    snapshots.save(/** @type {any} */ (pyodide).makeMemorySnapshot());
  } catch (error) {
    console.warn(error);
  }
  return pyodide;
}

/** @param {Downloads} downloads */
const compile = (downloads) =>
  downloads.response("wasm").then((file) => WebAssembly.compileStreaming(file));

/**
 * Pyodide cannot be handed its files. It fetches them one after the other, and hangs if one
 * is missing. So ask for them all now, and answer its two calls with them.
 * @param {Downloads} downloads
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {object} options
 * @param {(memory: Uint8Array) => Promise<void>} [beforeRunning]
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
function load(downloads, wasm, options, beforeRunning) {
  const code = Promise.all([import(downloads.url("glue")), import(downloads.url("loader"))]);
  const stdlib = downloads.bytes("stdlib");

  return new Promise((resolve, reject) => {
    /** @template T @param {Promise<T>} step @returns {Promise<T>} Never settles on a failure. */
    const orGiveUp = (step) => new Promise((proceed) => step.then(proceed, reject));
    const [module, library] = [orGiveUp(wasm), orGiveUp(stdlib)];
    Promise.all([module, library]).then(() => downloads.finish());
    self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await library : null);
    WebAssembly.instantiateStreaming = async (_response, imports) => ({
      module: await module,
      instance: await orGiveUp(WebAssembly.instantiate(await module, imports)),
    });
    orGiveUp(code)
      .then(([glue, { loadPyodide }]) =>
        loadPyodide({
          indexURL: new URL(".", downloads.url("wasm")).href,
          async createPyodideModule(/** @type {object} */ settings) {
            const created = await glue.default(settings);
            await beforeRunning?.(created.HEAPU8);
            return created;
          },
          lockFileContents: { info, packages: {} },
          ...options,
        }),
      )
      .then(resolve, reject);
  });
}
