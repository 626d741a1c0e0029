// A text's lines, for showing. They are numbered as the checker numbers them.

const MOST_LINES = 2 ** 22;
const LONGEST_LINE = 4000;

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the terminal's colour codes
const COLOUR_CODE = /\x1b\[[ -?]*[@-~]/g;

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}

export class Text {
  readonly #lines = [""];
  #decoder?: TextDecoder;
  #endsInReturn = false;

  add(bytes: Uint8Array): void {
    if (this.#lines.length > MOST_LINES) return;
    this.#decoder ??= new TextDecoder(encodingOf(bytes));
    const text = this.#decoder.decode(bytes, { stream: true });
    const fresh = this.#endsInReturn ? text.replace(/^\n/, "") : text;
    this.#endsInReturn = text.endsWith("\r");
    for (const line of `${this.#lines.pop()}${fresh}`.split(/\r\n?|\n/)) {
      this.#lines.push(line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);
    }
  }

  get length(): number {
    return this.#lines.length - (this.#lines.at(-1) === "" ? 1 : 0);
  }

  /** From 1. */
  line(number: number): string {
    return this.#lines[number - 1].replace(COLOUR_CODE, "");
  }
}
