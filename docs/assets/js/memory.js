// What a form held, kept for Back and for a reload. Storage may be refused.
import { storageKey } from "./site.js";

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
let hasReturned = arrival !== undefined && arrival.type !== "navigate";
addEventListener("popstate", () => {
  hasReturned = true;
});
addEventListener(
  "click",
  () => {
    hasReturned = false;
  },
  { capture: true },
);

/** Whether this page came by Back or a reload, rather than by a link. */
export const isReturning = () => hasReturned;

/** @param {string} form */
export function recall(form) {
  try {
    return sessionStorage.getItem(storageKey(`form:${form}`));
  } catch {
    return null;
  }
}

/** @param {string} form @param {string} query */
export function remember(form, query) {
  try {
    sessionStorage.setItem(storageKey(`form:${form}`), query);
  } catch {
    // The form works all the same.
  }
}

/** @param {string} form */
export function forget(form) {
  try {
    sessionStorage.removeItem(storageKey(`form:${form}`));
  } catch {
    // Nothing could be kept in the first place.
  }
}
