// One subscription on a relay, which is made again whenever it drops.
import mqtt from "mqtt";

const CONNECT_MS = 8000;
const KEEPALIVE_SECONDS = 15;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;

/**
 * @typedef {{relay: string, user: string, password: string}} Access
 * @typedef {"connecting" | "unreachable" | "refused" | "online"} SocketStatus
 */

/** One attempt. It throws on an address that the browser will not try. @param {Access} access */
export function connect({ relay, user, password }) {
  return mqtt.connect(relay, {
    ...((user || password) && { username: user, password }),
    connectTimeout: CONNECT_MS,
    keepalive: KEEPALIVE_SECONDS,
    reconnectPeriod: 0,
    // Each message says everything, so one that cannot leave now is not worth keeping.
    queueQoSZero: false,
    timerVariant: "native",
  });
}

/** Whether the broker has answered no, rather than nothing. @param {any} error */
export const isRefusal = (error) => [4, 5].includes(error?.code);

export class Socket {
  /** @type {SocketStatus} */
  status = "connecting";
  /** @type {import("mqtt").MqttClient | undefined} */
  #client;
  #delay = FIRST_RETRY_MS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;

  /**
   * @param {Access} access
   * @param {string} filter
   * @param {(topic: string, bytes: Uint8Array) => void} onMessage
   * @param {() => void} onStatus
   */
  constructor(access, filter, onMessage, onStatus) {
    this.access = access;
    this.filter = filter;
    this.onMessage = onMessage;
    this.onStatus = onStatus;
  }

  /** Afresh and at once: a socket that has slept may be dead without knowing it. */
  open() {
    this.close(true);
    if (this.status === "online") this.status = "connecting";
    let client;
    try {
      client = connect(this.access);
    } catch {
      return this.#lost("unreachable");
    }
    this.#client = client;
    const isCurrent = () => client === this.#client;
    client.on("error", (error) => isCurrent() && isRefusal(error) && this.#lost("refused"));
    client.on("close", () => isCurrent() && this.#lost("unreachable"));
    client.on("message", (topic, bytes) => isCurrent() && this.onMessage(topic, bytes));
    client.on("connect", () => {
      client.subscribe(this.filter, (error) => {
        if (!isCurrent()) return;
        if (error) return this.#lost(client.connected ? "refused" : "unreachable");
        this.#delay = FIRST_RETRY_MS;
        this.status = "online";
        this.onStatus();
      });
    });
  }

  /** @param {string} topic @param {Uint8Array} bytes */
  publish(topic, bytes) {
    if (this.#client?.connected) this.#client.publish(topic, /** @type {any} */ (bytes));
  }

  /** Unless it is abrupt, what was just published still leaves. */
  close(isAbrupt = false) {
    const client = this.#client;
    this.#client = undefined;
    clearTimeout(this.#retry);
    client?.end(isAbrupt || !client.connected);
  }

  /** @param {SocketStatus} status */
  #lost(status) {
    this.close(true);
    this.#retry = setTimeout(() => this.open(), this.#delay);
    this.#delay = Math.min(this.#delay * 1.5, LAST_RETRY_MS);
    this.status = status;
    this.onStatus();
  }
}
