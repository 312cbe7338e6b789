// When storage is full, the oldest undo steps of every campaign give way before anything else.
import { campaigns, saveKey } from "./campaigns.js";
import { isFull, put, read } from "./storage.js";

/**
 * A save with the farther half of its steps gone, or null if it has none to spare.
 * @param {string | null} text
 * @param {number} latestFormat A later one is not ours to change.
 */
function lightened(text, latestFormat) {
  try {
    const save = JSON.parse(text ?? "");
    const { history } = save;
    if (save.version > latestFormat || Math.max(history.undo.length, history.redo.length) < 2) {
      return null;
    }
    for (const steps of [history.undo, history.redo]) steps.splice(0, steps.length >> 1);
    // A tab that shows it must not take this for its last action being overwritten.
    if (history.exported === history.revision) history.exported += 1;
    history.revision += 1;
    return JSON.stringify(save);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} text @returns {boolean} Whether the game was stored. */
export function putSave(key, text) {
  if (put(key, text)) return true;
  const others = campaigns()
    .map(([id]) => saveKey(id))
    .filter((each) => each !== key);
  const { version } = JSON.parse(text);
  let own = text;
  while (isFull()) {
    const lighter = lightened(own, version);
    const freed = others.filter((each) => {
      const save = lightened(read(each), version);
      return save !== null && put(each, save);
    });
    own = lighter ?? own;
    if (put(key, own)) return true;
    if (lighter === null && !freed.length) break;
  }
  return false;
}
