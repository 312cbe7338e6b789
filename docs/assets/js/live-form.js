// A form that Python redraws: it sends what was typed and tapped, and morphs into the reply.
import { engine } from "./engine.js";
import { morph } from "./morph.js";

const NEAR_THE_SCREEN = "300px";
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 20;

export class LiveForm extends HTMLElement {
  /** @type {string[]} Buttons tapped and not yet answered. */
  buttons = [];
  #changes = 0;
  #asking = false;
  #typing = "";
  /** @type {MouseEvent | null} */
  #decisiveTap = null;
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
    this.addEventListener("submit", (event) => event.preventDefault(), { signal });
    engine.addEventListener("change", () => this.#followEngine(), { signal });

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
   * @returns {Promise<string | undefined>} The new inside of the form, or nothing to ask again.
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
    if (!this.buttons.includes(button)) this.buttons.push(button);
    this.refresh();
  }

  /** What is shown no longer answers the form: say so, and ask as soon as possible. */
  refresh() {
    this.#changes += 1;
    this.toggleAttribute("data-stale", true);
    this.#ask();
  }

  /** A list marked `data-pick` is a menu of buttons. @param {Event} event */
  #typed({ target }) {
    this.#typing = target instanceof Element ? target.id : "";
    if (!(target instanceof HTMLSelectElement && target.dataset.pick)) return this.edited(target);
    const { value } = target;
    target.value = "";
    if (value) this.press(target.dataset.pick + value);
  }

  /** The second half of a double tap would land on whatever button came next. */
  #isEcho(/** @type {MouseEvent} */ tap) {
    const last = this.#decisiveTap;
    if (!last || !tap.isTrusted || tap.timeStamp - last.timeStamp > DOUBLE_TAP_MS) return false;
    return Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < DOUBLE_TAP_PX;
  }

  /** @param {MouseEvent} tap */
  #tapped(tap) {
    if (this.#isEcho(tap)) return;
    const { target } = tap;
    const button = target instanceof Element ? target.closest("button") : null;
    if (button && (engine.state === "waiting" || "engineStart" in button.dataset)) engine.start();
    if (!button?.dataset.press) return;
    this.#decisiveTap = "once" in button.dataset ? tap : null;
    button.toggleAttribute("data-waiting", true);
    this.press(button.dataset.press);
  }

  #followEngine() {
    this.dataset.engine = engine.state;
    for (const bar of this.querySelectorAll("progress")) bar.value = engine.progress;
    if (this.hasAttribute("data-stale")) this.#ask();
  }

  async #ask() {
    if (this.#asking || engine.state !== "ready" || !this.isConnected) return;
    this.#asking = true;
    const changes = this.#changes;
    const buttons = [...this.buttons];
    const isCurrent = () => changes === this.#changes && this.isConnected;
    try {
      const html = await this.exchange(buttons, isCurrent);
      if (html !== undefined) {
        this.buttons.splice(0, buttons.length);
        this.#draw(html, buttons);
        this.toggleAttribute("data-stale", !isCurrent());
      }
    } catch (error) {
      // The engine shows its own failure, and the input waits for the retry.
      if (engine.state === "ready") throw error;
    } finally {
      this.#asking = false;
    }
    if (this.hasAttribute("data-stale")) this.#ask();
  }

  /**
   * @param {string} html
   * @param {string[]} buttons
   */
  #draw(html, buttons) {
    morph(this.form, html);
    this.dispatchEvent(new CustomEvent("drawn", { bubbles: true, detail: buttons }));
  }
}
