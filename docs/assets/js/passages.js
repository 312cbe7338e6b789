// A rule page's figures and tables are built with the site's rules, and follow a campaign's.
import { askUnderRules, onOtherRules, saveWithRules } from "./house-rules.js";
import { onEveryPage } from "./material.js";
import { root } from "./site.js";

/** @type {WeakMap<Element, Node[]>} What the page was built with. */
const built = new WeakMap();

const passagesOf = (/** @type {Document} */ page) => [...page.querySelectorAll("[data-passage]")];

/** @param {Element} passage @param {string} [html] With none, it goes back to the site's. */
function rewrite(passage, html) {
  if (html === undefined && !built.has(passage)) return;
  if (!built.has(passage)) built.set(passage, [...passage.childNodes]);
  if (html === undefined) passage.replaceChildren(...(built.get(passage) ?? []));
  else passage.innerHTML = html;
}

/** @param {Document} page @returns {Promise<string[]>} The tables that the campaign changes. */
export async function followRules(page) {
  const found = passagesOf(page);
  const names = found.map((each) => each.getAttribute("data-passage") ?? "");
  const { passages, tables } =
    found.length && saveWithRules()
      ? await askUnderRules({ passages: [...new Set(names)], root: root.href })
      : { passages: {}, tables: [] };
  for (const [at, passage] of found.entries()) rewrite(passage, passages[names[at]]);
  return tables;
}

/** `house.css` fades the passages meanwhile, and `theme/house.html` tells of a failure. */
async function followOnThisPage() {
  const { dataset } = document.documentElement;
  const target = () => document.getElementById(decodeURIComponent(location.hash.slice(1)));
  const isWaiting = Boolean(saveWithRules() && passagesOf(document).length);
  const sought = isWaiting && location.hash ? target() : null;
  dataset.house = isWaiting ? "waiting" : "";
  try {
    dataset.house = (await followRules(document)).join(" ");
    if (isWaiting && location.hash && target() !== sought) target()?.scrollIntoView();
  } catch {
    dataset.house = "failed";
  }
}

export function enablePassages() {
  onEveryPage(followOnThisPage);
  onOtherRules(followOnThisPage);
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches("[data-retry-rules]")) followOnThisPage();
  });
}
