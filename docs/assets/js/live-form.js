// A form that Python redraws: it sends what was typed and tapped, and morphs into the reply.
import { engine } from "./engine.js";
import { readForm } from "./fields.js";
import { Regions } from "./regions.js";

/** @typedef {import("./regions.js").Drawing} Drawing */

const NEAR_THE_SCREEN = "300px";
// Most answers come sooner, and are then spared the cost and the flicker of showing a wait.
const PATIENCE_MS = 150;

export class LiveForm extends HTMLElement {
  /** @type {string[]} Buttons tapped and not yet answered. */
  buttons = [];
  /** The form as it was last drawn, from which Python tells what has been typed since. */
  drawn = "";
  regions = new Regions();
  #changes = 0;
  #asking = false;
  #hasNews = false;
  #typing = "";
  #patience = 0;
  #connection = new AbortController();

  get form() {
    return /** @type {HTMLFormElement} */ (this.querySelector("form"));
  }

  /** Aborts when the element leaves the page. */
  get signal() {
    return this.#connection.signal;
  }

  get placement() {
    const { root, layout } = this.dataset;
    return { id: this.id, root, layout, typing: this.#typing };
  }

  connectedCallback() {
    this.#connection = new AbortController();
    const { signal } = this;
    this.addEventListener("input", (event) => this.#typed(event), { signal });
    this.addEventListener("click", (event) => this.#tapped(event), { signal });
    this.addEventListener("keydown", (event) => this.#keyed(event), { signal });
    this.addEventListener("submit", (event) => event.preventDefault(), { signal });
    engine.addEventListener("change", () => this.#followEngine(), { signal });
    engine.addEventListener("news", () => this.#followNews(), { signal });

    const nearby = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && engine.wake(),
      { rootMargin: NEAR_THE_SCREEN },
    );
    nearby.observe(this);
    signal.addEventListener("abort", () => nearby.disconnect());
    this.#followEngine();
  }

  disconnectedCallback() {
    this.#connection.abort();
  }

  /**
   * Send the form and these buttons to Python.
   * @abstract
   * @param {string[]} _buttons
   * @param {() => boolean} _isCurrent False once the form has changed again.
   * @returns {Promise<Drawing | undefined>} What has changed, or nothing to ask again.
   */
  async exchange(_buttons, _isCurrent) {
    throw new TypeError("A subclass provides exchange()");
  }

  /** @param {EventTarget | null} _control */
  edited(_control) {
    this.refresh();
  }

  /** @param {string} button */
  press(button) {
    this.#typing = "";
    this.buttons.push(button);
    this.refresh();
  }

  /** What is shown no longer answers the form: say so, and ask as soon as possible. */
  refresh() {
    this.#changes += 1;
    this.toggleAttribute("data-stale", true);
    if (engine.state !== "ready" || this.hasAttribute("data-late")) this.#showWait();
    else this.#patience ||= window.setTimeout(() => this.#showWait(), PATIENCE_MS);
    this.#ask();
  }

  /** Show what Python drew earlier for this very form. @param {string} html */
  showAgain(html) {
    this.form.innerHTML = html;
    this.drawn = readForm(this.form);
    this.#hasNews = true;
  }

  /** A list marked `data-pick` is a menu of buttons. @param {Event} event */
  #typed({ target }) {
    if (target instanceof Element) this.regions.touch(target);
    // Suggestions stay until a button is tapped, or the fields below would move under the thumb.
    if (target instanceof Element && target.matches("[data-species]")) this.#typing = target.id;
    if (!(target instanceof HTMLSelectElement && target.dataset.pick)) return this.edited(target);
    const { value } = target;
    target.value = "";
    if (value) this.press(target.dataset.pick + value);
  }

  /** Enter presses the button that its field names, or else puts the keyboard away. */
  #keyed(/** @type {KeyboardEvent} */ { key, repeat, target }) {
    if (key !== "Enter" || repeat || !(target instanceof HTMLInputElement)) return;
    const button = target.closest("[data-enter]")?.getAttribute("data-enter");
    if (button) this.press(button);
    else if (target.type === "text" && matchMedia("(hover: none)").matches) target.blur();
  }

  /** @param {MouseEvent} tap */
  #tapped(tap) {
    const { target } = tap;
    const button = target instanceof Element ? target.closest("button") : null;
    if (button && (engine.state === "waiting" || "engineStart" in button.dataset)) engine.start();
    if (button?.dataset.press) this.press(button.dataset.press);
  }

  /** The answer fades, and each button or menu says how many of its presses are still to come. */
  #showWait() {
    clearTimeout(this.#patience);
    this.#patience = 0;
    this.toggleAttribute("data-late", this.hasAttribute("data-stale"));
    const concerned = this.buttons.length ? "[data-press], [data-pick]" : "[data-waiting]";
    for (const control of this.querySelectorAll(concerned)) {
      const pick = control.getAttribute("data-pick");
      const { length } = this.buttons.filter((button) =>
        pick ? button.startsWith(pick) : button === control.getAttribute("data-press"),
      );
      if (length) control.setAttribute("data-waiting", String(length));
      else control.removeAttribute("data-waiting");
    }
  }

  /** What is shown is still right, but there is more to it. */
  #followNews() {
    this.#hasNews = Boolean(this.querySelector("[data-running]"));
    if (this.#hasNews) this.#ask();
  }

  #followEngine() {
    this.dataset.engine = engine.state;
    for (const bar of this.querySelectorAll("progress")) bar.value = engine.progress;
    if (this.hasAttribute("data-stale") || this.#hasNews) this.#ask();
  }

  async #ask() {
    if (this.#asking || engine.state !== "ready" || !this.isConnected) return;
    this.#asking = true;
    this.#hasNews = false;
    const changes = this.#changes;
    const buttons = [...this.buttons];
    const isCurrent = () => changes === this.#changes && this.isConnected;
    try {
      const drawing = await this.exchange(buttons, isCurrent);
      if (drawing) {
        this.buttons.splice(0, buttons.length);
        this.#draw(drawing, buttons);
        this.toggleAttribute("data-stale", !isCurrent());
        this.#showWait();
      }
    } catch (error) {
      // The engine shows its own failure, and the input waits for the retry.
      if (engine.state === "ready") throw error;
    } finally {
      this.#asking = false;
    }
    if (this.hasAttribute("data-stale") || this.#hasNews) this.#ask();
  }

  /**
   * @param {Drawing} drawing
   * @param {string[]} buttons
   */
  #draw(drawing, buttons) {
    this.regions.show(this.form, drawing);
    this.drawn = readForm(this.form);
    this.dispatchEvent(new CustomEvent("drawn", { bubbles: true, detail: buttons }));
  }
}
