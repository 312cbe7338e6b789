// The service worker. It serves one whole release, and lets the next one wait to be accepted.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";
import { integrityOf } from "./integrity.js";

const worker = /** @type {ServiceWorkerGlobalScope & {FILES: PrecacheEntry[]}} */ (
  /** @type {unknown} */ (self)
);
/** @typedef {import("workbox-precaching").PrecacheEntry} PrecacheEntry */

/** A damaged entry counts as missing, so Workbox downloads it again. */
const dropDamaged = {
  /** @param {import("workbox-core").CachedResponseWillBeUsedCallbackParam} entry */
  async cachedResponseWillBeUsed({ request, cachedResponse }) {
    const bytes = await cachedResponse
      ?.clone()
      .arrayBuffer()
      .catch(() => undefined);
    const expected = precache.getIntegrityForCacheKey(request.url);
    return bytes && (await integrityOf(bytes)) === expected ? cachedResponse : undefined;
  },
};

const precache = new PrecacheController({
  cacheName: `odyssey:${new URL(worker.registration.scope).pathname}:site`,
  plugins: [dropDamaged],
});
precache.precache(worker.FILES);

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

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", ({ data }) => data === "take-over" && worker.skipWaiting());
