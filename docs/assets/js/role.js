// Whether this device is a player's or the GM's. `role.css` then hides what is the other's.
import { storageKey } from "./site.js";
import { put, read } from "./storage.js";

const KEY = storageKey("role");

/** @param {string | null} role */
function show(role) {
  if (role) document.documentElement.dataset.role = role;
}

export function followRole() {
  show(read(KEY));
  addEventListener("storage", ({ key, newValue }) => key === KEY && show(newValue));
  document.addEventListener("click", ({ target }) => {
    const role = target instanceof HTMLElement ? target.dataset.chooseRole : undefined;
    if (!role) return;
    put(KEY, role);
    show(role);
  });
}
