// Browsers compile wasm on first use, and optimise it only after much use, so a visit's first
// taps take twice as long. Some throwaway work, done while nobody waits, takes that on itself.

const QUIET_MS = 300;
const BUDGET_MS = 600;

export class IdleWork {
  #step;
  #steps = 0;
  #spent = 0;
  #timer = 0;

  /** @param {(rank: number) => void} step Short, since a request has to wait for it. */
  constructor(step) {
    this.#step = step;
  }

  /** Go on once things have been quiet for a while. */
  resume(delay = QUIET_MS) {
    this.pause();
    if (this.#spent < BUDGET_MS) this.#timer = self.setTimeout(() => this.#work(), delay);
  }

  pause() {
    clearTimeout(this.#timer);
  }

  #work() {
    const start = performance.now();
    this.#step(this.#steps++);
    this.#spent += performance.now() - start;
    this.resume(0);
  }
}
