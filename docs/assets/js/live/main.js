// The bundle of a live table. See docs/dev/live.md.
export { checkRelay } from "./check.js";
export { Presence } from "./presence.js";
