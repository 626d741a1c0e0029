// The reader's progress, in their browser's storage. Storage that is blocked or full is done without.

const VERSION = 1;

type State = Record<string, string>;

interface Stored {
  version: number;
  /** The task that the state is progress on. */
  task: string;
  state: State;
}

export class Memory {
  private written = "";

  constructor(
    readonly key: string,
    private readonly task: string,
    /** The attributes to keep. */
    private readonly names: string[],
  ) {}

  /** Nothing, if what was stored is for another task or cannot be read. */
  recall(): State | undefined {
    const stored = this.read();
    const isUsable = stored?.version === VERSION && stored.task === this.task;
    return isUsable ? this.pick(stored.state ?? {}) : undefined;
  }

  /** Takes note of where the reader starts, which is not worth storing. */
  begin(state: State): void {
    this.written = this.text(state);
  }

  keep(state: State): void {
    const text = this.text(state);
    // What a later release stored is left for it.
    if (text === this.written || (this.read()?.version ?? 0) > VERSION) return;
    this.written = text;
    try {
      localStorage.setItem(this.key, text);
    } catch {}
  }

  private pick(state: State): State {
    return Object.fromEntries(this.names.map((name) => [name, String(state[name] ?? "")]));
  }

  private text(state: State): string {
    return JSON.stringify({ version: VERSION, task: this.task, state: this.pick(state) });
  }

  private read(): Stored | undefined {
    try {
      return JSON.parse(localStorage.getItem(this.key) ?? "");
    } catch {
      return undefined;
    }
  }
}
