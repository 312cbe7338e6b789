// Small repairs to Material that would otherwise need a copy of its templates.

export function mendTheme() {
  const search = document.querySelector(".md-search");
  search?.setAttribute("aria-label", search.querySelector("input")?.placeholder ?? "");
}
