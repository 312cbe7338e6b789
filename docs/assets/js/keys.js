// On the table's pages, a key presses the button in view that names it in `data-key`.
import { OPEN_PANEL } from "./popovers.js";

// Material's: they turn to the previous or the next page.
const PAGE_TURNERS = ["P", "N", ",", "."];
const ABOVE_THE_PAGE = `${OPEN_PANEL}, [data-md-toggle=search]:checked`;

/** By position for digits, which an AZERTY keyboard only gives with Shift. */
const nameOf = (/** @type {KeyboardEvent} */ { code, key }) =>
  /^Digit(\d)$/.exec(code)?.[1] ?? key.toUpperCase();

/** @param {Element} die */
function hasTotal(die) {
  const total = die.closest(".throw")?.querySelector(".total input");
  return total instanceof HTMLInputElement && total.value !== "";
}

/**
 * A digit that no button takes is the table's next die.
 * @param {HTMLElement} table @param {string} name @returns {boolean} Whether it was one.
 */
function fillDie(table, name) {
  const dice = [...table.querySelectorAll("input")].filter((each) => each.matches(".dock .die *"));
  const die = dice.find((each) => !each.value && !hasTotal(each));
  if (!die || !/^\d$/.test(name)) return false;
  die.value = name;
  die.dispatchEvent(new Event("input", { bubbles: true }));
  return true;
}

/** @param {HTMLElement} table @param {AbortSignal} signal */
export function followKeys(table, signal) {
  /** @type {Element | null} It has the focus only because it was clicked. */
  let clicked = null;

  /** Whether the key means something to the control itself. @param {Element} target @param {string} name */
  function isTaken(target, name) {
    if (name === "ESCAPE") return false;
    if (name !== "ENTER") return target.matches("input, select, textarea");
    if (target.matches("input")) {
      const isOnPhone = matchMedia("(hover: none)").matches;
      return isOnPhone || !table.contains(target) || Boolean(target.closest("[data-enter]"));
    }
    return target !== clicked && target.matches("select, textarea, button, a, summary");
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { target, ctrlKey, metaKey, altKey, repeat } = event;
    if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return;
    const name = nameOf(event);
    if (name === "TAB") clicked = null;
    if (isTaken(target, name) || document.querySelector(ABOVE_THE_PAGE)) return;
    const wanted = name === "ESCAPE" ? "[data-press=close]" : `[data-key="${CSS.escape(name)}"]`;
    const button = [...table.querySelectorAll(wanted)].find(
      (each) => each instanceof HTMLButtonElement && !each.disabled && each.offsetParent,
    );
    if (!button && !repeat && fillDie(table, name)) return;
    const isStrayEnter = name === "ENTER" && target === clicked;
    if (!button && !isStrayEnter && !PAGE_TURNERS.includes(name)) return;
    event.stopPropagation();
    event.preventDefault();
    if (button instanceof HTMLElement && !repeat) button.click();
  }

  /** @param {MouseEvent} click */
  function noteClick({ target, detail }) {
    if (detail && target instanceof Element) clicked = target.closest("button, summary");
  }

  addEventListener("keydown", press, { capture: true, signal });
  table.addEventListener("click", noteClick, { signal });
}
