// A link to a ruling, a talent or an effect opens that passage in place. If it cannot be had, the
// link is followed.
import { followRules } from "./passages.js";
import { showPanel } from "./popovers.js";
import { root } from "./site.js";

const PEEKS = "a[data-peek], a.source:not(.source--campagne)";

/** @type {Map<string, Promise<Document>>} */
const pages = new Map();

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new TypeError(response.statusText);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** A heading with its section, or a term with its definition. @param {Element} start */
function passage(start) {
  const end = start.matches("dt") ? "dt" : "h1, h2, h3";
  const parts = [start];
  for (let at = start.nextElementSibling; at && !at.matches(end); at = at.nextElementSibling) {
    parts.push(at);
  }
  return parts;
}

/** A copy that can stand in this page. @param {Element} part @param {URL} origin */
function adopted(part, origin) {
  const copy = document.createElement(part.matches("dt, h1, h2, h3") ? "h2" : "div");
  copy.innerHTML = part.matches("dl, table, ul, ol") ? part.outerHTML : part.innerHTML;
  for (const extra of copy.querySelectorAll(".headerlink, .calc")) extra.remove();
  for (const button of copy.querySelectorAll("button")) {
    const { usual } = button.dataset;
    const aside = Object.assign(document.createElement("small"), { className: "aside" });
    aside.textContent = usual ?? "";
    button.replaceWith(...(usual ? [aside] : button.childNodes));
  }
  for (const link of copy.querySelectorAll("a")) {
    link.href = new URL(link.getAttribute("href") ?? "", origin).href;
  }
  return copy;
}

/** @param {HTMLAnchorElement} link */
async function peek(link) {
  const target = new URL(link.href);
  const address = target.origin + target.pathname;
  const page = pages.get(address) ?? download(address);
  if (link.matches("[data-peek]")) await followRules(await page);
  const start = (await page).getElementById(decodeURIComponent(target.hash.slice(1)));
  pages.set(address, page);
  if (!start) throw new TypeError("Nothing to show");
  const word = link.matches(".source") ? (link.textContent?.trim() ?? "") : "";
  // The badge's own meaning is all that this section would add.
  const parts = word && start.id === "sources" ? [] : passage(start);
  const copies = parts.map((it) => adopted(it, target));
  show(copies, word, target);
}

/** @param {Element[]} parts @param {string} word That of a badge. @param {URL} more */
function show(parts, word, more) {
  const panel = document.getElementById("peek");
  if (!panel) throw new TypeError("Nowhere to show it");
  for (const meaning of panel.querySelectorAll("[data-source]")) {
    meaning.toggleAttribute("hidden", meaning.getAttribute("data-source") !== word);
  }
  panel.querySelector(".peek__text")?.replaceChildren(...parts);
  panel.querySelector(".peek__more")?.setAttribute("href", more.href);
  showPanel(panel);
}

/** The usual value, behind one that differs. @param {Event} tap */
function peekAtUsual({ target }) {
  if (!(target instanceof HTMLElement) || !target.dataset.usual) return;
  const text = Object.assign(document.createElement("p"), { textContent: target.dataset.usual });
  show([text], "", new URL("table/regles/", root));
}

export function enablePeeking() {
  document.addEventListener("click", peekAtUsual);
  // While capturing, so that it comes before Material's own navigation.
  document.addEventListener(
    "click",
    (tap) => {
      const link = tap.target instanceof Element && tap.target.closest(PEEKS);
      if (!(link instanceof HTMLAnchorElement) || tap.ctrlKey || tap.metaKey) return;
      tap.preventDefault();
      tap.stopPropagation();
      peek(link).catch(() => location.assign(link.href));
    },
    true,
  );
}
