// The worker: start Python, then pass each request to `calculators.bridge.handle`.
import { Downloads, Withdrawn } from "./downloads.js";
import { restorePython, startPython } from "./python.js";
import { Snapshots } from "./snapshots.js";

/** @type {(request: string) => string} */
let handle;

const report = (/** @type {import("./messages.js").Report} */ message) => postMessage(message);

const onProgress = (/** @type {number} */ progress) => report({ progress });

/** @param {import("./messages.js").Boot} boot */
async function start(boot) {
  const snapshots = new Snapshots(boot);
  const stored = await snapshots.find();
  // A damaged file or snapshot leads to a full start, which has each file checked.
  const hurried = new Downloads(boot, onProgress, boot.isStored ? "?unchecked" : "");
  const restored = stored && (await restorePython(hurried, stored).catch(() => {}));
  const pyodide = restored ?? (await startPython(new Downloads(boot, onProgress), snapshots));
  handle = pyodide.pyimport("calculators.bridge").handle;
  report({ ready: restored ? "restored" : "started" });
}

addEventListener("message", async (/** @type {MessageEvent} */ { data }) => {
  try {
    if (typeof data === "string") report({ answer: handle(data) });
    else await start(data);
  } catch (error) {
    report({ failure: String(error), withdrawn: error instanceof Withdrawn });
  }
});
