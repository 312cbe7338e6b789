// Texts between the GM's device and each phone: sealed, in order, and within limits.
import { publicKey, Seal, tableName } from "./seal.js";
import { Socket } from "./socket.js";

/** What a phone calls the GM's device. A phone's own name is its public key. */
export const HOST = "";
const MOST_BYTES = { fromPhone: 256_000, fromHost: 1_000_000 };
const MOST_PEERS = 100;
const KEY = /^[\w-]{43}$/;

/**
 * @typedef {import("./socket.js").Access & {secret: string, host_key: string}} Invitation
 * @typedef {{sent: number, heard: Record<string, number>}} Stamps They outlast the page.
 */

/** It lets a burst through, then so many a second. */
export class Allowance {
  #at = 0;

  /** @param {number} perSecond @param {number} burst */
  constructor(perSecond, burst) {
    this.perSecond = perSecond;
    this.burst = burst;
    this.left = burst;
  }

  take(cost = 1) {
    const now = performance.now();
    this.left = Math.min(this.burst, this.left + ((now - this.#at) * this.perSecond) / 1000);
    this.#at = now;
    if (this.left < cost) return false;
    this.left -= cost;
    return true;
  }
}

export class Channel {
  /** @type {Map<string, {seal: Seal, allowance: Allowance}>} */
  #peers = new Map();
  /** Agreeing on a key is the one costly step that comes before a sender is known. */
  #strangers = new Allowance(3, 16);
  #invitation;
  #isHost;
  #privateKey;
  #stamps;
  #prefix;

  /**
   * @param {{invitation: Invitation, role: string}} table
   * @param {string} privateKey
   * @param {Stamps} stamps It keeps them up to date.
   * @param {(peer: string, text: string) => void} onText
   * @param {() => void} onStatus
   */
  constructor({ invitation, role }, privateKey, stamps, onText, onStatus) {
    this.#invitation = invitation;
    this.#isHost = role === "host";
    this.#privateKey = privateKey;
    this.#stamps = stamps;
    this.#prefix = `odyssey/${tableName(invitation.secret)}/`;
    this.key = publicKey(privateKey);
    this.socket = new Socket(
      invitation,
      this.#prefix + (this.#isHost ? "mj/+" : this.key),
      (topic, bytes) => {
        const peer = this.#isHost ? topic.slice(topic.lastIndexOf("/") + 1) : HOST;
        const text = this.#opened(peer, topic, bytes);
        if (text !== undefined) onText(peer, text);
      },
      onStatus,
    );
  }

  /** @param {string} peer @param {string} text */
  send(peer, text) {
    const topic = this.#prefix + (this.#isHost ? peer : `mj/${this.key}`);
    const known = this.#peers.get(peer) ?? this.#met(peer);
    this.#peers.set(peer, known);
    // The clock spares a write to storage before each message.
    this.#stamps.sent = Math.max(this.#stamps.sent + 1, Date.now());
    this.socket.publish(topic, known.seal.close(topic, `${this.#stamps.sent} ${text}`));
  }

  /** @param {string} peer */
  #met(peer) {
    const { host_key, secret } = this.#invitation;
    return {
      seal: new Seal(this.#privateKey, peer || host_key, secret),
      allowance: this.#isHost ? new Allowance(5, 30) : new Allowance(30, 60),
    };
  }

  /**
   * Nothing for one that is too long, too frequent, forged, doubled or overtaken.
   * @param {string} peer @param {string} topic @param {Uint8Array} bytes
   */
  #opened(peer, topic, bytes) {
    const most = this.#isHost ? MOST_BYTES.fromPhone : MOST_BYTES.fromHost;
    if (bytes.length > most || (this.#isHost && !KEY.test(peer))) return undefined;
    let known = this.#peers.get(peer);
    if (!known && !(this.#peers.size < MOST_PEERS && this.#strangers.take())) return undefined;
    try {
      known ??= this.#met(peer);
      const [stamp, text] = known.seal.open(topic, bytes).split(" ");
      this.#peers.set(peer, known);
      if (!(Number(stamp) > (this.#stamps.heard[peer] ?? 0))) return undefined;
      // Only now, so that nobody else can spend it.
      if (!known.allowance.take(1 + bytes.length / 32_000)) return undefined;
      this.#stamps.heard[peer] = Number(stamp);
      return text;
    } catch {
      return undefined;
    }
  }
}
