// Start Pyodide on our own files: from a snapshot if there is one, or else by importing the rules.
// The snapshot options are private to Pyodide, whose version is pinned.
import { info } from "pyodide/pyodide-lock.json";
import { release } from "./release.js";

const RULES = "/rules";
// Taken before `helpers.js` may refuse them to Pyodide.
const { compile, compileStreaming } = WebAssembly;

/** @typedef {import("./messages.js").Boot} Boot */
/** @typedef {import("./snapshots.js").Bytes} Bytes */

/** Pyodide's two scripts. @param {Boot} boot */
export const loadScripts = ({ files, root }) =>
  Promise.all([files.glue, files.loader].map(({ url }) => import(new URL(url, root).href)));

/** @param {Boot} boot @param {import("./snapshots.js").Snapshot} snapshot */
export function restorePython(boot, { header, writeInto, wasm }) {
  // Every module is in the memory already, so it needs no library. And Pyodide gets the header
  // alone, which saves a copy of the whole memory.
  const library = Promise.resolve(new Uint8Array());
  return load(boot, compileStreaming(wasm), library, { _loadSnapshot: header }, writeInto);
}

/**
 * @param {Boot} boot
 * @param {import("./downloads.js").Downloads} downloads
 * @param {import("./snapshots.js").Snapshots} snapshots
 */
export async function startPython(boot, downloads, snapshots) {
  const [wasm, stdlib] = [downloads.bytes("wasm"), downloads.bytes("stdlib")];
  // Last, so that they arrive while Python starts.
  const rules = downloads.bytes("rules", wasm);
  const screens = boot.wantsScreens ? downloads.bytes("screens", rules) : undefined;
  screens?.catch(() => "Waiting for them meets the same error.");
  const [pyodide] = await Promise.all([
    load(boot, wasm.then(compile), stdlib, boot.isStock ? {} : { _makeSnapshot: true }),
    rules,
  ]);
  release(await stdlib);
  unpack(pyodide, await rules);
  pyodide.runPython(`
    import sys
    sys.path.insert(0, "${RULES}")
    import calculators.bridge, lazy_imports
    calculators.bridge.warm_up()
  `);
  if (screens) loadScreens(pyodide, await screens);
  if (boot.isStock) return pyodide;
  const module = await wasm;
  try {
    snapshots.save(/** @type {any} */ (pyodide).makeMemorySnapshot(), module);
  } catch (error) {
    console.warn(error);
  }
  return pyodide;
}

/** @param {import("pyodide").PyodideAPI} pyodide @param {Bytes} archive */
function unpack(pyodide, archive) {
  pyodide.unpackArchive(archive, "zip", { extractDir: RULES });
  release(archive);
}

/** @param {import("pyodide").PyodideAPI} pyodide @param {Bytes} archive */
export function loadScreens(pyodide, archive) {
  unpack(pyodide, archive);
  pyodide.runPython("calculators.bridge.load_screens()");
}

/**
 * Pyodide cannot be handed its files. It fetches them one after the other, and hangs if one
 * is missing. So answer its two calls with those that are already on their way.
 * @param {Boot} boot
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Promise<Bytes>} stdlib
 * @param {object} options
 * @param {(memory: Uint8Array) => Promise<void>} [beforeRunning]
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
function load(boot, wasm, stdlib, options, beforeRunning) {
  return new Promise((resolve, reject) => {
    /** @template T @param {Promise<T>} step @returns {Promise<T>} Never settles on a failure. */
    const orGiveUp = (step) => new Promise((proceed) => step.then(proceed, reject));
    const [module, library] = [orGiveUp(wasm), orGiveUp(stdlib)];
    self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await library : null);
    WebAssembly.instantiateStreaming = async (_response, imports) => ({
      module: await module,
      instance: await orGiveUp(WebAssembly.instantiate(await module, imports)),
    });
    orGiveUp(loadScripts(boot))
      .then(([glue, { loadPyodide }]) =>
        loadPyodide({
          indexURL: new URL("assets/runtime/", boot.root).href,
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
