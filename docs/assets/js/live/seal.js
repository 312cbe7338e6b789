// Keys and sealed messages. They come from libraries, since plain http has no `crypto.subtle`.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToHex, managedNonce } from "@noble/ciphers/utils.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";

const cipher = managedNonce(xchacha20poly1305);
const utf8 = (/** @type {string} */ text) => new TextEncoder().encode(text);

/** Keys are written in base 64, as in an address. @param {Uint8Array} bytes */
const written = (bytes) =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

/** @param {string} key */
const bytesOf = (key) =>
  Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));

export const newKey = () => written(x25519.utils.randomSecretKey());

export const publicKey = (/** @type {string} */ key) => written(x25519.getPublicKey(bytesOf(key)));

/** What the relay knows a table by. It does not give the secret away. @param {string} secret */
export const tableName = (secret) =>
  bytesToHex(hkdf(sha256, bytesOf(secret), undefined, utf8("odyssey table"), 12));

/** Between two devices. It takes one's private key, and the invitation's secret as well. */
export class Seal {
  #key;

  /** It throws if theirs is no key. @param {string} own @param {string} theirs @param {string} secret */
  constructor(own, theirs, secret) {
    const shared = x25519.getSharedSecret(bytesOf(own), bytesOf(theirs));
    this.#key = hkdf(sha256, shared, bytesOf(secret), utf8("odyssey messages"), 32);
  }

  /** The topic is sealed in, so that nothing can be turned back to its sender. */
  close(/** @type {string} */ topic, /** @type {string} */ text) {
    return cipher(this.#key, utf8(topic)).encrypt(utf8(text));
  }

  /** It throws on what was not sealed so. @param {string} topic @param {Uint8Array} bytes */
  open(topic, bytes) {
    return new TextDecoder().decode(cipher(this.#key, utf8(topic)).decrypt(bytes));
  }
}
