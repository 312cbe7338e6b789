// Between the channel and Python's `live/relaying.py`, for as long as this tab leads.
import { Allowance, Channel, HOST } from "./channel.js";

const PING_MS = 3000;
const RESEND_MS = 900;
const SILENCE_MS = 8000;
const LONG_MESSAGE = 20_000;
/** On a poor line. */
const BYTES_PER_MS = 50;
/** A phone that has just found the relay gives the GM so long to answer. */
const FIRST_ANSWER_MS = 2500;

/**
 * @typedef {object} Relayed
 * @property {string | null} state
 * @property {[peer: string, text: string, isAnswer: boolean][]} outbox
 * @property {boolean} is_called
 * @property {boolean} is_acting
 * @property {string} [save]
 */

export class Loop {
  isCalled = false;
  isEnding = false;
  isStopped = false;
  /** @type {Map<string, string>} The last from each, since it says all that the others did. */
  #inbox = new Map();
  /** @type {Map<string, string>} What Python has read since anything changed. */
  #digested = new Map();
  /** @type {Map<string, string>} */
  #said = new Map();
  /** @type {Map<string, number>} */
  #heardAt = new Map();
  #unaccepted = new Allowance(2, 24);
  #spokeAt = 0;
  /** @type {Map<string, number>} Until when a long message may still be on its way. */
  #travelling = new Map();
  #onlineAt = 0;
  /** @type {(string | null)[]} The save and the state, as the last batch left them. */
  #left = [];
  #isActing = false;
  #isBusy = false;
  #device;
  #isHost;
  #leads;
  #onNews;
  #channel;

  /**
   * @param {import("../live.js").Device} device
   * @param {{invitation: import("./channel.js").Invitation, role: string}} table
   * @param {string} privateKey
   * @param {import("./channel.js").Stamps} stamps
   * @param {() => boolean} leads
   * @param {() => void} onNews
   */
  constructor(device, table, privateKey, stamps, leads, onNews) {
    this.#device = device;
    this.#isHost = table.role === "host";
    this.#leads = () => !this.isStopped && leads();
    this.#onNews = onNews;
    this.#channel = new Channel(
      table,
      privateKey,
      stamps,
      (peer, text) => this.#hear(peer, text),
      () => this.#followSocket(),
    );
  }

  /** The peers that were heard of late. */
  get present() {
    const isRecent = (/** @type {number} */ at) => Date.now() - at < SILENCE_MS;
    return [...this.#heardAt].flatMap(([peer, at]) => (isRecent(at) ? [peer] : [])).sort();
  }

  get status() {
    const { status } = this.#channel.socket;
    if (status !== "online" || this.#isHost || this.present.length) return status;
    return Date.now() - this.#onlineAt < FIRST_ANSWER_MS ? "connecting" : "silent";
  }

  connect() {
    if (!this.isStopped) this.#channel.socket.open();
  }

  /** A phone keeps speaking, so that each side knows that the other is there. */
  tick() {
    const pause = this.#isActing || this.status === "connecting" ? RESEND_MS : PING_MS;
    if (!this.#isHost && Date.now() - this.#spokeAt >= pause) this.#repeat(HOST);
  }

  stop() {
    this.isStopped = true;
    this.#channel.socket.close();
  }

  /** Once the phones have been told what has just changed. */
  end() {
    this.isEnding = true;
    this.turn();
  }

  /** Give Python whatever is new, until nothing is. */
  async turn() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      while (this.#leads() && (this.#inbox.size || !this.#isUnchanged(this.#left))) {
        await this.#batch();
      }
    } catch (error) {
      // The page offers to start the engine again.
      console.warn(error);
      this.#inbox.clear();
    }
    this.#isBusy = false;
    if (this.isEnding) this.stop();
  }

  #held() {
    return [this.#device.readSave(), this.#device.readLive("table")];
  }

  /** @param {(string | null)[]} before */
  #isUnchanged(before) {
    return this.#held().every((each, at) => each === before[at]);
  }

  #followSocket() {
    if (this.#channel.socket.status === "online") {
      this.#onlineAt = Date.now();
      if (this.#isUnchanged(this.#left)) for (const peer of this.#said.keys()) this.#repeat(peer);
    }
    this.#onNews();
  }

  /** @param {string} peer @param {string} text */
  #hear(peer, text) {
    if (!this.#leads()) return;
    this.#heardAt.set(peer, Date.now());
    const isOld = this.#digested.get(peer) === text && this.#isUnchanged(this.#left);
    if (isOld && !this.#inbox.has(peer)) {
      if (this.#isHost) this.#repeat(peer);
    } else if (!this.#isHost || this.#said.has(peer) || this.#unaccepted.take()) {
      this.#inbox.set(peer, text);
      this.turn();
    }
    this.#onNews();
  }

  /** @param {string} peer */
  #repeat(peer) {
    const text = this.#said.get(peer);
    if (text === undefined || !this.#leads()) return;
    if (Date.now() < (this.#travelling.get(peer) ?? 0)) return;
    this.#spokeAt = Date.now();
    if (text.length > LONG_MESSAGE) {
      this.#travelling.set(peer, this.#spokeAt + text.length / BYTES_PER_MS);
    }
    this.#channel.send(peer, text);
  }

  async #batch() {
    const before = this.#held();
    const [save, state] = before;
    const [inbox, hasNews] = [[...this.#inbox], !this.#isUnchanged(this.#left)];
    const batch = { state, inbox, has_news: hasNews, key: this.#channel.key };
    /** @type {Relayed} */
    const reply = await this.#device.askEngine({ batch }, save);
    // A tap came first. The same messages are then read against what it has left.
    if (!this.#leads() || !this.#isUnchanged(before)) return;
    // Stored before it is told, so that no phone sees what a reload would take back.
    if (reply.save) this.#device.writeSave(reply.save);
    if (reply.state !== state) this.#device.writeLive("table", reply.state);
    this.#left = this.#held();
    const hasChanged = !this.#isUnchanged(before);
    if (hasNews || hasChanged) this.#digested.clear();
    for (const [peer, text] of inbox) {
      this.#digested.set(peer, text);
      if (this.#inbox.get(peer) === text) this.#inbox.delete(peer);
    }
    this.#tell(reply.outbox, hasNews);
    this.isCalled = reply.is_called;
    this.#isActing = reply.is_acting;
    this.#onNews();
    if (hasChanged) this.#device.announce();
  }

  /** @param {Relayed["outbox"]} outbox @param {boolean} isForEveryone */
  #tell(outbox, isForEveryone) {
    const said = this.#said;
    // What was last said to a phone that has been removed must not be repeated.
    if (isForEveryone) this.#said = new Map();
    for (const [peer, text, isAnswer] of outbox) {
      const isNew = said.get(peer) !== text;
      this.#said.set(peer, text);
      if (isNew) this.#travelling.delete(peer);
      if (isNew || isAnswer) this.#repeat(peer);
    }
  }
}
