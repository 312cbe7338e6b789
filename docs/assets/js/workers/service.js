// The service worker. It serves one whole release, and lets the next one wait to be accepted.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";
import { enableHandover } from "./handover.js";

const worker = /** @type {ServiceWorkerGlobalScope & {FILES: PrecacheEntry[]}} */ (
  /** @type {unknown} */ (self)
);
/** @typedef {import("workbox-precaching").PrecacheEntry} PrecacheEntry */

const AFTER_START_UP_MS = 5000;

/** @param {Request} key @param {Response} response */
async function isIntact(key, response) {
  const bytes = await response.arrayBuffer().catch(() => new ArrayBuffer(0));
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return (
    `sha256-${btoa(String.fromCharCode(...hash))}` === precache.getIntegrityForCacheKey(key.url)
  );
}

/** @param {Request} key */
async function checkLater(key) {
  await new Promise((resume) => setTimeout(resume, AFTER_START_UP_MS));
  const cache = await caches.open(precache.strategy.cacheName);
  const stored = await cache.match(key);
  if (stored && !(await isIntact(key, stored))) await cache.delete(key);
}

/** A damaged entry counts as missing, so Workbox downloads it again. */
const dropDamaged = {
  /** @param {import("workbox-core").CachedResponseWillBeUsedCallbackParam} entry */
  async cachedResponseWillBeUsed({ request, cachedResponse, event }) {
    if (!cachedResponse) return undefined;
    // Checking the engine's large files first would hold up every returning visit.
    if (event instanceof FetchEvent && event.request.url.endsWith("?unchecked")) {
      checkLater(request);
      return cachedResponse;
    }
    return (await isIntact(request, cachedResponse.clone())) ? cachedResponse : undefined;
  },
};

const precache = new PrecacheController({
  cacheName: `odyssey:${new URL(worker.registration.scope).pathname}:site`,
  plugins: [dropDamaged],
});
precache.precache(worker.FILES);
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

// A lost entry that the server has since replaced: its newer page is better than none.
setCatchHandler(({ request }) => fetch(request));
