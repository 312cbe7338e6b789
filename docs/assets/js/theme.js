// Small repairs to Material that would otherwise need a copy of its templates.
import { onEveryPage } from "./material.js";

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
