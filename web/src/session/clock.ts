/** A hidden tab's long pause is not made up for. */
const LONGEST_TICK_MS = 250;

/** Calls back on each animation frame, with the seconds passed, while it runs and is not held. */
export class Clock {
  #running = false;
  #held = true;
  #request = 0;
  #last = 0;

  constructor(private readonly onTick: (seconds: number) => void) {}

  get running(): boolean {
    return this.#running;
  }

  set running(running: boolean) {
    this.#running = running;
    this.#schedule();
  }

  set held(held: boolean) {
    this.#held = held;
    this.#schedule();
  }

  #schedule(): void {
    cancelAnimationFrame(this.#request);
    if (!this.#running || this.#held) return;
    this.#last = performance.now();
    this.#request = requestAnimationFrame(() => {
      const passed = Math.min(performance.now() - this.#last, LONGEST_TICK_MS);
      this.#schedule();
      this.onTick(passed / 1000);
    });
  }
}
