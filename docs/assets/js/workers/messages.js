/**
 * @typedef {{url: string, size: number}} EngineFile
 * @typedef {"wasm" | "stdlib" | "rules" | "screens" | "extension"} Packed
 * @typedef {Record<Packed | "loader" | "glue" | "pokedex", EngineFile>} EngineFiles
 * @typedef {object} Boot What the worker starts from.
 * @property {string} root
 * @property {EngineFiles} files
 * @property {boolean} isStock Whether to leave Pyodide's private options alone.
 * @property {boolean} wantsScreens Whether to load those of a game from the start.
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
