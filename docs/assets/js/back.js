// Android's Back button, or Escape, closes the open panel instead of leaving the page.
// Without CloseWatcher, as in Safari, Back leaves the page and the draft is kept.
import { readForm } from "./fields.js";

const OPENING_BUTTON = /^(open|new-pokemon):/;
const DISCARD = "Fermer sans enregistrer\u202f?";

/** @param {import("./live-form.js").LiveForm} table */
export function closePanelsOnBack(table) {
  const { CloseWatcher } = /** @type {any} */ (window);
  if (!CloseWatcher) return;
  const { signal } = table;
  /** @type {{destroy: () => void} | null} */
  let watcher = null;
  let asOpened = "";

  const hasUnsavedEdits = () =>
    table.querySelector("[data-press^=save-]") && readForm(table.form) !== asOpened;

  function close() {
    watcher = null;
    if (hasUnsavedEdits() && !confirm(DISCARD)) watch();
    else table.press("close");
  }

  function watch() {
    if (table.querySelector("[data-press=close]")) {
      watcher ??= Object.assign(new CloseWatcher({ signal }), { onclose: close });
    } else {
      watcher?.destroy();
      watcher = null;
    }
  }

  /** @param {Event} event */
  function drawn(event) {
    const buttons = /** @type {CustomEvent<string[]>} */ (event).detail;
    if (buttons.some((button) => OPENING_BUTTON.test(button))) asOpened = readForm(table.form);
    watch();
  }

  table.addEventListener("drawn", drawn, { signal });
}
