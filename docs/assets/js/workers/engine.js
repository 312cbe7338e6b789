// The worker: start Python, then pass each request to `calculators.bridge.handle`.
import { Downloads, realFetch, Withdrawn } from "./downloads.js";
import { restorePython, startPython } from "./python.js";
import { Snapshots } from "./snapshots.js";

const POKEDEX_PATIENCE_MS = 10_000;

/** @type {(request: string) => Promise<string>} */
let answer;

const report = (/** @type {import("./messages.js").Report} */ message) => postMessage(message);

const onProgress = (/** @type {number} */ progress) => report({ progress });

/** Nothing, if it cannot be had soon: the rest works without it. */
async function pokedex(/** @type {import("./messages.js").Boot} */ boot) {
  try {
    const signal = AbortSignal.timeout(POKEDEX_PATIENCE_MS);
    const response = await realFetch(new URL(boot.files.pokedex.url, boot.root), { signal });
    return response.ok ? await response.text() : "";
  } catch {
    return "";
  }
}

/** @param {import("./messages.js").Boot} boot */
async function start(boot) {
  const snapshots = new Snapshots(boot);
  const stored = await snapshots.find();
  // A damaged file or snapshot leads to a full start, which has each file checked.
  const hurried = new Downloads(boot, onProgress, boot.isStored ? "?unchecked" : "");
  const restored = stored && (await restorePython(hurried, stored).catch(() => {}));
  const pyodide = restored ?? (await startPython(new Downloads(boot, onProgress), snapshots));
  const { handle, handle_with_pokedex } = pyodide.pyimport("calculators.bridge");
  answer = async (request) => handle(request) ?? handle_with_pokedex(request, await pokedex(boot));
  report({ ready: restored ? "restored" : "started" });
}

/** @param {string | import("./messages.js").Boot} message */
async function receive(message) {
  try {
    if (typeof message === "string") report({ answer: await answer(message) });
    else await start(message);
  } catch (error) {
    report({ failure: String(error), withdrawn: error instanceof Withdrawn });
  }
}

// One at a time, since the page matches answers to requests by their order.
let queue = Promise.resolve();
addEventListener("message", (/** @type {MessageEvent} */ { data }) => {
  queue = queue.then(() => receive(data));
});
