// The last screen that a table page drew, to show again while the engine starts.
import { currentCampaign } from "./campaigns.js";
import { readSave } from "./save.js";
import { release } from "./site.js";
import { EXPENDABLE, put, read } from "./storage.js";

const QUIET_MS = 400;

/** @typedef {{state: string, depth: number, html: string}} Screen */

/** @type {Map<string, {save: string, screen: () => Screen}>} */
const unwritten = new Map();
let timer = 0;

const keyOf = (/** @type {string} */ page) => EXPENDABLE + page;

/** Changes with anything that the screen was drawn from. @param {string} save */
function stamp(save) {
  let sum = 0;
  for (let at = 0; at < save.length; at++) sum = Math.imul(sum ^ save.charCodeAt(at), 16777619);
  return [release.build, release.look, currentCampaign(), save.length, sum].join();
}

function write() {
  const current = readSave();
  for (const [page, { save, screen }] of unwritten) {
    if (save === current) put(keyOf(page), JSON.stringify({ ...screen(), stamp: stamp(save) }));
  }
  unwritten.clear();
}

/**
 * Written between taps. With no screen, the one that was waiting is out of date.
 * @param {string} page @param {string | null} save @param {() => Screen} [screen]
 */
export function keepScreen(page, save, screen) {
  if (save && screen) unwritten.set(page, { save, screen });
  else unwritten.delete(page);
  clearTimeout(timer);
  timer = window.setTimeout(write, QUIET_MS);
}

/** @param {string} page @param {string} save @returns {Screen | null} Only if it is this save's. */
export function lastScreen(page, save) {
  try {
    const kept = JSON.parse(read(keyOf(page)) ?? "");
    return kept.stamp === stamp(save) ? kept : null;
  } catch {
    return null;
  }
}

document.addEventListener("visibilitychange", write);
