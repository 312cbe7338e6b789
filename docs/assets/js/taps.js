// The second touch of a double tap would land on a screen that nobody has seen yet: drop it.
// Every button and link is covered, except those marked as steppers, which never give way.

const DOUBLE_TAP_MS = 350;
const REACTION_MS = 150;
const THUMB_PX = 32;
const STEPPER = "[data-step], [data-stepper]";

/** @type {{tap: MouseEvent, text: string | null, drawnAt: number} | null} */
let last = null;

const buttonOf = (/** @type {Event} */ { target }) =>
  target instanceof Element ? target.closest("button, a[href], summary") : null;

/** @param {MouseEvent} tap */
function isEcho(tap) {
  if (!last || !tap.isTrusted) return false;
  const { clientX, clientY, timeStamp } = last.tap;
  if (Math.hypot(tap.clientX - clientX, tap.clientY - clientY) > THUMB_PX) return false;
  const button = buttonOf(tap);
  // On a slow phone, the screen may change just as an impatient thumb comes down again.
  const isUnseen = button?.textContent !== last.text && tap.timeStamp < last.drawnAt + REACTION_MS;
  return tap.timeStamp - timeStamp < DOUBLE_TAP_MS || isUnseen;
}

/** @param {MouseEvent} tap */
function screen(tap) {
  if (isEcho(tap)) {
    tap.preventDefault();
    tap.stopImmediatePropagation();
  } else if (tap.type === "click" && tap.isTrusted) {
    const button = buttonOf(tap);
    last =
      button?.matches(STEPPER) === false ? { tap, text: button.textContent, drawnAt: 0 } : null;
  }
}

export function guardAgainstDoubleTaps() {
  // A field takes the focus, and a list opens, before the click.
  for (const type of /** @type {const} */ (["mousedown", "click"]))
    addEventListener(type, screen, true);
  document.addEventListener("drawn", () => {
    if (last) last.drawnAt ||= performance.now();
  });
}
