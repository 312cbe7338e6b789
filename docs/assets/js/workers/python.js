// Start Pyodide on our own files: from a snapshot if there is one, or else by importing the rules.
import { info } from "pyodide/pyodide-lock.json";

const RULES = "/rules";

/**
 * @param {import("./downloads.js").Downloads} downloads
 * @param {import("./snapshots.js").Snapshots} snapshots
 * @returns {Promise<{handle: (request: string) => string, restored: boolean}>}
 */
export async function startPython(downloads, snapshots) {
  const [wasm, stdlib, rules, { loadPyodide }, glue, snapshot] = await Promise.all([
    downloads.response("wasm").then((response) => WebAssembly.compileStreaming(response)),
    downloads.bytes("stdlib"),
    downloads.bytes("rules"),
    import(downloads.url("loader")),
    import(downloads.url("glue")),
    snapshots.load(),
  ]);

  /** @param {object} options @returns {Promise<import("pyodide").PyodideAPI>} */
  const load = (options) =>
    withOwnFiles(wasm, stdlib, () =>
      loadPyodide({
        indexURL: new URL(".", downloads.url("wasm")).href,
        createPyodideModule: glue.default,
        lockFileContents: { info, packages: {} },
        ...options,
      }),
    );

  // The snapshot options are private to Pyodide, whose version is pinned.
  if (snapshot) {
    try {
      const pyodide = await load({ _loadSnapshot: snapshot });
      return { handle: pyodide.pyimport("calculators.bridge").handle, restored: true };
    } catch {
      await snapshots.discard();
    }
  }
  const pyodide = await load({ _makeSnapshot: true });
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
  return { handle: pyodide.pyimport("calculators.bridge").handle, restored: false };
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
