/**
 * @typedef {{url: string, size: number}} EngineFile
 * @typedef {Record<"loader" | "glue" | "wasm" | "stdlib" | "rules", EngineFile>} EngineFiles
 * @typedef {{root: string, files: EngineFiles, build: string, snapshotCache: string}} Boot
 * @typedef {{progress: number} | {ready: "started" | "restored"} | {answer: string} | Failure} Report
 * @typedef {{failure: string, withdrawn: boolean}} Failure
 */
export {};
