// A calculator: its whole state is a query string, which follows the form.
import { engine } from "./engine.js";
import { fillForm, isChanged, isControl, knowsAnyField, overlay, readForm } from "./fields.js";
import { LiveForm } from "./live-form.js";
import { storageKey } from "./site.js";

export class CalculatorElement extends LiveForm {
  #path = "";
  /** @type {string | null} A query that Python has yet to draw: the form may lack its fields. */
  #undrawn = null;
  /** @type {Set<import("./fields.js").Control>} What was edited on top of it. */
  #edits = new Set();

  get #query() {
    return this.#undrawn === null ? readForm(this.form) : overlay(this.#undrawn, this.#edits);
  }

  get #memory() {
    return storageKey(`form:${this.#path}#${this.id}:${this.dataset.name}`);
  }

  connectedCallback() {
    this.#path = location.pathname;
    super.connectedCallback();
    // Typed before this script arrived.
    const early = [...this.form.elements].filter(isControl).filter(isChanged);
    this.#undrawn = this.#linkedQuery() ?? this.#recall();
    if (this.#undrawn !== null) fillForm(this.form, overlay(this.#undrawn, early));
    this.#edits = new Set(early);
    if (this.#undrawn !== null || early.length) this.refresh();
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
    const view = await engine.call({
      name,
      query: this.#query,
      placement: this.placement,
      buttons,
    });
    if (!isCurrent()) return undefined;
    this.#undrawn = null;
    this.#edits.clear();
    this.#remember(view.query);
    return view.html;
  }

  #linkedQuery() {
    const query = location.search.slice(1);
    // Messaging apps add fields of their own to a bare link.
    return this.dataset.layout === "page" && knowsAnyField(this.form, query) ? query : null;
  }

  #recall() {
    if (this.dataset.layout === "popover") return null;
    try {
      return sessionStorage.getItem(this.#memory);
    } catch {
      return null;
    }
  }

  /** Keep the query for Back, for a reload, and for sharing. @param {string} query */
  #remember(query) {
    try {
      if (this.dataset.layout === "page" && location.pathname === this.#path) {
        const address = new URL(location.href);
        address.search = query;
        if (address.href !== location.href) history.replaceState(history.state, "", address);
      }
      sessionStorage.setItem(this.#memory, query);
    } catch {
      // Storage may be refused, and Safari caps address changes. The form works all the same.
    }
  }
}
