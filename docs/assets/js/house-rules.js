// The open campaign's own rules, on pages that hold no game. Without any, no engine is asked.
import { askEngine, engine } from "./engine.js";
import { readSave } from "./save.js";

// See `saves/documents.py`.
const FLAG = /^\{"format":"[a-z-]+","version":\d+,"has_rules":true/;

/** The save, if it has rules. */
export function saveWithRules() {
  const save = readSave();
  return save && FLAG.test(save) ? save : undefined;
}

/** Ask Python under those rules. The engine must be ready. @param {object} request */
export function callUnderRules(request) {
  const save = saveWithRules();
  return engine.call({ ...request, has_rules: Boolean(save) }, save);
}

/** Run when another tab may have changed them. @param {() => void} action @param {AbortSignal} [signal] */
export function onOtherRules(action, signal) {
  let seen = saveWithRules();
  const compare = () => {
    const save = saveWithRules();
    if (save === seen || document.hidden) return;
    seen = save;
    action();
  };
  addEventListener("storage", compare, { signal });
  document.addEventListener("visibilitychange", compare, { signal });
}

/** Start the engine if need be, then ask. It fails if the engine does. @param {object} request */
export function askUnderRules(request) {
  engine.start();
  const save = saveWithRules();
  return askEngine({ ...request, has_rules: Boolean(save) }, save);
}
