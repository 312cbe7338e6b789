// The team and fight pages. Python gets the save with each request, and may return a new one.
import { closePanelsOnBack } from "./back.js";
import { campaigns, follow, noteName } from "./campaigns.js";
import { canShareFiles, copy, keepScreenOn, pasted, saveFile, textOf } from "./device.js";
import { engine } from "./engine.js";
import { readForm } from "./fields.js";
import { followKeys } from "./keys.js";
import { keepScreen, lastScreen } from "./last-screen.js";
import { LiveForm } from "./live-form.js";
import { forget, recall, remember } from "./memory.js";
import {
  isSaveStored,
  notePageToResume,
  readSave,
  setSaveAside,
  straySave,
  takeStraySave,
  writeSave,
} from "./save.js";
import { loadBundle, root } from "./site.js";
import { noteArrival } from "./spent.js";

export class TableElement extends LiveForm {
  /** @type {string | null} The save that the screen shows. */
  #drawnSave = null;
  /** @type {string | null} The form as it was left, until Python has drawn it. */
  #undrawn = null;
  #payload = "";
  /** @type {string | null} */
  #view = null;
  /** What the open panel is about: closing it returns there. */
  #subject = "";

  get #page() {
    return this.dataset.page ?? "";
  }

  connectedCallback() {
    super.connectedCallback();
    const { signal } = this;
    const catchUp = () => readSave() !== this.#drawnSave && this.refresh();
    addEventListener("storage", catchUp, { signal });
    document.addEventListener("visibilitychange", catchUp, { signal });
    addEventListener("hashchange", () => this.refresh(), { signal });
    this.addEventListener("click", (event) => this.#tapped(event), { signal });
    this.addEventListener("drawn", () => this.#drawn(), { signal });
    this.addEventListener(
      "scanned",
      (event) => this.#preview(/** @type {CustomEvent} */ (event).detail),
      { signal },
    );
    closePanelsOnBack(this);
    followKeys(this, signal);
    if (["fight", "display"].includes(this.#page)) keepScreenOn(signal);
    this.#undrawn = recall(this.#page) ?? "";
    this.#payload = recall(`${this.#page}:import`) ?? "";
    this.toggleAttribute("data-sharing", canShareFiles());
    this.toggleAttribute("data-link-sharing", "share" in navigator);
    if (engine.state !== "ready" && this.#showLastScreen()) return;
    // The page was built with nothing saved.
    this.toggleAttribute("data-undrawn", Boolean(readSave() || location.hash.includes("=")));
    this.refresh();
  }

  /** Taps on it wait for the engine, then count. @returns {boolean} Whether there was one. */
  #showLastScreen() {
    const save = readSave();
    const last =
      save && !location.hash.includes("=") && !this.#payload && lastScreen(this.#page, save);
    // A new tab has no form of its own yet, and takes up the last one.
    if (!last || (recall(this.#page) ?? last.query) !== last.query) return false;
    this.#undrawn = null;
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
    this.refresh();
  }

  /** @type {LiveForm["exchange"]} */
  async exchange(buttons, isCurrent) {
    const save = readSave();
    const fragment = location.hash.includes("=") ? location.hash.slice(1) : "";
    const request = {
      page: this.#page,
      query: this.#undrawn ?? readForm(this.form),
      placement: this.placement,
      drawn: this.#undrawn === null ? this.drawn : null,
      buttons,
      is_stored: isSaveStored(),
      has_changed: save !== this.#drawnSave,
      campaigns: campaigns(),
      has_stray: straySave() !== null,
      fragment,
      payload: this.#payload,
      site: root.href,
    };
    const reply = await engine.call(request, save);
    // Nothing is kept of a reply to a form or a save that has changed since: ask again.
    if (!isCurrent() || readSave() !== save) return undefined;
    const wasStored = isSaveStored();
    if (reply.save) {
      writeSave(reply.save);
      notePageToResume(reply.resume);
      noteName(reply.name);
    }
    if (reply.download) this.#export(reply, !buttons.includes("export:download"));
    if (reply.has_arrived) noteArrival();
    if (fragment) history.replaceState(history.state, "", location.pathname);
    if (wasStored !== isSaveStored()) this.refresh();
    this.#drawnSave = reply.save ?? save;
    this.#keepPayload(reply.payload);
    this.#undrawn = null;
    remember(this.#page, reply.query);
    if (this.#drawnSave && reply.is_lasting) {
      keepScreen(this.#page, this.#drawnSave, { query: reply.query, html: reply.html });
    }
    if (reply.storage_order.length) this.#changeCampaign(reply.storage_order);
    if (reply.go_to) setTimeout(() => this.#goTo(reply.go_to));
    return reply.html;
  }

  /** @param {string[]} order */
  #changeCampaign(order) {
    // A game that storage has refused would be lost.
    if (!isSaveStored()) return;
    follow(order);
    for (const page of ["team", "fight"]) forget(page);
    notePageToResume("table/campagne/");
    this.#drawnSave = readSave();
    this.refresh();
  }

  /** By a link, which keeps the engine running. @param {string} address */
  #goTo(address) {
    const href = new URL(address, root);
    if (href.pathname === location.pathname) return;
    this.appendChild(Object.assign(document.createElement("a"), { href: href.href })).click();
  }

  /** What a preview shows, kept for a reload. @param {string} payload */
  #keepPayload(payload) {
    this.#payload = payload;
    forget(`${this.#page}:import`);
    if (payload) remember(`${this.#page}:import`, payload);
  }

  /** @param {{download: string, revision: number, is_backup: boolean}} reply @param {boolean} mayShare */
  async #export({ download, revision, is_backup }, mayShare) {
    const hasLeft = await saveFile(download, mayShare);
    if (is_backup) this.press(hasLeft ? `exported:${revision}` : "not-exported");
  }

  /** @param {boolean} startsAfresh */
  async #rescue(startsAfresh) {
    const isSafe = await saveFile(readSave() ?? "");
    this.querySelector("[data-rescue-failure]")?.toggleAttribute("hidden", isSafe);
    if (!isSafe || !startsAfresh) return;
    setSaveAside();
    this.refresh();
  }

  /** @param {string} text */
  #preview(text) {
    this.#payload = text || this.#payload;
    if (this.querySelector("[data-payload]")) this.refresh();
    else this.press("open:import");
  }

  /** @param {Event} event */
  #tapped({ target }) {
    if (!(target instanceof HTMLElement)) return;
    if (target.dataset.copy) copy(target);
    if (target.dataset.rescue) this.#rescue(target.dataset.rescue === "set-aside");
    if ("paste" in target.dataset) pasted().then((text) => this.#preview(text));
    if (target.dataset.share)
      navigator.share({ url: target.dataset.share }).catch(() => "Dismissed.");
    if (target.dataset.window)
      open(target.dataset.window, "odyssey-table", "popup,width=1280,height=720");
    if ("print" in target.dataset) print();
    if ("stray" in target.dataset) this.#preview(takeStraySave());
  }

  /** Bring what is new into view, and keep the keyboard's place when its button has gone. */
  #drawn() {
    this.removeAttribute("data-undrawn");
    if (this.querySelector("odyssey-qr")) loadBundle("qr");
    if (this.querySelector("odyssey-scanner")) loadBundle("scanner");
    const view = this.querySelector("[data-view]")?.getAttribute("data-view") ?? "";
    const subject = this.querySelector("[name=id]")?.getAttribute("value") ?? "";
    // A link that opens a panel has a fragment, so Material leaves the page where the last one was.
    if (this.#view === null && this.querySelector(".play__view .play__title")) scrollTo(0, 0);
    if (view !== (this.#view ?? view)) {
      const origin = this.querySelector(`[data-subject="${CSS.escape(this.#subject)}"]`);
      if (origin) origin.scrollIntoView({ block: "center" });
      else scrollTo(0, 0);
    }
    this.#view = view;
    this.#subject = subject;
    const mistake = this.querySelector("[aria-invalid]");
    if (mistake && mistake !== document.activeElement && !mistake.closest(".dock")) {
      mistake.scrollIntoView({ block: "center" });
    }
    if (document.activeElement !== document.body) return;
    const landing = this.querySelector("[tabindex='-1']");
    if (landing instanceof HTMLElement) landing.focus({ preventScroll: true });
  }
}
