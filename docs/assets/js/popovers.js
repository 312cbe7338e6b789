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

const HAS_POPOVER = "showPopover" in HTMLElement.prototype;
export const OPEN_PANEL = HAS_POPOVER ? ".panel:popover-open" : ".panel[data-open]";

/** @param {HTMLElement} panel @param {boolean} isOpen */
function toggle(panel, isOpen) {
  if (HAS_POPOVER) return panel.togglePopover(isOpen);
  panel.toggleAttribute("data-open", isOpen);
  fill(panel, isOpen);
}

export const showPanel = (/** @type {HTMLElement} */ panel) => toggle(panel, true);

/** @param {Element | null} [kept] */
function closePanels(kept) {
  for (const panel of document.querySelectorAll(OPEN_PANEL)) {
    if (panel !== kept && panel instanceof HTMLElement) toggle(panel, false);
  }
}

/** @param {Event} tap */
function followTap(tap) {
  if (!(tap.target instanceof Element)) return;
  const id = tap.target.closest("[popovertarget]")?.getAttribute("popovertarget");
  const aimedAt = document.getElementById(id ?? "");
  // A link to a section of this very page would leave its panel in the way.
  closePanels(tap.target.closest("a") ? null : (aimedAt ?? tap.target.closest(".panel")));
  const isRollingAgain = tap.target.closest(".roll-link") && aimedAt?.querySelector(".calc");
  if (aimedAt && isRollingAgain) {
    tap.preventDefault();
    return fill(aimedAt, true);
  }
  if (HAS_POPOVER || !aimedAt) return;
  tap.preventDefault();
  toggle(aimedAt, !aimedAt.hasAttribute("data-open"));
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
  document.addEventListener("click", followTap, true);
  // Before iOS 18.3 a tap outside closes no popover, and a tap on plain text sends no click.
  document.addEventListener("pointerup", ({ target }) => {
    if (target instanceof Element && !target.closest(".panel, [popovertarget]")) closePanels();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && closePanels());
}
