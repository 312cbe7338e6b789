// The service worker. It serves one whole release, and lets the next one wait to be accepted.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";
import { enableHandover } from "./handover.js";

/** @typedef {{url: string, revision: string | null, integrity: string}} Entry */
const worker =
  /** @type {ServiceWorkerGlobalScope & Record<"PAGES" | "ENGINE" | "ON_DEMAND", Entry[]>} */ (
    /** @type {unknown} */ (self)
  );
const cacheName = `odyssey:${new URL(worker.registration.scope).pathname}:site`;

/** A damaged entry counts as missing, so Workbox downloads it again. */
const dropDamaged = {
  /** @param {import("workbox-core").CachedResponseWillBeUsedCallbackParam} entry */
  async cachedResponseWillBeUsed({ request, cachedResponse }) {
    if (!cachedResponse) return undefined;
    const bytes = await cachedResponse
      .clone()
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    const found = `sha256-${btoa(String.fromCharCode(...hash))}`;
    return found === precache.getIntegrityForCacheKey(request.url) ? cachedResponse : undefined;
  },
};

/** @param {Entry[]} files */
function controller(files) {
  const made = new PrecacheController({ cacheName, plugins: [dropDamaged] });
  made.addToCacheList(files);
  return made;
}

/** @type {PrecacheController} */
const precache = controller([...worker.PAGES, ...worker.ENGINE, ...worker.ON_DEMAND]);

/** A reader gets the pages alone. Whoever has had the engine gets that of each release. */
async function install(/** @type {ExtendableEvent} */ event) {
  const held = await (await caches.open(cacheName)).keys();
  const holds = (/** @type {string} */ path) => held.some(({ url }) => url.includes(path));
  const engine = holds("/assets/runtime/") ? worker.ENGINE : [];
  const live = holds("/assets/js/live/") ? worker.ON_DEMAND : [];
  await controller([...worker.PAGES, ...engine, ...live]).install(event);
}

/** Workbox stores a listed file that it has had to download. */
async function storeEngine(/** @type {ExtendableMessageEvent} */ event) {
  const store = async (/** @type {Entry} */ { url, integrity }) => {
    const params = { integrity };
    await precache.strategy.handleAll({ event, request: url, params })[1];
  };
  await Promise.allSettled(worker.ENGINE.map(store));
  event.ports[0]?.postMessage("done");
}

worker.addEventListener("install", (event) => event.waitUntil(install(event)));
worker.addEventListener("activate", precache.activate);
worker.addEventListener("message", (event) => {
  if (event.data === "store-engine") event.waitUntil(storeEngine(event));
});
enableHandover(worker);

registerRoute(
  new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/], cleanURLs: false }),
);

registerRoute(
  ({ request }) => request.mode === "navigate",
  async ({ request, url }) => {
    // A page's relative links need its trailing slash.
    if (precache.getCacheKeyForURL(`${url.origin}${url.pathname}/index.html`)) {
      return Response.redirect(`${url.origin}${url.pathname}/${url.search}`);
    }
    return fetch(request).catch(async () => {
      const page = await precache.matchPrecache("404.html");
      return new Response(page?.body, { status: 404, headers: page?.headers });
    });
  },
);

// A page asks for this script to learn whether the site has moved. Having no signal is no error.
registerRoute(
  ({ url }) => url.href === worker.location.href,
  ({ request }) => fetch(request).catch(() => new Response(null, { status: 204 })),
);

// A lost entry that the server has since replaced: its newer page is better than none.
setCatchHandler(({ request }) => fetch(request));
