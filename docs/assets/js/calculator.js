// A calculator: its whole state is a query string, which follows the form.
import { engine } from "./engine.js";
import {
  fillForm,
  isChanged,
  isControl,
  knowsAnyField,
  overlay,
  readForm,
  readPristine,
} from "./fields.js";
import { callUnderRules, onOtherRules, saveWithRules } from "./house-rules.js";
import { LiveForm } from "./live-form.js";
import { isReturning, recall, remember } from "./memory.js";
import { noteDeparture, takeSpent } from "./spent.js";

export class CalculatorElement extends LiveForm {
  #path = "";
  #pristine = "";
  /** That of the site's tables, which gives way to the campaign's. */
  #showsExample = false;
  /** @type {string | null} A query that Python has yet to draw: the form may lack its fields. */
  #undrawn = null;
  /** @type {Set<import("./fields.js").Control>} What was edited on top of it. */
  #edits = new Set();

  get #query() {
    return this.#undrawn === null ? readForm(this.form) : overlay(this.#undrawn, this.#edits);
  }

  get #memory() {
    return `${this.#path}#${this.id}:${this.dataset.name}`;
  }

  connectedCallback() {
    this.#path = location.pathname;
    super.connectedCallback();
    // Typed before this script arrived.
    const early = [...this.form.elements].filter(isControl).filter(isChanged);
    if (takeSpent(this.#memory, location.search)) this.#showAddress("");
    this.#undrawn = this.#linkedQuery() ?? this.#recall();
    this.#pristine = readPristine(this.form);
    this.drawn = this.#undrawn ?? this.#pristine;
    this.addEventListener("click", (event) => this.#tapped(event), { signal: this.signal });
    this.addEventListener("drawn", (event) => this.#showTopOfPage(event), { signal: this.signal });
    addEventListener("popstate", () => this.#followAddress(), { signal: this.signal });
    document.addEventListener("click", (tap) => this.#followLink(tap), {
      capture: true,
      signal: this.signal,
    });
    if (this.#undrawn !== null) fillForm(this.form, overlay(this.#undrawn, early));
    this.#edits = new Set(early);
    this.#showsExample = "example" in this.dataset;
    // The page was built with the site's rules.
    if (this.#undrawn !== null || early.length || saveWithRules()) this.refresh();
    onOtherRules(() => this.refresh(), this.signal);
    const isResumed = this.dataset.layout !== "page" && this.#undrawn !== null && isReturning();
    if (!isResumed) this.#drawAfresh(this.#linkedQuery() ?? "");
  }

  /** What is drawn at random is new on each visit, unless the link has its seed. */
  #drawAfresh(/** @type {string} */ link) {
    const seed = this.querySelector("[data-drawn-by]")?.getAttribute("data-drawn-by");
    if (seed && !new URLSearchParams(link.toLowerCase()).get(seed)) this.press("open");
  }

  /** @param {EventTarget | null} control */
  edited(control) {
    if (isControl(control)) this.#edits.add(control);
    if (engine.state !== "ready") this.#remember(this.#query);
    this.refresh();
  }

  /** @type {LiveForm["exchange"]} */
  async exchange(buttons, isCurrent) {
    const { name } = this.dataset;
    const isExample = this.#showsExample && this.#undrawn === null && !this.#edits.size;
    const view = await callUnderRules({
      name,
      query: isExample ? null : this.#query,
      placement: this.placement,
      buttons,
      drawn: isExample ? null : this.drawn,
      frame: this.regions.frame,
    });
    if (!isCurrent()) return undefined;
    this.#undrawn = null;
    this.#showsExample = false;
    this.#edits.clear();
    this.#remember(view.query);
    return view.drawing;
  }

  /** @param {Event} event */
  #tapped({ target }) {
    if (target instanceof Element && target.closest("[data-spends]")) noteDeparture(this.#memory);
    if (!(target instanceof Element && target.closest("[data-turns-page]"))) return;
    if (this.dataset.layout === "page") history.pushState(history.state, "", location.href);
    if (this.getBoundingClientRect().top < 0) this.scrollIntoView();
  }

  /** A list's buttons are at its foot, and its next page is read from the top. @param {Event} drawn */
  #showTopOfPage(drawn) {
    const list = this.querySelector("[data-paged-by]");
    const verb = list?.getAttribute("data-paged-by");
    const buttons = /** @type {CustomEvent<string[]>} */ (drawn).detail;
    if (!list || !verb || !buttons.some((button) => button.startsWith(verb))) return;
    if (list.getBoundingClientRect().top < 0) list.scrollIntoView();
  }

  /** Material does not load a page again for another query. @param {MouseEvent} tap */
  #followLink({ target }) {
    const link = target instanceof Element ? target.closest("a") : null;
    if (link?.pathname !== this.#path) return;
    if (link.search) this.#followAddress(link.search);
    if (!link.hash && this.dataset.layout === "page") this.#drawAfresh(link.search);
  }

  #followAddress(search = location.search) {
    if (this.dataset.layout !== "page" || location.pathname !== this.#path) return;
    const query = search.slice(1) || this.#pristine;
    if (query === recall(this.#memory)) return;
    this.#undrawn = this.drawn = query;
    this.#edits.clear();
    this.refresh();
  }

  #linkedQuery() {
    const query = location.search.slice(1);
    // Messaging apps add fields of their own to a bare link.
    return this.dataset.layout === "page" && knowsAnyField(this.form, query) ? query : null;
  }

  /** It is no link from elsewhere, so it says nothing of the rules that it was made under. */
  #recall() {
    const query = this.dataset.layout === "popover" ? null : recall(this.#memory);
    return query?.replace(/&?\bregles=campagne\b/, "") ?? null;
  }

  /** Keep the query for Back, for a reload, and for sharing. @param {string} query */
  #remember(query) {
    remember(this.#memory, query);
    this.#showAddress(query);
  }

  /** @param {string} query */
  #showAddress(query) {
    if (this.dataset.layout !== "page" || location.pathname !== this.#path) return;
    const address = new URL(location.href);
    address.search = query;
    try {
      if (address.href !== location.href) history.replaceState(history.state, "", address);
    } catch {
      // Safari caps address changes.
    }
  }
}
