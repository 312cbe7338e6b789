// The saved game, as text that only Python reads.
import { currentCampaign, saveKey } from "./campaigns.js";
import { storageKey } from "./site.js";
import { put, read, remove } from "./storage.js";

// A tab of the first release offers to wipe any save that it cannot read under its own key. So
// later formats live under another, and that key keeps a stub which tells such a tab to update.
const FORMAT_1_KEY = storageKey("sauvegarde");
const RESUME_KEY = storageKey("reprise");
const STUB = '{"format":"pokemon-odyssey","version":2}';

/** @type {{text: string, over: string | null} | null} What storage refused, and what it then held. */
let unstored = null;

/** @param {string} key */
function item(key) {
  const text = read(key);
  return text === STUB ? null : text;
}

/** Only the first campaign can have come from the first release. */
const formatOne = () => (currentCampaign() ? null : item(FORMAT_1_KEY));

const stored = () => item(saveKey()) ?? formatOne();

export const readSave = () => (unstored ? unstored.text : stored());

export const isSaveStored = () => unstored === null;

/** A game that a tab of the first release has saved since ours was migrated. */
export const straySave = () => (item(saveKey()) === null ? null : formatOne());

/** The format 1 text stays until the new one has been read back. @param {string} text */
function putFirst(text) {
  const old = item(FORMAT_1_KEY);
  if (put(saveKey(), text)) {
    put(FORMAT_1_KEY, STUB);
    return true;
  }
  // There may be no room for both.
  if (old === null || !put(FORMAT_1_KEY, STUB)) return false;
  if (put(saveKey(), text)) return true;
  put(FORMAT_1_KEY, old);
  return false;
}

/** When storage is full or refused, play goes on in memory. @param {string} text */
export function writeSave(text) {
  const over = unstored ? unstored.over : stored();
  unstored = { text, over };
  // Another tab has saved since this one fell back on memory: do not write over it.
  if (stored() !== over) return;
  if (!(item(saveKey()) === null && !currentCampaign() ? putFirst(text) : put(saveKey(), text)))
    return;
  unstored = null;
  if (over === null) navigator.storage?.persist?.();
}

/** Once room has been made. */
export const retrySave = () => unstored && writeSave(unstored.text);

/** For a tap that will be played again. */
export function forgetUnstored() {
  unstored = null;
}

/** For a campaign that is being deleted. */
export function dropSave() {
  unstored = null;
  if (formatOne() !== null && item(saveKey()) === null) put(FORMAT_1_KEY, STUB);
  remove(RESUME_KEY);
}

/** Where the game stands, as an address from the root. Nothing if there is no game. */
export const pageToResume = () => item(RESUME_KEY) ?? (stored() === null ? "" : "table/equipe/");

export const notePageToResume = (/** @type {string} */ page) => put(RESUME_KEY, page);

/** Move a save out of the way, under a key of its own if there is room. @param {string} key */
function setAside(key) {
  const text = item(key) ?? "";
  remove(key);
  put(`${key}:${Date.now()}`, text);
}

/** For one that is unreadable, and has just been downloaded. */
export const setSaveAside = () => setAside(item(saveKey()) === null ? FORMAT_1_KEY : saveKey());

export function takeStraySave() {
  const text = straySave() ?? "";
  setAside(FORMAT_1_KEY);
  put(FORMAT_1_KEY, STUB);
  return text;
}

addEventListener("beforeunload", (event) => unstored && event.preventDefault());
