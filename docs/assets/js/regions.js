// A form as regions, of which Python sends those that have changed. See `rendering/regions.py`.
import { morph, resetControls } from "./morph.js";

const OPENING_TAG = /data-region="([^"]*)"[^>]*>/g;
const ROOT = "";

/** @typedef {{frame: string, regions: [string, string][]}} Drawing */

export class Regions {
  /** Names what the form shows. With none, Python sends every region. */
  frame = "";
  /** @type {Map<string, string>} */
  #html = new Map();
  /** @type {Set<string>} Those that were typed in, and may no longer be as they were drawn. */
  #touched = new Set();

  /** The whole form. */
  get html() {
    return this.#assembled(ROOT, new Set());
  }

  /** @param {Element} control */
  touch(control) {
    this.#touched.add(control.closest("[data-region]")?.getAttribute("data-region") ?? ROOT);
  }

  /** @param {HTMLFormElement} form @param {Drawing} drawing */
  show(form, { frame, regions }) {
    for (const [key, html] of regions) this.#html.set(key, html);
    const due = new Set([...regions.map(([key]) => key), ...this.#touched]);
    for (const key of due) {
      const holder = key === ROOT ? form : form.querySelector(`[data-region="${key}"]`);
      if (holder) morph(holder, this.#assembled(key, due));
    }
    resetControls(form);
    this.frame = frame;
    this.#touched.clear();
  }

  /** @param {string} key @param {Set<string>} due Loses those that it holds. @returns {string} */
  #assembled(key, due) {
    due.delete(key);
    const html = this.#html.get(key) ?? "";
    return html.replace(OPENING_TAG, (tag, inner) => tag + this.#assembled(inner, due));
  }
}
