/**
 * @typedef {{url: string, size: number}} EngineFile
 * @typedef {Record<"loader" | "glue" | "wasm" | "stdlib" | "rules", EngineFile>} EngineFiles
 * @typedef {{root: string, files: EngineFiles}} Boot The first message to the worker.
 * @typedef {{progress: number} | {ready: true} | {answer: string} | Failure} Report
 * @typedef {{failure: string, withdrawn: boolean}} Failure
 */
export {};
