// Store the site for offline use, and offer each new release. The page shows the state by CSS.
import { engine } from "./engine.js";
import { announce } from "./material.js";
import { isSavingData, isStored, release, root, serviceWorker, storageKey } from "./site.js";
import { put, read } from "./storage.js";

const UPDATE_CHECK_MS = 3_600_000;
const AFTER_START_UP_MS = 1500;
const READING_MS = 5000;
const DECLINED_KEY = storageKey("hors-ligne-refuse");
const page = document.documentElement.dataset;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** Someone who only reads gets the pages alone. */
let wantsEngine = false;
let isStoringEngine = false;

/** @param {"absent" | "pages" | "preparing" | "ready" | "failed" | "unsupported"} state */
function show(state) {
  if (state === "ready" && page.offline === "preparing") {
    announce(document.querySelector(".offline__ready")?.textContent ?? "");
  }
  page.offline = state;
  const isOffered = state === "pages" && read(DECLINED_KEY) === null;
  // Once taken up, the offer stays in view until it is done.
  const isFollowed = "offer" in page && (state === "preparing" || state === "failed");
  document.documentElement.toggleAttribute("data-offer", isOffered || isFollowed);
}

async function holdsEngine() {
  const cacheName = storageKey("site");
  const files = Object.values(release.files).map(({ url }) => new URL(url, root));
  const held = Promise.all(files.map((file) => caches.match(file, { cacheName })));
  return (await held.catch(() => [undefined])).every(Boolean);
}

/** A release that waits gets its own too, since it may be accepted with no signal. */
async function storeEngine(/** @type {ServiceWorkerRegistration} */ { active, waiting }) {
  isStoringEngine = true;
  show("preparing");
  const { port1, port2 } = new MessageChannel();
  active?.postMessage("store-engine", [port2]);
  await new Promise((done) => Object.assign(port1, { onmessage: done }));
  waiting?.postMessage("store-engine");
  wantsEngine = await holdsEngine();
  isStoringEngine = false;
  show(wantsEngine ? "ready" : "failed");
}

async function look() {
  if (!registration) return;
  const { active, installing, waiting } = registration;
  (installing ?? waiting)?.addEventListener("statechange", look);
  if (active && waiting) page.update ??= "offered";
  if (!active) {
    if (wantsEngine) show(installing || waiting ? "preparing" : "failed");
  } else if (await holdsEngine()) show("ready");
  else if (wantsEngine && !isStoringEngine) storeEngine(registration);
  else if (!isStoringEngine && page.offline !== "failed") show("pages");
}

/** @param {ServiceWorkerRegistration} found */
function follow(found) {
  registration = found;
  found.addEventListener("updatefound", look);
  return look();
}

const storePages = () =>
  registration?.active
    ? look()
    : navigator.serviceWorker.register(serviceWorker, { updateViaCache: "none" }).then(follow);

async function prepare() {
  if (page.offline === "preparing" || page.offline === "ready") return;
  wantsEngine = true;
  show("preparing");
  await storePages().catch(() => show("failed"));
}

/** Not while the engine downloads: it comes first. */
function serveReader() {
  if (page.offline !== "absent" || engine.state === "loading" || isSavingData()) return;
  storePages().catch(() => "No signal: the next visit will do.");
}

function decline() {
  put(DECLINED_KEY, "");
  delete page.offer;
}

function acceptUpdate() {
  page.update = "accepted";
  if (!registration?.waiting) return location.reload();
  registration.active?.postMessage("stay-until-lull");
  registration.waiting.postMessage("take-over");
}

/** For a save from a newer release, which this tab may not have heard of yet. */
async function seekUpdate() {
  page.update = "accepted";
  await registration?.update().catch(() => "No signal: a reload will do no harm.");
  const next = registration?.installing;
  if (next) await new Promise((done) => next.addEventListener("statechange", done));
  acceptUpdate();
}

/** A worker's script is refused after a redirect, so a site that has moved never updates here. */
async function lookForMove() {
  const answer = await fetch(serviceWorker, { redirect: "manual", cache: "no-store" });
  if (answer.type === "opaqueredirect") page.update = "moved";
}

/** A tab may stay open for weeks, and instant navigation never asks the server. */
function watchForUpdates() {
  let lastCheck = Date.now();
  const check = () => {
    lastCheck = Date.now();
    registration
      ?.update()
      .catch(() => (navigator.onLine ? lookForMove() : undefined))
      .catch(() => "No signal: the next check will do.");
  };
  addEventListener("online", () => (page.offline === "failed" ? prepare() : check()));
  document.addEventListener("visibilitychange", () => {
    if (Date.now() - lastCheck > UPDATE_CHECK_MS) check();
  });
  setTimeout(check, AFTER_START_UP_MS);
}

export async function enableOfflineUse() {
  const workers = navigator.serviceWorker;
  document.addEventListener("click", ({ target }) => {
    const action = target instanceof HTMLElement && target.dataset.offlineAction;
    if (action === "prepare") prepare().then(() => navigator.storage?.persist?.());
    if (action === "update") acceptUpdate();
    if (action === "seek-update") seekUpdate();
    if (action === "later") delete page.update;
    if (action === "decline") decline();
  });
  if (!workers || !release.offline) return show("unsupported");

  // Stored pages may name an engine that the server has replaced.
  engine.renewPage = seekUpdate;
  let wasControlled = isStored();
  workers.addEventListener("controllerchange", () => {
    if (page.update === "accepted") location.reload();
    else if (wasControlled) {
      // Accepted in another tab, or put off since. This one plays on with the engine that it has.
      engine.withdrawn = true;
      page.update = "offered";
    }
    wasControlled = true;
  });

  // A neighbouring site's worker may cover this one's address.
  const found = await workers.getRegistration(root).catch(() => undefined);
  if (found?.scope === root.href) await follow(found);
  else show("absent");
  watchForUpdates();
  setTimeout(serveReader, READING_MS);
  // Only once the engine runs, so that its files are downloaded once and come first.
  const prepareAfterEngine = () => engine.state === "ready" && prepare();
  engine.addEventListener("change", prepareAfterEngine);
  prepareAfterEngine();
}
