// When storage is full, the oldest undo steps of every campaign give way before anything else.
import { playableCampaigns, saveKey } from "./campaigns.js";
import { engine } from "./engine.js";
import { put, read } from "./storage.js";

/** Python drops the farther half of each save's steps. @returns {Promise<boolean>} Whether any. */
export async function lightenSaves() {
  let hasFreed = false;
  for (const key of playableCampaigns().map((id) => saveKey(id))) {
    const text = read(key);
    const { lighter } = text ? await engine.call({ lighten: text }) : { lighter: null };
    // Another tab may have saved meanwhile.
    if (lighter && read(key) === text && put(key, lighter)) hasFreed = true;
  }
  return hasFreed;
}
