// The worker: start Python, then pass each request to `calculators.bridge.handle`.
import { Downloads, Withdrawn } from "./downloads.js";
import { startPython } from "./python.js";
import { Snapshots } from "./snapshots.js";

/** @type {(request: string) => string} */
let handle;

const report = (/** @type {import("./messages.js").Report} */ message) => postMessage(message);

const fail = (/** @type {unknown} */ error) =>
  report({ failure: String(error), withdrawn: error instanceof Withdrawn });

addEventListener("message", async (/** @type {MessageEvent} */ { data }) => {
  try {
    if (typeof data === "string") return report({ answer: handle(data) });
    const downloads = new Downloads(data, (progress) => report({ progress }));
    const python = await startPython(downloads, new Snapshots(data));
    handle = python.handle;
    report({ ready: python.restored ? "restored" : "started" });
  } catch (error) {
    fail(error);
  }
});
