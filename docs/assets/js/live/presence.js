// This tab's part in the open campaign's live table: leading it, or leaving that to another.
import { Lease, SETTLING_MS } from "./lease.js";
import { Loop } from "./loop.js";
import { newKey } from "./seal.js";

const TICK_MS = 1000;
/** Hidden for longer, a phone may have cut the socket. */
const NAP_MS = 3000;
const BUZZ = [120, 80, 120];

/**
 * @typedef {object} Lead
 * @property {string} identity
 * @property {string} campaign
 * @property {Lease} lease
 * @property {import("./channel.js").Stamps} stamps
 * @property {Loop} loop
 */

export class Presence {
  /** @type {Lead | undefined} */
  #lead;
  #isWanted = false;
  #isClaiming = false;
  #hiddenAt = 0;
  #device;

  /** @param {import("../live.js").Device} device */
  constructor(device) {
    this.#device = device;
    setInterval(() => this.#tick(), TICK_MS);
    addEventListener("online", () => this.#lead?.loop.connect());
    addEventListener("pagehide", () => this.#stepDown());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#hiddenAt = Date.now();
      else if (Date.now() - this.#hiddenAt > NAP_MS) this.#lead?.loop.connect();
      this.#tick();
    });
  }

  /** After anything that may have changed. @param {boolean} isWanted */
  follow(isWanted) {
    this.#isWanted = isWanted;
    if (this.#lead && !this.#leads(this.#lead)) this.#stepDown();
    if (!this.#lead) return isWanted ? this.#claim() : undefined;
    if (!isWanted) return this.#lead.loop.end();
    if (this.#lead.loop.isEnding) this.#stepDown();
    else this.#lead.loop.turn();
  }

  #table() {
    return JSON.parse(this.#device.readLive("table") ?? "null");
  }

  /** All that a socket is opened for. */
  #identity() {
    const { relay, user, password, secret } = this.#table()?.invitation ?? {};
    const { currentCampaign, readLive } = this.#device;
    return JSON.stringify([currentCampaign(), readLive("cle"), relay, user, password, secret]);
  }

  #leads(/** @type {Pick<Lead, "identity" | "lease">} */ { identity, lease }) {
    return lease.isOurs && identity === this.#identity();
  }

  async #claim() {
    const campaign = this.#device.currentCampaign();
    const lease = new Lease(this.#device, campaign);
    if (this.#isClaiming || !(lease.isFree || lease.isOurs)) return;
    this.#isClaiming = true;
    lease.sign();
    await new Promise((proceed) => setTimeout(proceed, SETTLING_MS));
    this.#isClaiming = false;
    const isStillWanted = this.#isWanted && campaign === this.#device.currentCampaign();
    if (lease.isOurs && isStillWanted && this.#table()) this.#takeLead(campaign, lease);
    else lease.release();
  }

  /** @param {string} campaign @param {Lease} lease */
  #takeLead(campaign, lease) {
    const key = this.#device.readLive("cle") ?? newKey();
    this.#device.writeLive("cle", key);
    const [identity, stamps] = [this.#identity(), lease.terms.stamps ?? { sent: 0, heard: {} }];
    const leads = () => this.#leads({ identity, lease });
    const loop = new Loop(this.#device, this.#table(), key, stamps, leads, () => this.#report());
    this.#lead = { identity, campaign, lease, stamps, loop };
    loop.connect();
    loop.turn();
    this.#tick();
  }

  #stepDown() {
    if (!this.#lead) return;
    const { campaign, lease, stamps, loop } = this.#lead;
    this.#lead = undefined;
    loop.stop();
    if (lease.isOurs) this.#device.writeLive("liaison", null, campaign);
    lease.release({ stamps });
    this.#showCall(false);
  }

  #tick() {
    if (this.#lead && (this.#lead.loop.isStopped || !this.#leads(this.#lead))) this.#stepDown();
    if (!this.#lead) return this.follow(this.#isWanted);
    const { lease, stamps, loop } = this.#lead;
    const isInUse = loop.present.length || document.querySelector("odyssey-table");
    lease.sign({ stamps, ...(isInUse && { usedAt: Date.now() }) });
    loop.tick();
    loop.turn();
    this.#report();
  }

  /** To this tab's screen, and to the others'. */
  #report() {
    if (!this.#lead || !this.#leads(this.#lead)) return;
    const { lease, loop } = this.#lead;
    // A hidden tab's timers are slowed, and its messages are not.
    if (lease.isFree) lease.sign();
    this.#showCall(loop.isCalled && loop.status === "online");
    const text = JSON.stringify({ status: loop.status, present: loop.present });
    if (text === this.#device.readLive("liaison")) return;
    this.#device.writeLive("liaison", text);
    this.#device.announce();
  }

  /** @param {boolean} isCalled */
  #showCall(isCalled) {
    const page = document.documentElement;
    // Before the first tap, a browser refuses and complains.
    const mayBuzz = navigator.userActivation?.hasBeenActive ?? true;
    if (isCalled && !page.hasAttribute("data-turn") && mayBuzz) navigator.vibrate?.(BUZZ);
    page.toggleAttribute("data-turn", isCalled);
  }
}
