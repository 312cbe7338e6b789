// Python's memory once the rules are loaded, kept so that the next visit skips the loading.
// Half of it is zeros, so only the blocks in use are stored.

/** @typedef {{memory: Uint8Array<ArrayBuffer>, filled: Promise<void>}} Snapshot */

const BLOCK = 65_536;

/** @param {Uint8Array} bytes */
const wordsOf = (bytes) => new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);

/** FNV-1a by words: it catches accidents, for a fraction of the time of SHA-256. */
function checksum(/** @type {Uint8Array[]} */ blocks) {
  let sum = 0;
  for (const words of blocks.map(wordsOf)) {
    for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ words[at], 16777619);
  }
  return String(sum);
}

/** @param {Uint8Array<ArrayBuffer>} memory @param {number[]} starts */
const blocksAt = (memory, starts) => starts.map((start) => memory.subarray(start, start + BLOCK));

/** @param {Uint8Array[]} blocks @param {Response} stored */
async function fill(blocks, stored) {
  const packed = new Uint8Array(await stored.arrayBuffer());
  for (const [rank, block] of blocks.entries()) {
    block.set(packed.subarray(rank * BLOCK, (rank + 1) * BLOCK));
  }
  release(packed);
  // Pyodide would run a damaged snapshot, and might give wrong answers.
  if (checksum(blocks) !== stored.headers.get("Checksum")) throw new Error("Damaged snapshot");
}

/** Free it now: Pyodide holds on to its options, and an idle worker collects nothing. */
export function release(/** @type {Uint8Array} */ { buffer }) {
  /** @type {any} */ (buffer).transfer?.(0);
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
    try {
      const stored = await caches.match(this.#key, { cacheName: this.#cacheName });
      if (!stored) return undefined;
      const { length, starts } = JSON.parse(stored.headers.get("Layout") ?? "");
      const memory = new Uint8Array(length);
      return { memory, filled: fill(blocksAt(memory, starts), stored) };
    } catch {
      return undefined;
    }
  }

  /** @param {Uint8Array<ArrayBuffer>} memory */
  async save(memory) {
    try {
      await caches.delete(this.#cacheName);
      const { length } = memory;
      const starts = Array.from(
        { length: Math.ceil(length / BLOCK) },
        (_, rank) => rank * BLOCK,
      ).filter((start) => wordsOf(memory.subarray(start, start + BLOCK)).some(Boolean));
      const blocks = blocksAt(memory, starts);
      const headers = { Checksum: checksum(blocks), Layout: JSON.stringify({ length, starts }) };
      const cache = await caches.open(this.#cacheName);
      await cache.put(this.#key, new Response(new Blob(blocks), { headers }));
    } catch {
      // The next visit starts from scratch, as this one did.
    }
    release(memory);
  }
}
