// The page's side of the one Python worker, which outlives page changes.
import { isAppleWebKit } from "./platform.js";
import { readSave } from "./save.js";
import { isSavingData, pageTool, release, root, storageKey } from "./site.js";

// Of silence, not in total: a slow download may take minutes, and reports progress meanwhile.
const PATIENCE_MS = 30_000;

/** @typedef {{resolve: (answer: any) => void, reject: (error: Error) => void}} Call */

/** Sends `change` whenever its state or progress does, and `news` when a simulation has some. */
class Engine extends EventTarget {
  /** @type {"off" | "waiting" | "loading" | "ready" | "failed"} */
  state = "off";
  progress = 0;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Call[]} The worker answers in order. */
  #calls = [];
  #watchdog = 0;
  /** The site was published again, and only a fresh page knows the new files. */
  withdrawn = false;
  renewPage = () => location.reload();
  /** @type {string | null | undefined} The save that the worker holds. */
  #held;

  /** Start if need be, for a calculator that has come near the screen. */
  wake() {
    if (this.state !== "off") return;
    if (isSavingData()) this.#enter("waiting");
    else this.start();
  }

  start() {
    if (this.state === "loading" || this.state === "ready") return;
    if (this.withdrawn) return this.renewPage();
    const { worker, files, build, isStock } = release;
    const snapshotCache = storageKey("snapshot");
    // As its name, since a first message would wait until this page had been drawn.
    const name = JSON.stringify({
      root,
      files,
      isStock,
      build,
      snapshotCache,
      isAppleWebKit,
      wantsScreens: Boolean(readSave()) || pageTool() === "table",
    });
    this.progress = 0;
    this.#held = undefined;
    try {
      this.#worker = new Worker(new URL(worker, root), { type: "module", name });
    } catch {
      return this.#fail();
    }
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = () => this.#fail();
    this.#enter("loading");
  }

  /**
   * Ask Python. The engine must be ready.
   * @param {object} request
   * @param {string | null} [save] It only travels if the worker does not hold it.
   * @returns {Promise<any>}
   */
  call(request, save) {
    return new Promise((resolve, reject) => {
      this.#calls.push({ resolve, reject });
      const isHeld = this.#calls.length === 1 && save === this.#held;
      this.#worker?.postMessage({ request: JSON.stringify(request), ...(isHeld ? {} : { save }) });
      if (save !== undefined) this.#held = save;
      this.#watch();
    });
  }

  /** @param {import("./workers/messages.js").Report} report */
  #receive(report) {
    if ("answer" in report) {
      this.#calls.shift()?.resolve({ ...JSON.parse(report.answer), save: report.save });
      // A request that is still on its way may have brought another.
      if (report.save) this.#held = this.#calls.length ? undefined : report.save;
      this.#watch();
    } else if ("news" in report) {
      this.dispatchEvent(new Event("news"));
    } else if ("progress" in report) {
      // A file that is fetched for a request is no silence.
      if (this.state !== "loading") return this.#watch();
      this.progress = report.progress;
      this.#enter("loading");
    } else if ("ready" in report) {
      performance.mark(`engine-${report.ready}`, { detail: report.refusedModules });
      this.#enter("ready");
    } else {
      console.warn(report.failure);
      this.withdrawn ||= report.withdrawn;
      this.#fail();
    }
  }

  #fail() {
    this.#worker?.terminate();
    for (const call of this.#calls.splice(0)) call.reject(new Error("The engine stopped"));
    this.#enter("failed");
  }

  /** @param {Engine["state"]} state */
  #enter(state) {
    this.state = state;
    this.#watch();
    this.dispatchEvent(new Event("change"));
  }

  #watch() {
    clearTimeout(this.#watchdog);
    if (this.state !== "loading" && !this.#calls.length) return;
    // A hidden tab may be frozen, which is no fault of the worker's.
    const expire = () => (document.hidden ? this.#watch() : this.#fail());
    this.#watchdog = window.setTimeout(expire, PATIENCE_MS);
  }
}

export const engine = new Engine();

/**
 * Start the engine if need be, then ask. It fails if the engine does.
 * @param {object} request @param {string | null} [save]
 */
export async function askEngine(request, save) {
  if (engine.state !== "failed") engine.start();
  while (engine.state === "loading") {
    await new Promise((proceed) => engine.addEventListener("change", proceed, { once: true }));
  }
  if (engine.state !== "ready") throw new Error("The engine stopped");
  return engine.call(request, save);
}
