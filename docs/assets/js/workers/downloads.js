// Fetch and unpack the engine's files, and count their bytes for the progress bar.
// GitHub Pages only knows gzip, and xz is a quarter smaller.
import { XzReadableStream } from "xz-decompress";
import { release } from "./release.js";

// Loading Pyodide replaces the global one.
export const realFetch = fetch.bind(self);

/** The server no longer has the file: a newer release has replaced it. */
export class Withdrawn extends Error {}

const EMPTY_XZ = "/Td6WFoAAAFpIt42AAAAABzfRCGQQpkNAQAAAAABWVo=";

/** @param {ReadableStream<Uint8Array>} packed */
async function unpacked(packed) {
  const reader = new XzReadableStream(packed).getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
  }
  const whole = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
    release(chunk);
  }
  return whole;
}

/** Have the unpacker compile its own small module now. */
export const prepareUnpacker = () =>
  unpacked(new Blob([Uint8Array.from(atob(EMPTY_XZ), (char) => char.charCodeAt(0))]).stream());

export class Downloads {
  #boot;
  #onProgress;
  #expected = 0;
  #received = 0;
  #lastReport = 0;

  /**
   * @param {import("./messages.js").Boot} boot
   * @param {(share: number) => void} onProgress
   */
  constructor(boot, onProgress) {
    this.#boot = boot;
    this.#onProgress = onProgress;
  }

  /**
   * @param {import("./messages.js").Packed} role
   * @param {Promise<unknown>} [after] A download that gets the line first.
   */
  async bytes(role, after) {
    const { url, size } = this.#boot.files[role];
    this.#expected += size;
    await after;
    const response = await realFetch(new URL(url, this.#boot.root));
    if (response.status === 404) throw new Withdrawn(response.url);
    if (!response.ok || !response.body) throw new Error(`${url}: status ${response.status}`);
    const [packed, counted] = response.body.tee();
    this.#count(counted).catch(() => "The unpacker gets the same error.");
    return unpacked(packed);
  }

  /** @param {ReadableStream<Uint8Array>} body */
  async #count(body) {
    const reader = body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      this.#received += chunk.value.length;
      if (performance.now() - this.#lastReport >= 100) this.#report();
    }
    this.#report();
  }

  #report() {
    this.#lastReport = performance.now();
    this.#onProgress(this.#received / this.#expected);
  }
}
