// Which tab holds a campaign's socket. Plain http has no Web Locks, so it is a lease in storage.
const TERM_MS = 5000;
/** Two tabs may each read their own claim for a moment. After so long, both read the last one. */
export const SETTLING_MS = 60;

const TAB = crypto.getRandomValues(new Uint32Array(2)).join();

/**
 * @typedef {object} Terms
 * @property {string} [tab]
 * @property {number} [at]
 * @property {boolean} [isHidden]
 * @property {number} [usedAt] When the table was last in use.
 * @property {import("./channel.js").Stamps} [stamps] For whichever tab leads next.
 */

export class Lease {
  #device;
  #campaign;

  /** @param {import("../live.js").Device} device @param {string} campaign */
  constructor(device, campaign) {
    this.#device = device;
    this.#campaign = campaign;
  }

  /** @returns {Terms} */
  get terms() {
    return JSON.parse(this.#device.readLive("meneur", this.#campaign) ?? "{}");
  }

  get isOurs() {
    return this.terms.tab === TAB;
  }

  /** A hidden tab may be frozen at any moment, so it gives way to one that is in view. */
  get isFree() {
    const { tab, at = 0, isHidden } = this.terms;
    return !tab || Math.abs(Date.now() - at) > TERM_MS || Boolean(isHidden && !document.hidden);
  }

  /** Take it or renew it. @param {Terms} [more] */
  sign(more) {
    this.#write({ tab: TAB, at: Date.now(), isHidden: document.hidden, ...more });
  }

  /** @param {Terms} [more] */
  release(more) {
    if (this.isOurs) this.#write({ ...more, tab: "" });
  }

  /** @param {Terms} changes */
  #write(changes) {
    const text = JSON.stringify({ ...this.terms, ...changes });
    this.#device.writeLive("meneur", text, this.#campaign);
  }
}
