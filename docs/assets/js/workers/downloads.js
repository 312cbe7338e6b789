// Fetch the engine's files, and count their bytes for the progress bar.

// Loading Pyodide replaces the global one.
export const realFetch = fetch.bind(self);

/** The server no longer has the file: a newer release has replaced it. */
export class Withdrawn extends Error {}

export class Downloads {
  #boot;
  #onProgress;
  #query;
  #expected = 0;
  #received = 0;
  #lastReport = 0;

  /**
   * @param {import("./messages.js").Boot} boot
   * @param {(share: number) => void} onProgress
   * @param {string} query Added to each address, for the service worker to read.
   */
  constructor(boot, onProgress, query = "") {
    this.#query = query;
    this.#boot = boot;
    this.#onProgress = onProgress;
  }

  /** @param {keyof import("./messages.js").EngineFiles} role */
  url(role) {
    return new URL(this.#boot.files[role].url + this.#query, this.#boot.root).href;
  }

  /**
   * @param {keyof import("./messages.js").EngineFiles} role
   * @param {Promise<unknown>} [after] A download that gets the line first.
   */
  async response(role, after) {
    this.#expected += this.#boot.files[role].size;
    await after;
    const response = await realFetch(this.url(role));
    if (response.status === 404) throw new Withdrawn(response.url);
    if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
    if (this.#boot.isStored) return response;
    // Count a copy: browsers only cache the compiled code of an untouched response.
    this.#count(response.clone()).catch(() => "Whoever reads the original gets the error.");
    return response;
  }

  /** @param {keyof import("./messages.js").EngineFiles} role @param {Promise<unknown>} [after] */
  async bytes(role, after) {
    return new Uint8Array(await (await this.response(role, after)).arrayBuffer());
  }

  /** Stored files are not counted, so they arrive all at once. */
  finish() {
    if (this.#boot.isStored) this.#onProgress(1);
  }

  /** @param {Response} response */
  async #count(response) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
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
