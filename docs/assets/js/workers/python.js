// Start Pyodide on our own files: from a snapshot if there is one, or else by importing the rules.
// The snapshot options are private to Pyodide, whose version is pinned.
import { info } from "pyodide/pyodide-lock.json";

const RULES = "/rules";

/** @typedef {import("./downloads.js").Downloads} Downloads */

/** @param {Downloads} downloads @param {Promise<Uint8Array<ArrayBuffer>>} snapshot */
export async function restorePython(downloads, snapshot) {
  const pyodide = await load(
    downloads,
    snapshot.then((memory) => ({ _loadSnapshot: memory })),
  );
  release(await snapshot);
  return pyodide;
}

/** @param {Downloads} downloads @param {import("./snapshots.js").Snapshots} snapshots */
export async function startPython(downloads, snapshots) {
  const [pyodide, rules] = await Promise.all([
    load(downloads, { _makeSnapshot: true }),
    downloads.bytes("rules"),
  ]);
  pyodide.unpackArchive(rules, "zip", { extractDir: RULES });
  pyodide.runPython(`
    import sys
    sys.path.insert(0, "${RULES}")
    import calculators.bridge
    calculators.bridge.warm_up()
  `);
  try {
    const memory = /** @type {any} */ (pyodide).makeMemorySnapshot();
    snapshots.save(memory).then(() => release(memory));
  } catch (error) {
    console.warn(error);
  }
  return pyodide;
}

/**
 * @param {Downloads} downloads
 * @param {object | Promise<object>} snapshotOptions
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
async function load(downloads, snapshotOptions) {
  const [wasm, stdlib, { loadPyodide }, glue, options] = await Promise.all([
    downloads.response("wasm").then((response) => WebAssembly.compileStreaming(response)),
    downloads.bytes("stdlib"),
    import(downloads.url("loader")),
    import(downloads.url("glue")),
    snapshotOptions,
  ]);
  return withOwnFiles(wasm, stdlib, () =>
    loadPyodide({
      indexURL: new URL(".", downloads.url("wasm")).href,
      createPyodideModule: glue.default,
      lockFileContents: { info, packages: {} },
      ...options,
    }),
  );
}

/**
 * Pyodide cannot be handed its files. It fetches them one after the other, and hangs
 * if the wasm is missing. So answer its two calls with what is already here.
 * @template T
 * @param {WebAssembly.Module} wasm
 * @param {Uint8Array<ArrayBuffer>} stdlib
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
function withOwnFiles(wasm, stdlib, load) {
  const { fetch } = self;
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (_response, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(reject);
      return instance.then((instance) => ({ instance, module: wasm }));
    };
    load().then(resolve, reject);
  }).finally(() => {
    self.fetch = fetch;
  });
}

/** Free some 25 MB now: Pyodide holds on to its options, and an idle worker collects nothing. */
function release(/** @type {Uint8Array<ArrayBuffer>} */ { buffer }) {
  /** @type {any} */ (buffer).transfer?.(0);
}
