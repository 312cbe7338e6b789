// Make a form match new HTML, keeping its focus and whatever has not changed.
import { Idiomorph } from "idiomorph";

/** Whether the reader has moved it away from its HTML. @param {Element} element */
function hasDrifted(element) {
  if (element instanceof HTMLOptionElement) return element.selected !== element.defaultSelected;
  const { value, defaultValue, checked, defaultChecked } = /** @type {HTMLInputElement} */ (
    element
  );
  return value !== defaultValue || checked !== defaultChecked;
}

/** @param {HTMLFormElement} form @param {string} html */
export function morph(form, html) {
  const drifted = [...form.querySelectorAll("input, textarea, option")].filter(hasDrifted);
  const isKept = (/** @type {Node} */ node) =>
    node instanceof Element && node.matches("[data-keep]");
  const isUpToDate = (/** @type {Node} */ node, /** @type {Node} */ wanted) =>
    node.isEqualNode(wanted) && !drifted.some((element) => node.contains(element));

  Idiomorph.morph(form, html, {
    morphStyle: "innerHTML",
    callbacks: {
      // Whether a <details> is open is the reader's business.
      beforeAttributeUpdated: (name) => name !== "open",
      beforeNodeMorphed: (node, wanted) => !isKept(node) && !isUpToDate(node, wanted),
    },
  });
}
