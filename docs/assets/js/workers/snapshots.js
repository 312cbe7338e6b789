// Python's memory once the rules are loaded, kept so that the next visit skips the loading.
import { integrityOf } from "./integrity.js";

/** Holds one snapshot, of these very files. Storage may be missing, refused or full. */
export class Snapshots {
  #cacheName;
  #key;

  /** @param {import("./messages.js").Boot} boot */
  constructor({ root, snapshotCache, build }) {
    this.#cacheName = snapshotCache;
    this.#key = new URL(`snapshot.${build}`, root).href;
  }

  async load() {
    try {
      const stored = await (await caches.open(this.#cacheName)).match(this.#key);
      if (!stored) return undefined;
      const memory = new Uint8Array(await stored.arrayBuffer());
      // Pyodide would run a damaged snapshot, and might give wrong answers.
      return (await integrityOf(memory)) === stored.headers.get("Digest") ? memory : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {Uint8Array<ArrayBuffer>} memory */
  async save(memory) {
    try {
      await this.discard();
      const headers = { Digest: await integrityOf(memory) };
      await (await caches.open(this.#cacheName)).put(this.#key, new Response(memory, { headers }));
    } catch {
      // The next visit starts from scratch, as this one did.
    }
  }

  async discard() {
    await self.caches?.delete(this.#cacheName).catch(() => false);
  }
}
