// Start Pyodide on our own files, and import the rules.
import { info } from "pyodide/pyodide-lock.json";

const RULES = "/rules";

/**
 * @param {import("./downloads.js").Downloads} downloads
 * @returns {Promise<(request: string) => string>}
 */
export async function startPython(downloads) {
  const [wasm, stdlib, rules, { loadPyodide }, glue] = await Promise.all([
    downloads.response("wasm").then((response) => WebAssembly.compileStreaming(response)),
    downloads.bytes("stdlib"),
    downloads.bytes("rules"),
    import(downloads.url("loader")),
    import(downloads.url("glue")),
  ]);

  // Pyodide cannot be handed its files. It fetches them one after the other, and hangs
  // if the wasm is missing. So answer its two calls with what is already here.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
  const crashed = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_response, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(reject);
      return instance.then((instance) => ({ instance, module: wasm }));
    };
  });
  /** @type {import("pyodide").PyodideAPI} */
  const pyodide = await Promise.race([
    crashed,
    loadPyodide({
      indexURL: new URL(".", downloads.url("wasm")).href,
      createPyodideModule: glue.default,
      lockFileContents: { info, packages: {} },
    }),
  ]);
  pyodide.unpackArchive(rules, "zip", { extractDir: RULES });
  pyodide.runPython(`import sys; sys.path.insert(0, "${RULES}")`);
  return pyodide.pyimport("calculators.bridge").handle;
}
