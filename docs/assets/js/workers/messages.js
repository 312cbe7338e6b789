/**
 * @typedef {{url: string, size: number}} EngineFile
 * @typedef {Record<"loader" | "glue" | "wasm" | "stdlib" | "rules" | "pokedex", EngineFile>} EngineFiles
 * @typedef {object} Boot What the worker starts from.
 * @property {string} root
 * @property {EngineFiles} files
 * @property {boolean} isStored Whether the files come from this device, with no progress to show.
 * @property {string} build Changes with any of the files.
 * @property {string} snapshotCache
 * @typedef {{progress: number} | {ready: "started" | "restored"} | {answer: string} | Failure} Report
 * @typedef {{failure: string, withdrawn: boolean}} Failure
 */
export {};
