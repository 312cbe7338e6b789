// The campaigns on this device. The first has no id. Each tab stays with the one that it opened.
import { recall, remember } from "./memory.js";
import { storageKey } from "./site.js";
import { EXPENDABLE, keysUnder, put, read, remove } from "./storage.js";

const PREFIX = storageKey("");
const LAST_PLAYED_KEY = storageKey("campagne");
const NAME_PREFIX = storageKey("nom:");
const OF_THIS_TAB = "campagne";
/** Starts the id of a save that was set aside. The rest is its key. */
const SET_ASIDE = "@";

let followsDevice = false;

export const currentCampaign = () =>
  (followsDevice ? null : recall(OF_THIS_TAB)) ?? read(LAST_PLAYED_KEY) ?? "";

/** @param {boolean} isDisplay The players' screen shows whichever was played last. */
export function settleOnCampaign(isDisplay) {
  followsDevice = isDisplay;
  if (!isDisplay) remember(OF_THIS_TAB, currentCampaign());
}

export function saveKey(id = currentCampaign()) {
  if (id.startsWith(SET_ASIDE)) return PREFIX + id.slice(1);
  return storageKey(id ? `campagne:${id}` : "partie");
}

/** @param {string} key @returns {string[]} The id of the campaign that it is about, if any. */
function idsIn(key) {
  const name = key.slice(PREFIX.length);
  if (/^(partie|sauvegarde|campagne:\w+):\d+$/.test(name)) return [SET_ASIDE + name];
  if (name === "partie") return [""];
  return name.match(/^(?:nom|campagne):(.*)/)?.slice(1) ?? [];
}

export const nameOf = (/** @type {string} */ id) => read(NAME_PREFIX + id) ?? "";

export const isNameKey = (/** @type {string | null} */ key) => key?.startsWith(NAME_PREFIX);

const storedIds = () => keysUnder(PREFIX).sort().flatMap(idsIn);

export const playableCampaigns = () =>
  [...new Set(storedIds())].filter((id) => !id.startsWith(SET_ASIDE));

/** The id and name of each, the current one first. */
export const campaigns = () =>
  [...new Set([currentCampaign(), ...storedIds()])].map((id) => [id, nameOf(id)]);

/** In characters: each campaign, and all that is stored at this address and cannot give way. */
export function measureRoom() {
  const size = (/** @type {string} */ key) => key.length + (read(key)?.length ?? 0);
  const lasting = keysUnder("").filter((key) => !key.startsWith(EXPENDABLE));
  return {
    sizes: Object.fromEntries(campaigns().map(([id]) => [id, size(saveKey(id))])),
    used: lasting.reduce((sum, key) => sum + size(key), 0),
  };
}

/** @param {string} name */
export function notePlayed(name) {
  put(NAME_PREFIX + currentCampaign(), name);
  put(LAST_PLAYED_KEY, currentCampaign());
}

/** @param {string} id */
export function openCampaign(id) {
  remember(OF_THIS_TAB, id);
  notePlayed(nameOf(id));
}

/** @param {string} id */
export function removeCampaign(id) {
  remove(saveKey(id));
  remove(NAME_PREFIX + id);
  for (const screen of keysUnder(EXPENDABLE)) remove(screen);
  const next = playableCampaigns()[0] ?? "";
  if (read(LAST_PLAYED_KEY) === id) put(LAST_PLAYED_KEY, next);
  if (currentCampaign() === id) remember(OF_THIS_TAB, next);
}
