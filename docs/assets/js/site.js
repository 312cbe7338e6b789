// What this copy of the site is, and where it lives.

/** The site's root. This bundle is served from `assets/js/`. */
export const root = new URL("../../", import.meta.url);

/** A storage key of our own: other sites on the same origin share the storage. */
export const storageKey = (/** @type {string} */ name) => `odyssey:${root.pathname}:${name}`;

/** What the current page says about the engine that was built with it. */
export const engineManifest = () =>
  document.querySelector("meta[name=odyssey-engine]")?.getAttribute("content") ?? "";
