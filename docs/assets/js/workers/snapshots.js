// Python's memory once the rules are loaded, kept so that the next visit skips the loading.

/** @param {Uint8Array<ArrayBuffer>} memory */
const wordsOf = (memory) => new Int32Array(memory.buffer, 0, memory.length / 4);

/** FNV-1a by words: it catches accidents, for a fraction of the time of SHA-256. */
function checksum(/** @type {Int32Array} */ words) {
  let sum = words.length;
  for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ words[at], 16777619);
  return String(sum);
}

/** Holds one snapshot, of these very files. Storage may be missing, refused or full. */
export class Snapshots {
  #cacheName;
  #key;

  /** @param {import("./messages.js").Boot} boot */
  constructor({ root, snapshotCache, build }) {
    this.#cacheName = snapshotCache;
    this.#key = new URL(`snapshot.${build}`, root).href;
  }

  async find() {
    return self.caches?.match(this.#key, { cacheName: this.#cacheName }).catch(() => undefined);
  }

  /** @param {Response} stored */
  async read(stored) {
    const memory = new Uint8Array(await stored.arrayBuffer());
    // Pyodide would run a damaged snapshot, and might give wrong answers.
    if (checksum(wordsOf(memory)) === stored.headers.get("Checksum")) return memory;
    throw new Error("The snapshot is damaged");
  }

  /** @param {Uint8Array<ArrayBuffer>} memory */
  async save(memory) {
    try {
      await caches.delete(this.#cacheName);
      // Fresh memory is all zeros, so those at the end need no storing.
      const words = wordsOf(memory);
      const used = words.subarray(0, words.findLastIndex(Boolean) + 1);
      const headers = { Checksum: checksum(used) };
      await (await caches.open(this.#cacheName)).put(this.#key, new Response(used, { headers }));
    } catch {
      // The next visit starts from scratch, as this one did.
    }
  }
}
