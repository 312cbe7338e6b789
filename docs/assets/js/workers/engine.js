// The worker: start Python, then pass each request to `calculators.bridge.handle`.
import { Downloads, Withdrawn } from "./downloads.js";
import { startPython } from "./python.js";

/** @type {(request: string) => string} */
let handle;

const report = (/** @type {import("./messages.js").Report} */ message) => postMessage(message);

const fail = (/** @type {unknown} */ error) =>
  report({ failure: String(error), withdrawn: error instanceof Withdrawn });

addEventListener("message", async (/** @type {MessageEvent} */ { data }) => {
  try {
    if (typeof data === "string") return report({ answer: handle(data) });
    handle = await startPython(new Downloads(data, (progress) => report({ progress })));
    report({ ready: true });
  } catch (error) {
    fail(error);
  }
});
