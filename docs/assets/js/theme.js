// Small repairs to Material that would otherwise need a copy of its templates.
import { onEveryPage } from "./site.js";

const SEARCH_DELAY_MS = 1500;

export function mendTheme() {
  const search = document.querySelector(".md-search");
  search?.setAttribute("aria-label", search.querySelector("input")?.placeholder ?? "");
  // The box listens to keys alone, and pasted or dictated text presses none.
  search?.addEventListener("input", ({ target }) => target?.dispatchEvent(new Event("keyup")));
  // Material redraws the navigation on every page, and labels a section's list with a bare icon.
  onEveryPage(() => {
    for (const list of document.querySelectorAll(".md-nav__container + .md-nav")) {
      const section = list.previousElementSibling?.textContent?.trim();
      list.removeAttribute("aria-labelledby");
      list.setAttribute("aria-label", `${section} (menu)`);
    }
  });
}

/** Material fetches and builds its search index at once, while Python needs the processor. */
export function postponeSearchIndex() {
  const wanted = new Promise((proceed) => {
    setTimeout(proceed, SEARCH_DELAY_MS);
    document.addEventListener("focusin", proceed, { once: true });
  });
  window.XMLHttpRequest = class extends XMLHttpRequest {
    #isIndex = false;

    /** @param {string} method @param {string | URL} url */
    open(method, url) {
      this.#isIndex = String(url).endsWith("search_index.json");
      super.open(method, url);
    }

    /** @param {XMLHttpRequestBodyInit} [body] */
    send(body) {
      if (this.#isIndex) wanted.then(() => super.send(body));
      else super.send(body);
    }
  };
}
