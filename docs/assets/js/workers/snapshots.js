// Python's memory once the rules are loaded, kept so that the next visit skips the loading.

/** @typedef {{memory: Uint8Array<ArrayBuffer>, filled: Promise<void>}} Snapshot */

/** @param {Uint8Array<ArrayBuffer>} memory */
const wordsOf = (memory) => new Int32Array(memory.buffer, 0, memory.length / 4);

/** FNV-1a by words: it catches accidents, for a fraction of the time of SHA-256. */
function checksum(/** @type {Int32Array} */ words) {
  let sum = words.length;
  for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ words[at], 16777619);
  return String(sum);
}

/** @param {Uint8Array<ArrayBuffer>} memory @param {Response} stored */
async function fill(memory, stored) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (stored.body).getReader();
  let length = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    memory.set(chunk.value, length);
    length += chunk.value.length;
  }
  // Pyodide would run a damaged snapshot, and might give wrong answers.
  if (checksum(wordsOf(memory)) !== stored.headers.get("Checksum")) throw new Error("Damaged");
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

  /** @returns {Promise<Snapshot | undefined>} */
  async find() {
    const cacheName = this.#cacheName;
    const stored = await self.caches?.match(this.#key, { cacheName }).catch(() => undefined);
    if (!stored) return undefined;
    const memory = new Uint8Array(Number(stored.headers.get("Content-Length")));
    return { memory, filled: fill(memory, stored) };
  }

  /** @param {Uint8Array<ArrayBuffer>} memory */
  async save(memory) {
    try {
      await caches.delete(this.#cacheName);
      // Fresh memory is all zeros, so those at the end need no storing.
      const words = wordsOf(memory);
      const used = words.subarray(0, words.findLastIndex(Boolean) + 1);
      const headers = { Checksum: checksum(used), "Content-Length": String(used.byteLength) };
      await (await caches.open(this.#cacheName)).put(this.#key, new Response(used, { headers }));
    } catch {
      // The next visit starts from scratch, as this one did.
    }
  }
}
