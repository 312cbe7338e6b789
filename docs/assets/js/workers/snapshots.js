// What lets the next visit skip the unpacking and the loading: Python's memory once the rules are
// in it, and the module that it runs on. Half of that memory is unused stack and heap, so only the
// blocks that hold something are stored.
import { release } from "./release.js";

/**
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 * @typedef {object} Snapshot
 * @property {Uint8Array} header What Pyodide puts before the memory.
 * @property {(memory: Uint8Array) => Promise<void>} writeInto Fails if the memory is damaged.
 * @property {Response} wasm
 */

const AFTER_START_UP_MS = 3000;
const BLOCK = 262_144;
// The memory comes last, so that a snapshot that has it is whole.
const PARTS = ["wasm", "memory"];

/** @param {Uint8Array} bytes */
const wordsOf = (bytes) => new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);

/** @param {Bytes} bytes @param {number} rank */
const blockOf = (bytes, rank) => bytes.subarray(rank * BLOCK, (rank + 1) * BLOCK);

/** FNV-1a by words: it catches accidents, for a fraction of the time of SHA-256. */
function checksum(/** @type {Uint8Array[]} */ blocks) {
  let sum = 0;
  for (const block of blocks) {
    const words = wordsOf(block);
    for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ words[at], 16777619);
    for (const byte of block.subarray(4 * words.length)) sum = Math.imul(sum ^ byte, 16777619);
  }
  return sum;
}

/** @param {Bytes[]} blocks @param {object} [more] */
function stored(blocks, more) {
  const Layout = JSON.stringify({ ...more, sum: checksum(blocks) });
  // Chrome holds the whole buffer of any view that it is given, past its release: give it copies.
  const waiting = blocks.values();
  const body = new ReadableStream({
    pull(stream) {
      const { value: block } = waiting.next();
      if (block) stream.enqueue(block.slice());
      else stream.close();
    },
  });
  return new Response(body, { headers: { Layout, "Content-Type": "application/wasm" } });
}

const layoutOf = (/** @type {Response} */ part) => JSON.parse(part.headers.get("Layout") ?? "");

/** Pyodide would run a damaged part, and might give wrong answers. @param {Response} part */
async function checked(part) {
  const bytes = new Uint8Array(await part.arrayBuffer());
  if (checksum([bytes]) !== layoutOf(part).sum) throw new Error("Damaged snapshot");
  return bytes;
}

/** @param {Response} wasm @param {Response} stored @returns {Snapshot} */
function read(wasm, stored) {
  const { header, ranks } = layoutOf(stored);
  const body = checked(stored);
  body.catch(() => "Whoever calls `writeInto` gets the error.");
  return {
    wasm,
    header: Uint8Array.from(header),
    async writeInto(memory) {
      const packed = await body;
      for (const [at, rank] of ranks.entries()) memory.set(blockOf(packed, at), rank * BLOCK);
      release(packed);
    },
  };
}

/** @param {Bytes} snapshot As Pyodide makes it. @param {boolean} hasScreens */
function storedMemory(snapshot, hasScreens) {
  const [, headerLength] = wordsOf(snapshot);
  const memory = snapshot.subarray(headerLength);
  const ranks = [...Array(Math.ceil(memory.length / BLOCK)).keys()].filter((rank) =>
    wordsOf(blockOf(memory, rank)).some(Boolean),
  );
  const blocks = ranks.map((rank) => blockOf(memory, rank));
  return stored(blocks, { header: [...snapshot.subarray(0, headerLength)], ranks, hasScreens });
}

/** Holds one snapshot, of these very files. Storage may be missing, refused or full. */
export class Snapshots {
  #cacheName;
  #keys;
  #speciesKey;
  #wantsScreens;

  /** @param {import("./messages.js").Boot} boot */
  constructor({ root, snapshotCache, build, isAppleWebKit, wantsScreens }) {
    this.#wantsScreens = wantsScreens;
    this.#cacheName = snapshotCache;
    // The memory points to Pyodide's helper modules, if it was made with them.
    const name = `snapshot.${build}${isAppleWebKit ? ".plain" : ""}`;
    this.#keys = PARTS.map((part) => new URL(`${name}.${part}`, root).href);
    this.#speciesKey = new URL(`${name}.species`, root).href;
  }

  /** @param {string} key */
  #match(key) {
    return caches.match(key, { cacheName: this.#cacheName });
  }

  async find() {
    try {
      const [wasm, memory] = await Promise.all(this.#keys.map((key) => this.#match(key)));
      if (!wasm || !memory) return undefined;
      // One slow start, after which every visit has them at once.
      if (this.#wantsScreens && !layoutOf(memory).hasScreens) return undefined;
      setTimeout(() => this.#checkModule(), AFTER_START_UP_MS);
      return read(wasm, memory);
    } catch {
      return undefined;
    }
  }

  /** What `house/worked_out.py` last gave, or nothing. */
  async species() {
    try {
      return (await (await this.#match(this.#speciesKey))?.text()) ?? "";
    } catch {
      return "";
    }
  }

  /** @param {string} text */
  async keepSpecies(text) {
    try {
      await (await caches.open(this.#cacheName)).put(this.#speciesKey, new Response(text));
    } catch {
      // The next visit works it out again.
    }
  }

  /** Checking it first would hold up every returning visit. */
  async #checkModule() {
    const wasm = await this.#match(this.#keys[0]);
    if (wasm) await checked(wasm).then(release, () => caches.delete(this.#cacheName));
  }

  /** @param {Bytes} snapshot @param {Bytes} wasm */
  async save(snapshot, wasm) {
    try {
      await caches.delete(this.#cacheName);
      const cache = await caches.open(this.#cacheName);
      await cache.put(this.#keys[0], stored([wasm]));
      await cache.put(this.#keys[1], storedMemory(snapshot, this.#wantsScreens));
    } catch {
      // The next visit starts from scratch, as this one did.
    }
    release(snapshot);
    release(wasm);
  }
}
