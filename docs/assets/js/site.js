// What this copy of the site is, and where it lives.

/** The site's root. This bundle is served from `assets/js/`. */
export const root = new URL(
  "../../",
  /** @type {HTMLScriptElement} */ (document.currentScript).src,
);

/** A storage key of our own: other sites on the same origin share the storage. */
export const storageKey = (/** @type {string} */ name) => `odyssey:${root.pathname}:${name}`;

const describedRelease = () =>
  document.querySelector("meta[name=odyssey-release]")?.getAttribute("content") ?? "{}";

const firstDescription = describedRelease();

/**
 * What was built along with the page that this script came with.
 * @type {{worker: string, qr: string, scanner: string, live: string, names: string, served?: object,
 *   files: Record<string, {url: string}>, build: string, look: string, offline: boolean, isStock: boolean}}
 */
export const release = JSON.parse(firstDescription);

/** Whether instant navigation has brought a page that needs other scripts or rules. */
export const isAnotherRelease = () => describedRelease() !== firstDescription;

export const serviceWorker = new URL("sw.js", root).href;

export const isStored = () => navigator.serviceWorker?.controller?.scriptURL === serviceWorker;

/** Once the site is stored, starting the engine costs no data. */
export const isSavingData = () =>
  /** @type {any} */ (navigator).connection?.saveData && !isStored();

/** Load a bundle that few pages need. `theme/broken.html` tells of a failure. */
export const loadBundle = (/** @type {"qr" | "scanner"} */ name) =>
  import(new URL(release[name], root).href).catch(() => {
    document.documentElement.dataset.broken = "";
  });

/** What the page in view is for, if it is mainly for one tool. */
export const pageTool = () =>
  document.querySelector("meta[name=odyssey-tool]")?.getAttribute("content");
