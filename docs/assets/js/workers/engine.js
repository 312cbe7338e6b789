// The worker: start Python, then pass each request to `calculators.bridge.handle`.
import { BackgroundWork } from "./background.js";
import { Downloads, prepareUnpacker, realFetch, Withdrawn } from "./downloads.js";
import { refused, refuseHelperModules } from "./helpers.js";
import { IdleWork } from "./idle.js";
import { loadScreens, loadScripts, restorePython, startPython } from "./python.js";
import { Snapshots } from "./snapshots.js";

const POKEDEX_PATIENCE_MS = 10_000;

/** @type {import("./messages.js").Boot} */
const boot = JSON.parse(self.name);

/** @typedef {import("./messages.js").Question} Question */

/** @type {(question: Question) => Promise<import("./messages.js").Answer>} */
let answer;
/** @type {IdleWork} */
let idleWork;
/** @type {BackgroundWork} */
let background;

const report = (/** @type {import("./messages.js").Report} */ message) => postMessage(message);

const onProgress = (/** @type {number} */ progress) => report({ progress });

/** Nothing, if it cannot be had soon: the rest works without it. */
async function pokedex() {
  try {
    const signal = AbortSignal.timeout(POKEDEX_PATIENCE_MS);
    const response = await realFetch(new URL(boot.files.pokedex.url, boot.root), { signal });
    return response.ok ? await response.text() : "";
  } catch {
    return "";
  }
}

/**
 * Without it the engine stops, rather than answer by other rules than the campaign's.
 * @param {import("pyodide").PyodideAPI} pyodide @param {"screens" | "extension"} part
 */
async function installPart(pyodide, part) {
  const bytes = await new Downloads(boot, onProgress).bytes(part);
  if (part === "screens") return loadScreens(pyodide, bytes);
  const { ARCHIVE, install } = pyodide.pyimport("calculators.extension");
  pyodide.FS.writeFile(ARCHIVE, bytes);
  install();
}

async function start() {
  // On Apple's WebKit, none of Pyodide runs before its helpers are refused.
  if (boot.isAppleWebKit) await prepareUnpacker().then(refuseHelperModules);
  loadScripts(boot).catch(() => "Starting Python meets the same error.");
  const snapshots = new Snapshots(boot);
  const stored = await snapshots.find();
  // A damaged snapshot leads to a full start.
  const restored = stored && (await restorePython(boot, stored).catch(() => {}));
  const pyodide = restored ?? (await startPython(boot, new Downloads(boot, onProgress), snapshots));
  const {
    hold,
    take_new_save,
    handle,
    handle_with_pokedex,
    missing_part,
    exercise,
    is_busy,
    work,
  } = pyodide.pyimport("calculators.bridge");
  const { recall, take_new } = pyodide.pyimport("calculators.house.worked_out");
  const handled = async (/** @type {string} */ request) => {
    const answer = handle(request);
    if (answer !== undefined) return answer;
    const [data, species] = await Promise.all([pokedex(), snapshots.species()]);
    recall(species);
    return handle_with_pokedex(request, data);
  };
  answer = async ({ request, save }) => {
    if (save !== undefined) hold(save ?? undefined);
    let answer = await handled(request);
    while (answer === "") {
      await installPart(pyodide, missing_part());
      answer = await handled(request);
    }
    const species = take_new();
    if (species) snapshots.keepSpecies(species);
    return { answer, save: textOf(take_new_save()) };
  };
  // For the console and the benchmark.
  Object.assign(self, { pyodide });
  idleWork = new IdleWork(exercise);
  background = new BackgroundWork(is_busy, work, () => report({ news: true }));
  idleWork.resume();
  report({ ready: restored ? "restored" : "started", refusedModules: refused.count });
}

/** Pyodide would convert a long text one character at a time. */
function textOf(/** @type {import("pyodide/ffi").PyBuffer | undefined} */ bytes) {
  if (!bytes) return undefined;
  const view = bytes.getBuffer("u8");
  const text = new TextDecoder().decode(view.data);
  view.release();
  bytes.destroy();
  return text;
}

/** @param {Question} question */
async function reply(question) {
  idleWork.pause();
  report(await answer(question));
  if (!background.resume()) idleWork.resume();
}

const fail = (/** @type {unknown} */ error) =>
  report({ failure: String(error), withdrawn: error instanceof Withdrawn });

// One at a time, since the page matches answers to requests by their order.
let queue = start().catch(fail);
addEventListener("message", (/** @type {MessageEvent<Question>} */ { data }) => {
  queue = queue.then(() => reply(data)).catch(fail);
});
