// The browser's Back closes a panel or a scene, and leaves the page only when none is open.
// Each open screen has an entry in the history, whose address says how deep it is. Material writes
// over an entry's state, so that cannot.
import { isReturning } from "./memory.js";

const MARK = /^#vue-(\d)$/;

const depthInHistory = () => Number(MARK.exec(location.hash)?.[1] ?? 0);

export class BackStack {
  #path = location.pathname;
  #depth = 0;
  /** @type {Promise<void> | null} While entries are being dropped. */
  #rewinding = null;
  #hasRewound = () => {};

  /** @param {(depth: number) => void} goBack @param {AbortSignal} signal */
  constructor(goBack, signal) {
    // From a copied address, there is no entry of ours before this one.
    if (depthInHistory() && !isReturning()) history.replaceState(null, "", this.#path);
    const follow = (/** @type {Event} */ event) => {
      if (location.pathname !== this.#path || location.hash.includes("=")) return;
      if (!this.#rewinding && depthInHistory() === this.#depth) return;
      event.stopImmediatePropagation();
      if (this.#rewinding) this.#hasRewound();
      else if (depthInHistory() < this.#depth) goBack(depthInHistory());
      else this.show(this.#depth);
    };
    addEventListener("popstate", follow, { capture: true, signal });
  }

  /** Give the history as many entries as there are open screens. @param {number} depth */
  async show(depth) {
    this.#depth = depth;
    while (this.#rewinding) await this.#rewinding;
    if (location.pathname !== this.#path) return;
    for (let next = depthInHistory() + 1; next <= this.#depth; next++) {
      history.pushState(null, "", `#vue-${next}`);
    }
    if (depthInHistory() > this.#depth) await this.#rewind(depthInHistory() - this.#depth);
  }

  /** @param {number} steps */
  #rewind(steps) {
    this.#rewinding = new Promise((done) => {
      // A restored tab may lack the earlier entries, and then nothing happens.
      const timer = setTimeout(() => {
        if (location.pathname === this.#path) history.replaceState(null, "", this.#path);
        this.#hasRewound();
      }, 1000);
      this.#hasRewound = () => {
        clearTimeout(timer);
        this.#rewinding = null;
        done();
      };
    });
    history.go(-steps);
    return this.#rewinding;
  }
}
