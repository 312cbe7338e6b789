// Make part of a form match new HTML, keeping its focus and whatever has not changed.
import { Idiomorph } from "idiomorph";

const KEPT = "[data-keep]";

/** @param {HTMLSelectElement} list */
function resetList(list) {
  const wanted = [...list.options].findIndex((option) => option.defaultSelected);
  if (list.selectedIndex !== Math.max(wanted, 0)) list.selectedIndex = Math.max(wanted, 0);
}

/** Only what differs is written, so that the caret stays. @param {Element} control */
function resetToHtml(control) {
  if (control instanceof HTMLSelectElement) return resetList(control);
  const input = /** @type {HTMLInputElement} */ (control);
  if (input.type === "radio" || input.type === "checkbox") input.checked = input.defaultChecked;
  else if (input.value !== input.defaultValue) input.value = input.defaultValue;
}

/** @param {Element} holder @param {string} html Its new inside. */
export function morph(holder, html) {
  const isKept = (/** @type {Node} */ node) => node instanceof Element && node.matches(KEPT);
  // Given text, Idiomorph would make a whole document to parse it in.
  const parsed = Object.assign(document.createElement("template"), { innerHTML: html });

  Idiomorph.morph(holder, [...parsed.content.childNodes], {
    morphStyle: "innerHTML",
    callbacks: {
      // Whether a <details> is open is the reader's business.
      beforeAttributeUpdated: (name) => name !== "open",
      beforeNodeMorphed: (node, wanted) => !isKept(node) && !node.isEqualNode(wanted),
    },
  });
}

/**
 * After morphing, since a control's state is not its attributes, and one radio unticks another.
 * @param {HTMLFormElement} form
 */
export function resetControls(form) {
  for (const control of form.querySelectorAll("input, select, textarea")) {
    if (!control.closest(KEPT)) resetToHtml(control);
  }
  for (const mistake of form.querySelectorAll("details .mistake")) {
    mistake.closest("details")?.setAttribute("open", "");
  }
}
