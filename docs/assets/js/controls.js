// How steppers and dice feel under the thumb. They work while the engine is still loading.

const REPLACED = "[inputmode=numeric], [name=espece]";
const TUMBLE = [{ transform: "rotate(-100deg) scale(0.6)" }, { transform: "none" }];

/** @param {HTMLElement} button */
function step(button) {
  const input = button.parentElement?.querySelector("input");
  if (!input) return;
  const current =
    Number.parseInt(
      (input.value || input.placeholder).replace(/[−–]/, "-").replace(/\s/g, ""),
      10,
    ) || 0;
  const next = current + Number(button.dataset.step);
  const bounded = Math.min(Math.max(next, Number(input.dataset.min)), Number(input.dataset.max));
  input.value = String(bounded);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Drop the pips, which are out of date, and move on to the roll's next die. */
function dieTyped(/** @type {HTMLInputElement} */ input) {
  const die = input.parentElement;
  die?.removeAttribute("data-face");
  const next = die?.nextElementSibling;
  if (input.value && input.validity.valid && next?.matches(".die")) {
    next.querySelector("input")?.focus();
  }
}

/** Empty the dice when an edit makes another roll of them. */
function voidDice(/** @type {HTMLInputElement} */ edited) {
  const fields = edited.closest("[data-voids-dice]");
  if (!edited.name || !fields?.matches(`[data-voids-dice~="${CSS.escape(edited.name)}"]`)) return;
  for (const die of fields.querySelectorAll("input")) {
    if (!die.matches(".die input") || !die.value) continue;
    die.value = "";
    die.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/** Enter takes the first suggestion, or confirms a die that the fight is waiting for. */
function confirm(/** @type {HTMLInputElement} */ input) {
  const below = input.closest(".field, .entry__line")?.nextElementSibling;
  const button = below?.matches(".suggestions")
    ? below.querySelector("button")
    : input.closest(".roll")?.querySelector(".primary[data-once]");
  if (button instanceof HTMLElement) button.click();
}

/** Tumble the dice, so that a roll is seen even when it gives the same faces. */
function tumble(/** @type {Element} */ form, /** @type {string} */ button) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const ownRoll = form.querySelector(`[data-press="${CSS.escape(button)}"]`)?.closest(".roll");
  for (const die of (ownRoll ?? form).querySelectorAll(".die[data-face]")) {
    die.animate(TUMBLE, { duration: 220, easing: "ease-out" });
  }
}

export function enhanceControls() {
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.step) step(target);
  });
  document.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(".die input")) dieTyped(target);
  });
  // While capturing, so that it comes before the form is sent.
  document.addEventListener(
    "input",
    ({ target }) => target instanceof HTMLInputElement && voidDice(target),
    true,
  );
  document.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target instanceof HTMLInputElement) confirm(target);
  });
  // A figure or a species is replaced far more often than it is amended.
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(REPLACED)) target.select();
  });
  document.addEventListener("drawn", (event) => {
    const roll = /** @type {CustomEvent<string[]>} */ (event).detail.find((button) =>
      button.startsWith("roll"),
    );
    if (roll && event.target instanceof Element) tumble(event.target, roll);
  });
}
