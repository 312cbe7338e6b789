// How steppers and fields feel under the thumb. They work while the engine is still loading.

const REPLACED = "[inputmode=numeric], [data-species], [name=jet]";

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
  // As a keystroke does, so that `dice.js` notes the dice first.
  input.dispatchEvent(new Event("beforeinput", { bubbles: true }));
  input.value = String(bounded);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

export function enhanceControls() {
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.step) step(target);
  });
  // A fold that opens in a dock goes to its top, which may have been scrolled away.
  document.addEventListener(
    "toggle",
    ({ target }) => target instanceof Element && target.closest(".dock__details")?.scrollTo(0, 0),
    true,
  );
  // A figure, a roll or a species is replaced far more often than it is amended.
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(REPLACED)) target.select();
  });
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(".total input")) target.select();
  });
}
