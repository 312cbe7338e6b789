// What a campaign keeps of its live table. It lies beside the save, so no export carries it.
import { currentCampaign } from "./campaigns.js";
import { release, storageKey } from "./site.js";
import { put, read, remove } from "./storage.js";

/**
 * `table` is Python's. `cle` is this device's private key, which Python never sees.
 * `meneur` names the tab that holds the socket, and `liaison` is how that one fares.
 * @typedef {"table" | "cle" | "meneur" | "liaison"} Part
 */

const PREFIX = storageKey("direct:");

/** @type {Map<string, string>} What storage refused. */
const unstored = new Map();

/** Sends `change` when the table or the save may have changed, in this tab or in another. */
export const liveNews = new EventTarget();

export const announce = () => liveNews.dispatchEvent(new Event("change"));

/** @param {Part} part */
export function readLive(part, campaign = currentCampaign()) {
  const key = `${PREFIX}${part}:${campaign}`;
  return unstored.get(key) ?? read(key);
}

/** @param {Part} part @param {string | null} text */
export function writeLive(part, text, campaign = currentCampaign()) {
  const key = `${PREFIX}${part}:${campaign}`;
  unstored.delete(key);
  if (text === null) remove(key);
  else if (!put(key, text)) unstored.set(key, text);
}

export function forgetLive(campaign = currentCampaign()) {
  for (const part of /** @type {Part[]} */ (["table", "cle", "meneur", "liaison"])) {
    writeLive(part, null, campaign);
  }
}

/** The fields of Python's `LiveLine`. */
export function liveLine() {
  return {
    state: readLive("table"),
    ...release.served,
    ...JSON.parse(readLive("liaison") ?? "{}"),
  };
}
