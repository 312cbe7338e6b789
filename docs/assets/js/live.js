// The way into a live table. Its code is fetched only for a campaign that has one.
import { currentCampaign } from "./campaigns.js";
import { askEngine } from "./engine.js";
import { announce, liveNews, readLive, writeLive } from "./live-store.js";
import { onEveryPage } from "./material.js";
import { readSave, writeSave } from "./save.js";
import { release, root } from "./site.js";

const RETRY_MS = 3000;
/** For so long after a table was last in use, the rules' pages keep it going too. */
const EVENING_MS = 6 * 3600_000;

/** A bundle has its own copy of whatever it imports, so this one is handed what it shares. */
const device = {
  currentCampaign,
  readLive,
  writeLive,
  readSave,
  writeSave,
  askEngine,
  announce,
};

/** @typedef {typeof device} Device */

let attempts = 0;
let isLoading = false;
/** @type {import("./live/presence.js").Presence | undefined} */
let presence;

/** @returns {Promise<typeof import("./live/main.js")>} */
async function liveBundle() {
  try {
    // A browser remembers that an import has failed, unless its address changes.
    return await import(new URL(release.live + (attempts ? `?${attempts}` : ""), root).href);
  } catch (error) {
    attempts += 1;
    throw error;
  }
}

/** @param {{role: string, is_open: boolean} | null} table */
function isWanted(table) {
  if (!table || (table.role === "host" && !table.is_open)) return false;
  const { usedAt = 0 } = JSON.parse(readLive("meneur") ?? "{}");
  return Boolean(document.querySelector("odyssey-table")) || Date.now() - usedAt < EVENING_MS;
}

async function follow() {
  const table = JSON.parse(readLive("table") ?? "null");
  document.documentElement.toggleAttribute("data-guest", table?.role === "guest");
  document.documentElement.toggleAttribute("data-seated", table?.role === "guest" && table.is_open);
  const wanted = isWanted(table);
  if (presence) return presence.follow(wanted);
  if (!wanted || isLoading) return;
  isLoading = true;
  try {
    presence = new (await liveBundle()).Presence(device);
  } catch {
    writeLive("liaison", '{"status":"unreachable"}');
    announce();
    await new Promise((proceed) => setTimeout(proceed, RETRY_MS));
  }
  isLoading = false;
  follow();
}

/** @param {import("./live/socket.js").Access} access @returns {Promise<string>} A finding. */
export const checkRelay = (access) =>
  liveBundle()
    .then((bundle) => bundle.checkRelay(access))
    .catch(() => "unreachable");

export function followLiveTable() {
  liveNews.addEventListener("change", follow);
  addEventListener("storage", announce);
  onEveryPage(follow);
  follow();
}
