// Panels opened from the text. A roll's panel gets a fresh calculator, which rolls at once.
import { CalculatorElement } from "./calculator.js";

/** @param {Element} panel @param {boolean} isOpen */
function fill(panel, isOpen) {
  panel.querySelector("odyssey-calculator")?.remove();
  const template = panel.querySelector("template");
  if (!isOpen || !template) return;
  panel.append(document.importNode(template.content, true));
  if (panel.lastElementChild instanceof CalculatorElement) panel.lastElementChild.press("roll");
}

export function enhancePopovers() {
  // Toggle events do not bubble.
  document.addEventListener(
    "toggle",
    (event) => {
      if (!(event.target instanceof Element) || !event.target.matches(".panel")) return;
      fill(event.target, /** @type {ToggleEvent} */ (event).newState === "open");
    },
    true,
  );
  // A link to a section of this very page would leave its panel in the way.
  document.addEventListener("click", ({ target }) => {
    const panel = target instanceof HTMLAnchorElement ? target.closest(".panel") : null;
    if (panel instanceof HTMLElement) panel.hidePopover();
  });
}
