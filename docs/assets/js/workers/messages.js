/**
 * @typedef {{url: string, size: number}} EngineFile
 * @typedef {Record<"loader" | "glue" | "wasm" | "stdlib" | "rules" | "pokedex" | "extension", EngineFile>}
 *   EngineFiles
 * @typedef {object} Boot What the worker starts from.
 * @property {string} root
 * @property {EngineFiles} files
 * @property {boolean} isStock Whether to leave Pyodide's private options alone.
 * @property {string} build Changes with any of the files.
 * @property {string} snapshotCache
 * @property {boolean} isAppleWebKit
 * @typedef {{request: string, save?: string | null}} Question With no save, the last one stands.
 * @typedef {{answer: string, save?: string}} Answer
 * @typedef {{progress: number} | Ready | Answer | {news: true} | Failure} Report
 * @typedef {{ready: "started" | "restored", refusedModules: number}} Ready
 * @typedef {{failure: string, withdrawn: boolean}} Failure
 */
export {};
