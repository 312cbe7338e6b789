// Dice under the thumb: a typed digit replaces the die, and a new throw empties it.

const TUMBLE = [{ transform: "rotate(-100deg) scale(0.6)" }, { transform: "none" }];

const DIE = ".die input";
const TOTAL = ".total input";
const UNUSED_DIE = "[data-unused-die]";
const THROWN = `${DIE}, ${UNUSED_DIE}, ${TOTAL}`;

/** @param {Element | null} part @param {string} selector */
const inputsIn = (part, selector) =>
  [...(part?.querySelectorAll("input") ?? [])].filter((input) => input.matches(selector));

/** @param {HTMLInputElement} die @param {string} value */
function set(die, value) {
  die.value = value;
  die.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Each digit takes one die and moves on to the next. @param {HTMLInputElement} die @param {string} text */
function typeDigits(die, text) {
  const dice = inputsIn(die.form, DIE).filter((each) => each.offsetParent);
  let current = die;
  for (const digit of text.replace(/\D/g, "")) {
    set(current, digit);
    const needless = `[data-skipped-after~="${digit}"]`;
    const next = dice.slice(dice.indexOf(current) + 1);
    const isWithin = current.closest("[data-skipped-after]");
    const following = next.find((each) => isWithin || !each.closest(needless));
    if (current.validity.valid) current = following ?? current;
  }
  current.focus();
  current.select();
}

/**
 * The field being typed in, with its text and the dice as they were before. It lasts until the
 * next redraw, after which Python knows of the edit, and a calculator brings the dice back.
 * @type {{field: HTMLInputElement, text: string, faces: Map<Element, string>} | undefined}
 */
let beforeTyping;

/** @param {Event} event */
function noteTyping({ target: field }) {
  if (!(field instanceof HTMLInputElement) || field === beforeTyping?.field) return;
  const faces = new Map(inputsIn(field.form, THROWN).map((each) => [each, each.value]));
  beforeTyping = { field, text: field.value, faces };
}

/** Empty the dice when an edit makes another throw of them. @param {HTMLInputElement} edited */
function voidDice(edited) {
  if (!edited.name || edited.matches(UNUSED_DIE)) return;
  if (edited !== beforeTyping?.field) beforeTyping = undefined;
  const kept = edited.value === beforeTyping?.text ? beforeTyping.faces : undefined;
  const voidedBy = `[data-voids-dice="*"], [data-voids-dice~="${CSS.escape(edited.name)}"]`;
  for (const thrown of inputsIn(edited.form, THROWN)) {
    const face = kept?.get(thrown) ?? "";
    if (thrown.value !== face && thrown.closest(voidedBy)) set(thrown, face);
  }
}

/** Each die, or their total: the last one typed counts. @param {HTMLInputElement} typed */
function emptyTheOther(typed) {
  const others = inputsIn(typed.closest(".throw"), typed.matches(DIE) ? TOTAL : DIE);
  for (const other of others) if (typed.value && other.value) set(other, "");
}

/** @param {Event} event */
function followInput(event) {
  const control = /** @type {HTMLInputElement} */ (event.target);
  if (!control.matches(`${DIE}, ${TOTAL}`)) return voidDice(control);
  emptyTheOther(control);
  if (control.matches(TOTAL)) return;
  control.parentElement?.removeAttribute("data-face");
  const text = event instanceof InputEvent ? (event.data ?? "") : "";
  if (/^\d[\d\s,+]*$/.test(text)) typeDigits(control, text);
}

/** Tumble the dice, so that a roll is seen even when it gives the same faces. */
function tumble(/** @type {Element} */ form, /** @type {string} */ button) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const ownRoll = form.querySelector(`[data-press="${CSS.escape(button)}"]`)?.closest(".roll");
  for (const die of (ownRoll ?? form).querySelectorAll(".die[data-face]")) {
    die.animate(TUMBLE, { duration: 220, easing: "ease-out" });
  }
}

export function enhanceDice() {
  // While capturing, so that it comes before the form is sent.
  document.addEventListener("input", followInput, true);
  document.addEventListener("beforeinput", noteTyping, true);
  document.addEventListener("drawn", (event) => {
    beforeTyping = undefined;
    const roll = /** @type {CustomEvent<string[]>} */ (event).detail.find((button) =>
      button.startsWith("roll"),
    );
    if (roll && event.target instanceof Element) tumble(event.target, roll);
  });
}
