// The browser's storage, which may be full or refused.
import { storageKey } from "./site.js";

/** What is kept under this prefix gives way when storage is full. */
export const EXPENDABLE = storageKey("ecran:");

/** @param {string} key */
export function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

let wasFull = false;

/** Whether the last write that failed did so for want of room. */
export const isFull = () => wasFull;

/** @param {string} key @param {string} text */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return localStorage.getItem(key) === text;
  } catch (error) {
    wasFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return false;
  }
}

/** @param {string} key @param {string} text @returns {boolean} Whether it reads back. */
export function put(key, text) {
  if (write(key, text)) return true;
  for (const spare of keysUnder(EXPENDABLE)) remove(spare);
  return write(key, text);
}

/** @param {string} key */
export function remove(key) {
  try {
    localStorage.removeItem(key);
  } catch {
    // Nothing could be stored in the first place.
  }
}

/** @param {string} prefix */
export function keysUnder(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
