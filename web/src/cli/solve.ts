// `hanoi solve`
import { parseOptions } from "../api/puzzle.js";
import { pack } from "../engine/notation.js";
import { type Parsed, PUZZLE_OPTIONS } from "../engine/options.js";
import { type PlainSolution, plainPuzzle } from "../engine/plain.js";
import type { FullWasm } from "../engine/wasm.js";
import { inEnglish } from "../i18n/say.js";
import { pegName } from "../i18n/sentences.js";
import { type Call, countOf, puzzleOf, WrongCall } from "./flags.js";
import { harmless, print, printAll } from "./terminal.js";

const MOST_UNCOUNTED = 2n ** 30n;

interface Format {
  open: string;
  move(disk: number, from: string, to: string): string;
  /** Each move's text starts with this, but the first's. */
  separator: string;
  close: string;
}

const asLines = (line: Format["move"]): Format => ({
  open: "",
  move: (...move) => `${harmless(line(...move))}\n`,
  separator: "",
  close: "",
});

const FORMATS: Record<string, Format> = {
  text: asLines((disk, from, to) => inEnglish("move-text", { disk: String(disk), from, to })),
  pairs: asLines((_, from, to) => `${from} ${to}`),
  json: {
    open: "[",
    move: (disk, from, to) => `,\n  ${harmless(JSON.stringify({ disk, from, to }))}`,
    separator: ",",
    close: "\n]\n",
  },
};

/** Gives the text of the moves in a window, some megabytes at a time. */
function* texts(
  wasm: FullWasm,
  { spec, names }: Parsed,
  solution: PlainSolution,
  format: Format,
  skip: bigint,
  end: bigint,
): Generator<Buffer[]> {
  const lines: string[] = [];
  // A solution repeats the same few subtowers, so each is written out once.
  const blocks = new Map<number, Buffer>();

  function write(first: bigint, length: number): Buffer {
    let text = "";
    for (const move of solution.moves(first, BigInt(length))) {
      const { disk, from, to } = move;
      const key = 64 * disk + pack(move);
      lines[key] ??= format.move(disk, pegName(from, names), pegName(to, names));
      text += lines[key];
    }
    return Buffer.from(text);
  }

  for (let made = skip; made < end; ) {
    const keysAndLengths = wasm.blocksAfter(spec, String(made), String(end - made)).slice();
    const batch: Buffer[] = [];
    for (let at = 0; at < keysAndLengths.length; at += 2) {
      const key = keysAndLengths[at];
      const length = keysAndLengths[at + 1];
      const text = blocks.get(key) ?? write(made, length);
      blocks.set(key, text);
      batch.push(made === skip ? text.subarray(format.separator.length) : text);
      made += BigInt(length);
    }
    yield batch;
  }
}

function run(wasm: FullWasm, call: Call): number {
  if (call.files.length > 0)
    throw new WrongCall(`solve takes only options, not "${call.files[0]}".`);
  const formatName = call.values.format?.trim().toLowerCase() ?? "text";
  if (!Object.hasOwn(FORMATS, formatName)) {
    throw new WrongCall(`--format must be text, pairs or json, not "${call.values.format}".`);
  }
  const format = FORMATS[formatName];
  const parsed = parseOptions(wasm, puzzleOf(call));
  const solution = plainPuzzle(wasm, parsed).solution();
  const { length } = solution;
  const skip = countOf(call, "skip", length) ?? 0n;
  const count = countOf(call, "count");
  if (count === undefined && length - skip > MOST_UNCOUNTED) {
    throw new WrongCall(`That is ${length - skip} moves. Say how many to print with --count.`);
  }
  const end = count !== undefined && skip + count < length ? skip + count : length;

  print(format.open);
  for (const batch of texts(wasm, parsed, solution, format, skip, end))
    if (!printAll(batch)) return 0;
  print(format.close);
  return 0;
}

export const solve = {
  flags: { valued: [...PUZZLE_OPTIONS, "format", "skip", "count"], switches: [] },
  run,
};
