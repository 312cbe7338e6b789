// The saved game, as text that only Python reads.
import { storageKey } from "./site.js";

export const SAVE_KEY = storageKey("sauvegarde");

/** @type {{text: string, over: string | null} | null} What storage refused, and what it then held. */
let unstored = null;

function stored() {
  try {
    return localStorage.getItem(SAVE_KEY);
  } catch {
    return null;
  }
}

export const readSave = () => (unstored ? unstored.text : stored());

export const isSaveStored = () => unstored === null;

/** When storage is full or refused, play goes on in memory. @param {string} text */
export function writeSave(text) {
  const over = unstored ? unstored.over : stored();
  unstored = { text, over };
  // Another tab has saved since this one fell back on memory: do not write over it.
  if (stored() !== over) return;
  try {
    localStorage.setItem(SAVE_KEY, text);
    unstored = null;
    if (over === null) navigator.storage?.persist?.();
  } catch {
    // The page warns, and offers an export.
  }
}

/** Move an unreadable save out of the way, under a key of its own. */
export function setSaveAside() {
  const text = stored() ?? "";
  localStorage.removeItem(SAVE_KEY);
  try {
    localStorage.setItem(`${SAVE_KEY}:${Date.now()}`, text);
  } catch {
    // No room for it, but it has just been downloaded.
  }
}

addEventListener("beforeunload", (event) => unstored && event.preventDefault());
