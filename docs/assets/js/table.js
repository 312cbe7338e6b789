// The pages that hold a game. Python gets the save and the page's state with each request.
import { BackStack } from "./back.js";
import {
  campaigns,
  currentCampaign,
  isNameKey,
  measureRoom,
  nameOf,
  saveKey,
  settleOnCampaign,
} from "./campaigns.js";
import { bytesOf, canShareFiles, copy, keepScreenOn, pasted, saveFile, textOf } from "./device.js";
import { EFFECTS, stateKey } from "./effects.js";
import { engine } from "./engine.js";
import { readForm } from "./fields.js";
import { followKeys } from "./keys.js";
import { keepScreen, lastScreen } from "./last-screen.js";
import { LiveForm } from "./live-form.js";
import { announce, liveLine, liveNews } from "./live-store.js";
import { recall, remember } from "./memory.js";
import { pictureNews } from "./picture-store.js";
import { storeChosenPicture } from "./pictures.js";
import { lightenSaves } from "./room.js";
import {
  forgetUnstored,
  isSaveStored,
  readSave,
  setSaveAside,
  straySave,
  takeStraySave,
  writeSave,
} from "./save.js";
import { loadBundle, root } from "./site.js";
import { isFull, read } from "./storage.js";

const PLAYERS_WINDOW = "odyssey-table";

const linkFragment = () => (location.hash.includes("=") ? location.hash.slice(1) : "");

export class TableElement extends LiveForm {
  /** @type {string | null} The save that the screen shows. */
  #drawnSave = null;
  /** The live table that it shows, or is about to. */
  #drawnLine = "";
  /** Python's own, which the page only keeps. */
  #state = "";
  /** Whether the controls on screen are those of that state. */
  #showsState = false;
  /** @type {string | null} A text for « Recevoir », until Python has it. */
  #payload = null;
  /** @type {string | null} Likewise, a file for the screen in view. */
  #file = null;
  #depth = 0;
  /** @type {BackStack | undefined} */
  #backStack;
  /** @type {string | null} */
  #view = null;
  /** What the open panel is about: closing it returns there. */
  #subject = "";

  get #page() {
    return this.dataset.page ?? "";
  }

  connectedCallback() {
    settleOnCampaign(this.#page === "display");
    super.connectedCallback();
    const { signal } = this;
    const catchUp = () => {
      const isBehind = JSON.stringify(liveLine()) !== this.#drawnLine;
      if (isBehind || readSave() !== this.#drawnSave) this.refresh();
    };
    this.#drawnLine = JSON.stringify(liveLine());
    liveNews.addEventListener("change", catchUp, { signal });
    // A tab names its campaign as soon as there is another.
    addEventListener(
      "storage",
      ({ key, oldValue }) => oldValue === null && isNameKey(key) && this.refresh(),
      { signal },
    );
    document.addEventListener("visibilitychange", catchUp, { signal });
    addEventListener("hashchange", () => linkFragment() && this.refresh(), { signal });
    this.addEventListener("click", (event) => this.#tapped(event), { signal });
    this.addEventListener("drawn", () => this.#drawn(), { signal });
    this.addEventListener(
      "scanned",
      (event) => this.#preview(/** @type {CustomEvent} */ (event).detail),
      { signal },
    );
    pictureNews.addEventListener(
      "trouble",
      (event) => this.press(`picture-refused:${/** @type {CustomEvent} */ (event).detail}`),
      { signal },
    );
    this.#backStack = new BackStack((depth) => this.press(`back:${depth}`), signal);
    followKeys(this, signal);
    if (["fight", "display"].includes(this.#page)) keepScreenOn(signal);
    this.toggleAttribute("data-sharing", canShareFiles());
    this.toggleAttribute("data-link-sharing", "share" in navigator);
    this.#recall();
    if (engine.state !== "ready" && this.#showLastScreen()) return;
    // The page was built with nothing saved.
    this.toggleAttribute("data-undrawn", Boolean(readSave() || linkFragment()));
    this.refresh();
  }

  #recall() {
    this.#state = recall(stateKey(this.#page)) ?? "";
    this.#showsState = false;
  }

  /** On the campaign that is now open. @param {string} [payload] To preview there. */
  startAgain(payload) {
    this.#payload = payload || null;
    this.#recall();
    this.#drawnSave = readSave();
    this.refresh();
  }

  /** Taps on it wait for the engine, then count. @returns {boolean} Whether there was one. */
  #showLastScreen() {
    const save = readSave();
    const last = save && !linkFragment() && !liveLine().state && lastScreen(this.#page, save);
    // A new tab has no state of its own yet, and takes up the last one.
    if (!last || (this.#state || last.state) !== last.state) return false;
    this.#state = last.state;
    this.#showsState = true;
    this.#depth = last.depth;
    this.#drawnSave = save;
    this.showAgain(last.html);
    this.#drawn();
    return true;
  }

  /** @param {EventTarget | null} control */
  async edited(control) {
    if (control instanceof HTMLElement && control.matches("[data-payload]")) {
      this.#payload = await textOf(/** @type {HTMLInputElement} */ (control));
    }
    if (control instanceof HTMLInputElement && "file" in control.dataset) {
      this.#file = await bytesOf(control);
    }
    if (control instanceof HTMLInputElement && control.dataset.pictureFor) {
      const subject = control.dataset.pictureFor;
      const picture = await storeChosenPicture(control);
      if (picture) this.press(`picture:${subject},${picture}`);
      return;
    }
    this.refresh();
  }

  /** @type {LiveForm["exchange"]} */
  async exchange(buttons, isCurrent) {
    const [save, fragment, line] = [readSave(), linkFragment(), liveLine()];
    this.#drawnLine = JSON.stringify(line);
    const request = {
      page: this.#page,
      state: this.#state,
      frame: this.regions.frame,
      ...(this.#showsState ? { drawn: this.drawn, query: readForm(this.form) } : {}),
      placement: this.placement,
      buttons,
      is_stored: isSaveStored(),
      is_full: !isSaveStored() && isFull(),
      ...(this.querySelector("[data-storage]") ? measureRoom() : {}),
      has_changed: save !== this.#drawnSave,
      campaigns: campaigns(),
      has_stray: straySave() !== null,
      fragment,
      payload: this.#payload,
      file: this.#file,
      site: root.href,
      line,
    };
    const reply = await engine.call(request, save);
    // Nothing is kept of a reply to a form or a save that has changed since: ask again.
    if (!isCurrent() || readSave() !== save || liveLine().state !== line.state) return undefined;
    const wasStored = isSaveStored();
    if (reply.save) {
      writeSave(reply.save);
      if (wasStored && !isSaveStored() && (await this.#madeRoom(save))) return undefined;
    }
    this.#drawnSave = reply.save ?? save;
    if (fragment) history.replaceState(history.state, "", location.pathname);
    if (wasStored !== isSaveStored()) this.refresh();
    this.#take(reply);
    return reply.drawing;
  }

  /** @param {{state: string, depth: number, is_lasting: boolean, effects: [string, object][]}} reply */
  #take({ state, depth, is_lasting, effects }) {
    this.#state = state;
    this.#showsState = true;
    this.#payload = this.#file = null;
    this.#depth = depth;
    remember(stateKey(this.#page), state);
    if (this.#drawnSave && is_lasting) {
      keepScreen(this.#page, this.#drawnSave, () => ({ state, depth, html: this.regions.html }));
    } else keepScreen(this.#page, null);
    for (const [kind, effect] of effects) EFFECTS[kind](this, effect);
    // Python has drawn the table as it stored it.
    this.#drawnLine = JSON.stringify({ ...JSON.parse(this.#drawnLine), state: liveLine().state });
    announce();
  }

  /**
   * If a save has just found no room, make some, so that its tap can be played again.
   * @param {string | null} before The save that the tap was made on.
   */
  async #madeRoom(before) {
    if (!isFull() || !(await lightenSaves())) return false;
    forgetUnstored();
    if (this.#drawnSave === before) this.#drawnSave = readSave();
    return true;
  }

  /** By a link, which keeps the engine running. @param {string} address */
  async goTo(address) {
    const href = new URL(address, root);
    if (href.pathname === location.pathname) return;
    await this.#backStack?.show(this.#depth);
    setTimeout(() => {
      const link = Object.assign(document.createElement("a"), { href: href.href });
      this.appendChild(link).click();
    });
  }

  /** As it is stored, which works even if it is unreadable. @param {string} id */
  async #exportOther(id) {
    if (!(await saveFile(read(saveKey(id)) ?? "", nameOf(id)))) this.press("not-exported");
  }

  /** @param {boolean} startsAfresh */
  async #rescue(startsAfresh) {
    const isSafe = await saveFile(readSave() ?? "", nameOf(currentCampaign()));
    this.querySelector("[data-rescue-failure]")?.toggleAttribute("hidden", isSafe);
    if (!isSafe || !startsAfresh) return;
    setSaveAside();
    this.refresh();
  }

  /** @param {string} text */
  #preview(text) {
    this.#payload = text;
    this.refresh();
  }

  /** @param {Event} event */
  #tapped(event) {
    const { target } = event;
    if (!(target instanceof HTMLElement)) return;
    if (target instanceof HTMLAnchorElement) this.#followOwnLink(target, event);
    const { dataset } = target;
    if (dataset.copy) copy(target);
    if (dataset.rescue) this.#rescue(dataset.rescue === "set-aside");
    if (dataset.downloadCampaign !== undefined) this.#exportOther(dataset.downloadCampaign);
    if (dataset.openCampaign !== undefined)
      EFFECTS.OpenCampaign(this, { id: dataset.openCampaign });
    if ("paste" in dataset) pasted().then((text) => this.#preview(text));
    if (dataset.share) navigator.share({ url: dataset.share }).catch(() => "Dismissed.");
    if (dataset.window) open(dataset.window, PLAYERS_WINDOW, "popup,width=1280,height=720");
    if ("print" in dataset) print();
    if ("stray" in dataset) this.#preview(takeStraySave());
    // The players are looking at that window: it must never turn to the GM's page.
    if ("leave" in dataset && window.name === PLAYERS_WINDOW) {
      event.preventDefault();
      event.stopPropagation();
      window.close();
    }
  }

  /**
   * Material would drop one to this page whose fragment it has just followed.
   * @param {HTMLAnchorElement} link @param {Event} tap
   */
  #followOwnLink({ origin, pathname, hash }, tap) {
    if (origin + pathname !== location.origin + location.pathname || !hash.includes("=")) return;
    tap.preventDefault();
    tap.stopPropagation();
    history.replaceState(history.state, "", hash);
    this.refresh();
  }

  /** Bring what is new into view, and keep the keyboard's place when its button has gone. */
  #drawn() {
    this.removeAttribute("data-undrawn");
    const inHistory = this.buttons.length ? undefined : this.#backStack?.show(this.#depth);
    if (this.querySelector("[data-storage=unmeasured]")) this.refresh();
    if (this.querySelector("odyssey-qr")) loadBundle("qr");
    if (this.querySelector("odyssey-scanner")) loadBundle("scanner");
    const shown = this.querySelector("[data-view]");
    const view = shown?.getAttribute("data-view") ?? "";
    // A link that opens a panel has a fragment, so Material leaves the page where the last one was.
    if (this.#view === null && this.#depth) scrollTo(0, 0);
    if (view !== (this.#view ?? view)) {
      // Once a subject is deleted, a notice may ask about what it has left behind.
      const origin =
        this.querySelector(`[data-subject="${CSS.escape(this.#subject)}"]`) ??
        this.querySelector("[data-left-behind]");
      const land = () => (origin ? origin.scrollIntoView({ block: "center" }) : scrollTo(0, 0));
      land();
      // Dropping an entry of the history makes the browser scroll to where that one was left.
      if (origin) inHistory?.then(() => requestAnimationFrame(land));
    }
    this.#view = view;
    this.#subject = shown?.getAttribute("data-about") ?? "";
    const mistake = this.querySelector("[aria-invalid]");
    if (mistake && mistake !== document.activeElement && !mistake.closest(".dock")) {
      mistake.scrollIntoView({ block: "center" });
    }
    if (document.activeElement !== document.body) return;
    const landing = this.querySelector("[tabindex='-1']");
    if (landing instanceof HTMLElement) landing.focus({ preventScroll: true });
  }
}
