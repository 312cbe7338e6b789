// Served while editing: it removes the worker that a built site may have left at this address.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  await worker.registration.unregister();
  for (const tab of await worker.clients.matchAll({ type: "window" })) tab.navigate(tab.url);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(retire()));
