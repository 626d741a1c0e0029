// The lines to show of a text. The core has decoded it, and made every line end a "\n".

const MOST_LINES = 2 ** 22;
const LONGEST_LINE = 4000;

export class Text {
  readonly #lines = [""];

  add(text: string): void {
    if (this.#lines.length > MOST_LINES) return;
    for (const line of `${this.#lines.pop()}${text}`.split("\n")) {
      this.#lines.push(line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);
    }
  }

  get length(): number {
    return this.#lines.length - (this.#lines.at(-1) === "" ? 1 : 0);
  }

  /** From 1. */
  line(number: number): string {
    return this.#lines[number - 1];
  }
}
