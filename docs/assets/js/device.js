// What the team and fight pages ask of the phone: files, the clipboard, a screen that stays on.

/** One byte more than Python accepts, which is enough for it to refuse the file. */
const MOST_BYTES = 2_000_001;

/** @param {HTMLInputElement | HTMLTextAreaElement} control */
export async function textOf(control) {
  if (!(control instanceof HTMLInputElement)) return control.value.slice(0, MOST_BYTES);
  const file = control.files?.[0];
  // A space stands for an empty or unreadable file, since no text at all means no file.
  return file
    ? (await file
        .slice(0, MOST_BYTES)
        .text()
        .catch(() => "")) || " "
    : "";
}

/** @param {string} text */
export function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const name = `odyssey-${new Date().toLocaleDateString("sv")}.json`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copy the text box that a button names. If that is refused, it is at least selected. */
export async function copy(/** @type {HTMLElement} */ button) {
  const box = /** @type {HTMLTextAreaElement} */ (
    document.getElementById(button.dataset.copy ?? "")
  );
  box.select();
  const copied = await navigator.clipboard?.writeText(box.value).then(
    () => true,
    () => false,
  );
  if (copied) button.textContent = button.dataset.copied ?? "";
}

/** Until the signal aborts. The lock is lost each time the tab is hidden. */
export function keepScreenOn(/** @type {AbortSignal} */ signal) {
  const request = async () => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
    signal.addEventListener("abort", () => lock?.release());
  };
  document.addEventListener("visibilitychange", () => document.hidden || request(), { signal });
  request();
}
