// From one release's service worker to the next. A request that arrives while Chromium is stopping
// the old one restarts it, and the new one then waits 30 s. So the old one leaves during a lull.

const LULL_MS = 1000;

/**
 * Call it before adding a route, since an answered request reaches no later listener.
 * @param {ServiceWorkerGlobalScope} worker
 */
export function enableHandover(worker) {
  let lastRequest = -Infinity;

  async function lull() {
    while (performance.now() - lastRequest < LULL_MS) {
      await new Promise((resume) => setTimeout(resume, 50));
    }
  }

  worker.addEventListener("fetch", () => {
    lastRequest = performance.now();
  });
  worker.addEventListener("message", (event) => {
    if (event.data === "stay-until-lull") event.waitUntil(lull());
    if (event.data === "take-over") worker.skipWaiting();
  });
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
}
