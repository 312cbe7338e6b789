// What the team and fight pages ask of the phone: files, the clipboard, a screen that stays on.
import { takePictures, withPictures } from "./picture-store.js";
import { isAppleWebKit } from "./platform.js";

/** One byte more than Python accepts, which is enough for it to refuse the file. */
const MOST_BYTES = 2_000_001;
const MOST_BYTES_WITH_PICTURES = 60_000_000;

/** What Python is to read of it. @param {string} text */
const withoutPictures = async (text) => (await takePictures(text)).slice(0, MOST_BYTES);

/** @param {HTMLInputElement | HTMLTextAreaElement} control */
export async function textOf(control) {
  if (!(control instanceof HTMLInputElement)) return withoutPictures(control.value);
  const file = control.files?.[0];
  if (!file) return "";
  const part = file.size > MOST_BYTES_WITH_PICTURES ? file.slice(0, MOST_BYTES) : file;
  // A space stands for an empty or unreadable file, since no text at all means no file.
  return withoutPictures((await part.text().catch(() => "")) || " ");
}

/** In base 64, for Python to decode. @param {HTMLInputElement} chooser */
export async function bytesOf(chooser) {
  const part = chooser.files?.[0]?.slice(0, MOST_BYTES);
  if (!part) return null;
  const reader = new FileReader();
  reader.readAsDataURL(part);
  await new Promise((proceed) => reader.addEventListener("loadend", proceed));
  // So that the same file can be chosen again, once it has been mended.
  chooser.value = "";
  return String(reader.result ?? "").split(",")[1] ?? "";
}

/** @param {string} name What it holds. */
function stemOf(name) {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return ["odyssey", ...words.slice(0, 10), new Date().toLocaleDateString("sv")].join("-");
}

/** @param {string} text @param {string} name @param {boolean} isJson */
const fileOf = (text, name, isJson) =>
  new File([text], `${stemOf(name)}.${isJson ? "json" : "txt"}`, {
    type: isJson ? "application/json" : "text/plain",
  });

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} data In base 64. @param {string} name */
export function saveArchive(data, name) {
  const bytes = Uint8Array.from(atob(data), (char) => char.charCodeAt(0));
  const file = new File([bytes], `${stemOf(name)}.zip`, { type: "application/zip" });
  if (!isAppleWebKit || !navigator.canShare?.({ files: [file] })) return download(file);
  navigator.share({ files: [file] }).catch(() => "Dismissed.");
}

/** Chrome says that it can share JSON, then refuses. @param {string} text @param {string} name */
const toShare = (text, name) => ({ files: [fileOf(text, name, isAppleWebKit)] });

export const canShareFiles = () => Boolean(navigator.canShare?.(toShare("", "")));

/**
 * Through the share sheet where there is one: in the iPhone app, a download saves nothing.
 * @param {string} bare A document. The pictures that it names are added.
 * @param {string} name
 * @returns {Promise<boolean>} Whether the file left the page.
 */
export async function saveFile(bare, name, mayShare = true) {
  const text = await withPictures(bare);
  if (mayShare && canShareFiles()) {
    return navigator.share(toShare(text, name)).then(
      () => true,
      () => false,
    );
  }
  download(fileOf(text, name, true));
  return true;
}

/** Copy the text box that a button names. If that is refused, it is at least selected. */
export async function copy(/** @type {HTMLElement} */ button) {
  const box = /** @type {HTMLTextAreaElement} */ (
    document.getElementById(button.dataset.copy ?? "")
  );
  box.select();
  box.setSelectionRange(0, box.value.length);
  // Over plain http, as with `odyssey serve --lan`, there is no `navigator.clipboard`.
  const copied =
    document.execCommand("copy") ||
    (await navigator.clipboard?.writeText(box.value).then(
      () => true,
      () => false,
    ));
  button.textContent = (copied ? button.dataset.copied : button.dataset.refused) ?? "";
}

/** Nothing if it is refused, and the person then pastes into a box. */
export const pasted = async () =>
  withoutPictures((await navigator.clipboard?.readText?.().catch(() => "")) ?? "");

/** Until the signal aborts. A hidden tab loses the lock, and Safari gives none without a tap. */
export function keepScreenOn(/** @type {AbortSignal} */ signal) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let isAsking = false;
  const ask = async () => {
    if (isAsking || document.hidden || (lock && !lock.released)) return;
    isAsking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    isAsking = false;
    if (signal.aborted) lock?.release();
  };
  signal.addEventListener("abort", () => lock?.release());
  for (const type of ["visibilitychange", "click"])
    document.addEventListener(type, ask, { signal });
  ask();
}
