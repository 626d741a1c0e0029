/** Playback does not catch up on the time that a tab was hidden. */
const LONGEST_TICK_MS = 250;

/** Calls back on each animation frame, with the seconds passed, while it runs and is not suspended. */
export class Clock {
  private isRunning = false;
  private isSuspended = true;
  private request = 0;
  private last = 0;

  constructor(private readonly onTick: (seconds: number) => void) {}

  get running(): boolean {
    return this.isRunning;
  }

  set running(running: boolean) {
    this.isRunning = running;
    this.schedule();
  }

  set suspended(suspended: boolean) {
    this.isSuspended = suspended;
    this.schedule();
  }

  private schedule(): void {
    cancelAnimationFrame(this.request);
    if (!this.isRunning || this.isSuspended) return;
    this.last = performance.now();
    this.request = requestAnimationFrame(() => {
      const passed = Math.min(performance.now() - this.last, LONGEST_TICK_MS);
      this.schedule();
      this.onTick(passed / 1000);
    });
  }
}
