// Search by name: species, talents, effects, and everyday words for the game's terms. They would
// triple Material's index, so they come in a file of their own, on the first keystroke.
import { askUnderRules, saveWithRules } from "./house-rules.js";
import { release, root } from "./site.js";
import { nearest } from "./workers/search-slips.js";
import { isStopWord, stem, words } from "./workers/search-terms.js";

const MOST = 4;
const SHORTEST_START = 3;
const NUMBER = /^(?:pok[eé](?:mon|dex))?(?:n[oº]?|num(?:[eé]ro)?)?0*(\d{1,4})$/;

/** @typedef {{title: string, kind: string, address: string, keys: string[][], number?: number}} Name */

/** @type {Promise<Name[]> | undefined} */
let names;

/** A final « Y » is no stop word: it tells one Méga from the other. */
const terms = (/** @type {string} */ text) =>
  words(text)
    .filter((word, at, all) => !isStopWord(word) || (word === "y" && at === all.length - 1))
    .map(stem);

const load = async () => indexed(await (await fetch(new URL(release.names, root))).json());

/** @type {{save?: string, names: Name[]}} Those that the open campaign has invented. */
const invented = { names: [] };

/** They take the engine, so the others do not wait for them. @param {() => void} onArrival */
async function askForInvented(onArrival) {
  const save = saveWithRules();
  if (save === invented.save) return;
  Object.assign(invented, { save, names: [] });
  if (!save) return;
  invented.names = indexed((await askUnderRules({ names: true })).names);
  onArrival();
}

/** @param {[string, string, string, ...(string | number)[]][]} rows */
function indexed(rows) {
  return rows.map(([title, kind, address, ...others]) => ({
    title,
    kind,
    address: address.replace("*", encodeURIComponent(title)),
    keys: [title, ...others.filter((other) => typeof other === "string")]
      .map(terms)
      .filter((key) => key.length),
    number: others.find((other) => typeof other === "number"),
  }));
}

/** The very name, then one that starts so, then one that the question holds. */
function spelt(/** @type {Name[]} */ all, /** @type {string[]} */ typed) {
  const joined = typed.join("");
  /** @type {((key: string[]) => boolean)[]} */
  const tests = [
    (key) => key.join("") === joined,
    (key) => joined.length >= SHORTEST_START && key.join("").startsWith(joined),
    (key) => key.every((term) => typed.includes(term)),
  ];
  const found = tests.map((test) => all.filter(({ keys }) => keys.some(test)));
  return found.find((each) => each.length) ?? [];
}

/**
 * The names nearest to all that was typed, or else those found once each odd word is mended.
 * @param {Name[]} all
 * @param {string[]} typed
 * @param {string[]} odd The terms that may be slips.
 */
function misspelt(all, typed, odd) {
  const allKeys = all.flatMap(({ keys }) => keys);
  const wholeNames = allKeys.map((key) => key.join(""));
  const close = nearest(typed.join(""), wholeNames);
  if (close.length) return all.filter(({ keys }) => keys.some((k) => close.includes(k.join(""))));
  const known = allKeys.flat();
  const mended = typed.map((term) => (odd.includes(term) && nearest(term, known)[0]) || term);
  return spelt(all, mended);
}

/**
 * @param {Name[]} all
 * @param {string} text
 * @param {string[]} onPages Terms that the pages hold. None of them is a slip.
 */
function find(all, text, onPages) {
  const wanted = NUMBER.exec(words(text).join(""));
  if (wanted) return all.filter(({ number }) => number === Number(wanted[1]));
  const typed = terms(text);
  const found = spelt(all, typed);
  const odd = typed.filter((term) => !onPages.some((each) => each.startsWith(term)));
  return found.length || !odd.length ? found : misspelt(all, typed, odd);
}

/** In Material's own markup, so that its arrows and Enter work. @param {Name} name */
function result({ title, kind, address, number }, /** @type {number} */ rank) {
  const link = document.createElement("a");
  link.innerHTML = `<article class="md-search-result__article md-typeset"
    data-md-score="${1e9 - rank}"><h2><span></span><small></small></h2></article>`;
  link.querySelector("span")?.append(title);
  link.querySelector("small")?.append(number ? `${kind} nº\u00a0${number}` : kind);
  const href = new URL(address, root).href;
  return Object.assign(link, { href, className: "md-search-result__link", tabIndex: -1 });
}

export function searchNames() {
  const box = document.querySelector(".md-search__input");
  const meta = document.querySelector(".md-search-result__meta");
  const pages = document.querySelector(".md-search-result__list");
  if (!(box instanceof HTMLInputElement) || !meta || !pages) return;
  const list = Object.assign(document.createElement("ol"), {
    className: "md-search-result__list names",
  });
  meta.after(list);
  const show = async () => {
    names ??= load();
    askForInvented(show).catch(() => "The site’s own names are still found.");
    const all = await names.catch(() => {
      names = undefined;
      return [];
    });
    const item = Object.assign(document.createElement("li"), {
      className: "md-search-result__item",
    });
    const onPages = [...pages.querySelectorAll("mark")].flatMap((mark) => terms(mark.textContent));
    const found = find([...invented.names, ...all], box.value, onPages);
    item.append(...found.slice(0, MOST).map(result));
    // Left alone if it has not changed, since one of its links may have the focus.
    if (item.textContent === list.textContent) return;
    list.replaceChildren(...(item.firstChild ? [item] : []));
  };
  box.addEventListener("input", show);
  new MutationObserver(() => box.value && show()).observe(pages, { childList: true });
  box.form?.addEventListener("reset", () => list.replaceChildren());
}
