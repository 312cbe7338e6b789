// Pictures, as data URLs in IndexedDB. A save holds only their ids, and a file carries those it names.
import { createStore, delMany, entries, get, getMany, update } from "idb-keyval";
import { storageKey } from "./site.js";
import { keysUnder, read } from "./storage.js";

/** @typedef {{data: string, at: number}} Kept */
/** @typedef {import("idb-keyval").UseStore} Store */

const ID = /img[0-9a-f]{16}/g;
const DATA = /^data:image\/(webp|jpeg);base64,[A-Za-z0-9+/]+=*$/;
const LONGEST_DATA = 2_000_000;
// A picture that nothing names yet may be waiting in a reception.
const GRACE_MS = 24 * 3600 * 1000;

/** Sends `stored` when there are new ones, and `trouble` with a cause that Python words. */
export const pictureNews = new EventTarget();

/** @param {"size" | "kind" | "storage" | "import" | "export"} cause */
export const reportTrouble = (cause) =>
  pictureNews.dispatchEvent(new CustomEvent("trouble", { detail: cause }));

/** @type {Store | undefined} */
let store;

/**
 * Safari cuts the connection of a tab in the background, so a failure gets one more try.
 * @template T @param {(store: Store) => Promise<T>} use
 */
async function withStore(use) {
  const reopen = () => {
    store = createStore(storageKey("images"), "images");
    return store;
  };
  return use(store ?? reopen()).catch(() => use(reopen()));
}

/** @param {string} id @returns {Promise<string | undefined>} */
export const readPicture = async (id) => (await withStore((each) => get(id, each)))?.data;

/** An id never changes picture. @param {string} id @param {string} data */
const keep = (id, data) =>
  withStore((each) => update(id, (kept) => ({ data, ...kept, at: Date.now() }), each));

/** @param {string} data @returns {Promise<string>} Its id. */
export async function addPicture(data) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(8))];
  const id = `img${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
  await keep(id, data);
  return id;
}

/** Those that no save names, not even in an undo step. */
export async function dropUnusedPictures() {
  const texts = keysUnder(storageKey("")).map((key) => read(key) ?? "");
  const used = new Set(texts.flatMap((text) => text.match(ID) ?? []));
  /** @type {[IDBValidKey, Kept][]} */
  const kept = await withStore(entries);
  const unused = kept.filter(([id, { at }]) => !used.has(String(id)) && at < Date.now() - GRACE_MS);
  const ids = unused.map(([id]) => id);
  await withStore((each) => delMany(ids, each));
}

/** A document, with one more key for the pictures that it names. @param {string} text */
export async function withPictures(text) {
  const ids = [...new Set(text.match(ID))];
  if (!ids.length || !text.endsWith("}")) return text;
  try {
    /** @type {(Kept | undefined)[]} */
    const kept = await withStore((each) => getMany(ids, each));
    const pictures = Object.fromEntries(ids.map((id, at) => [id, kept[at]?.data]));
    return `${text.slice(0, -1)},"pictures":${JSON.stringify(pictures)}}`;
  } catch {
    reportTrouble("export");
    return text;
  }
}

/** @param {string} text @returns {Record<string, any> | undefined} */
function documentWithPictures(text) {
  try {
    const parsed = text.includes('"pictures"') ? JSON.parse(text) : undefined;
    return parsed?.pictures ? parsed : undefined;
  } catch {
    return undefined;
  }
}

/** A document without its pictures, which are now stored. @param {string} text */
export async function takePictures(text) {
  const { pictures, ...rest } = documentWithPictures(text) ?? {};
  if (!pictures) return text;
  const bare = JSON.stringify(rest);
  const named = [...new Set(bare.match(ID))].filter((id) => id in pictures);
  const results = await Promise.allSettled(
    named.map(async (id) => {
      const data = String(pictures[id]);
      if (data.length > LONGEST_DATA || !DATA.test(data)) throw new TypeError("No picture");
      await keep(id, data);
    }),
  );
  if (results.some(({ status }) => status === "rejected")) reportTrouble("import");
  pictureNews.dispatchEvent(new Event("stored"));
  return bare;
}
