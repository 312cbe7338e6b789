// The team and fight pages. Python gets the save with each request, and may return a new one.
import { closePanelsOnBack } from "./back.js";
import {
  campaigns,
  currentCampaign,
  isNameKey,
  measureRoom,
  nameOf,
  notePlayed,
  openCampaign,
  removeCampaign,
  saveKey,
  settleOnCampaign,
} from "./campaigns.js";
import { canShareFiles, copy, keepScreenOn, pasted, saveFile, textOf } from "./device.js";
import { engine } from "./engine.js";
import { readForm } from "./fields.js";
import { followKeys } from "./keys.js";
import { keepScreen, lastScreen } from "./last-screen.js";
import { LiveForm } from "./live-form.js";
import { forget, recall, remember } from "./memory.js";
import { lightenSaves } from "./room.js";
import {
  dropSave,
  forgetUnstored,
  isSaveStored,
  notePageToResume,
  readSave,
  retrySave,
  setSaveAside,
  straySave,
  takeStraySave,
  writeSave,
} from "./save.js";
import { loadBundle, root } from "./site.js";
import { noteArrival } from "./spent.js";
import { isFull, read } from "./storage.js";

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

  /** Under which this tab remembers the form. Each campaign keeps its own drafts. */
  get #memory() {
    return [this.#page, currentCampaign()].filter(Boolean).join("/");
  }

  connectedCallback() {
    settleOnCampaign(this.#page === "display");
    super.connectedCallback();
    const { signal } = this;
    const catchUp = () => readSave() !== this.#drawnSave && this.refresh();
    addEventListener("storage", catchUp, { signal });
    // A tab names its campaign as soon as there is another.
    addEventListener(
      "storage",
      ({ key, oldValue }) => oldValue === null && isNameKey(key) && this.refresh(),
      { signal },
    );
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
    this.#recall();
    this.toggleAttribute("data-sharing", canShareFiles());
    this.toggleAttribute("data-link-sharing", "share" in navigator);
    if (engine.state !== "ready" && this.#showLastScreen()) return;
    // The page was built with nothing saved.
    this.toggleAttribute("data-undrawn", Boolean(readSave() || location.hash.includes("=")));
    this.refresh();
  }

  #recall() {
    this.#undrawn = recall(this.#memory) ?? "";
    this.#payload = recall(`${this.#memory}:import`) ?? "";
  }

  /** Taps on it wait for the engine, then count. @returns {boolean} Whether there was one. */
  #showLastScreen() {
    const save = readSave();
    const last =
      save && !location.hash.includes("=") && !this.#payload && lastScreen(this.#page, save);
    // A new tab has no form of its own yet, and takes up the last one.
    if (!last || (recall(this.#memory) ?? last.query) !== last.query) return false;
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
      is_full: !isSaveStored() && isFull(),
      ...(this.querySelector("[data-storage]") ? measureRoom() : {}),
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
      if (wasStored && (await this.#madeRoom(save))) return undefined;
      notePageToResume(reply.resume);
      notePlayed(reply.name);
    }
    this.#drawnSave = reply.save ?? save;
    if (reply.download) this.#export(reply, !buttons.includes("export:download"));
    if (reply.has_arrived) noteArrival();
    if (fragment) history.replaceState(history.state, "", location.pathname);
    if (wasStored !== isSaveStored()) this.refresh();
    this.#keepPayload(reply.payload);
    this.#undrawn = null;
    remember(this.#memory, reply.query);
    if (this.#drawnSave && reply.is_lasting) {
      keepScreen(this.#page, this.#drawnSave, { query: reply.query, html: reply.html });
    }
    if (reply.storage_order.length) this.#changeCampaign(reply.storage_order);
    if (reply.go_to) setTimeout(() => this.#goTo(reply.go_to));
    return reply.html;
  }

  /**
   * If a save has just found no room, make some, so that its tap can be played again.
   * @param {string | null} before The save that the tap was made on.
   */
  async #madeRoom(before) {
    if (isSaveStored() || !isFull() || !(await lightenSaves())) return false;
    forgetUnstored();
    if (this.#drawnSave === before) this.#drawnSave = readSave();
    return true;
  }

  /** @param {string[]} order As Python gives it. A new campaign may come with its save and name. */
  async #changeCampaign([verb, id, save, name]) {
    const before = currentCampaign();
    if (verb === "remove") {
      if (id === before) dropSave();
      for (const page of ["team", "fight", "campaign"])
        forget([page, id].filter(Boolean).join("/"));
      removeCampaign(id);
      retrySave();
    } else if (isSaveStored()) {
      openCampaign(id);
      notePageToResume("table/campagne/");
      if (save) {
        writeSave(save);
        notePlayed(name);
      }
    }
    if (currentCampaign() !== before || id === before) this.#recall();
    this.#drawnSave = readSave();
    this.refresh();
    while (save && !isSaveStored() && isFull() && (await lightenSaves())) {
      retrySave();
      this.refresh();
    }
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
    forget(`${this.#memory}:import`);
    if (payload) remember(`${this.#memory}:import`, payload);
  }

  /** @param {{download: string, file_name: string, revision: number, is_backup: boolean}} reply @param {boolean} mayShare */
  async #export({ download, file_name, revision, is_backup }, mayShare) {
    const hasLeft = await saveFile(download, file_name, mayShare);
    if (is_backup) this.press(hasLeft ? `exported:${revision}` : "not-exported");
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
    this.#payload = text || this.#payload;
    if (this.querySelector("[data-payload]")) this.refresh();
    else this.press("open:import");
  }

  /** @param {Event} event */
  #tapped({ target }) {
    if (!(target instanceof HTMLElement)) return;
    if (target.dataset.copy) copy(target);
    if (target.dataset.rescue) this.#rescue(target.dataset.rescue === "set-aside");
    const { downloadCampaign: exported, openCampaign: opened } = target.dataset;
    if (exported !== undefined) this.#exportOther(exported);
    if (opened !== undefined) this.#changeCampaign(["open", opened]);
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
    if (this.querySelector("[data-storage=unmeasured]")) this.refresh();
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
