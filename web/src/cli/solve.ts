// `hanoi solve`
import { toCount } from "../engine/arguments.js";
import { unpack } from "../engine/notation.js";
import { type Parsed, plainPuzzle } from "../engine/plain.js";
import { parseOptions } from "../engine/puzzle.js";
import type { Spec, Wasm } from "../engine/wasm.js";
import { inEnglish } from "../wording/say.js";
import { pegName } from "../wording/sentences.js";
import { type Call, countOf, WrongCall } from "./flags.js";
import { print, printAll } from "./terminal.js";

const MOST_UNCOUNTED = 2n ** 30n;

/** What wasm/blocks.cpp adds, in the full module only. */
export interface PrintingWasm extends Wasm {
  blocksAfter(spec: Spec, skip: string, take: string): Uint32Array;
}

interface Format {
  open: string;
  move(disk: number, from: string, to: string): string;
  /** Each move's text starts with this, but the first's. */
  separator: string;
  close: string;
}

const asLines = (move: Format["move"]): Format => ({ open: "", move, separator: "", close: "" });

const FORMATS: Record<string, Format> = {
  text: asLines(
    (disk, from, to) => `${inEnglish("move-text", { disk: String(disk), from, to })}\n`,
  ),
  pairs: asLines((_, from, to) => `${from} ${to}\n`),
  json: {
    open: "[",
    move: (disk, from, to) => `,\n  ${JSON.stringify({ disk, from, to })}`,
    separator: ",",
    close: "\n]\n",
  },
};

/** Gives the text of the moves in a window, some megabytes at a time. */
function* texts(
  wasm: PrintingWasm,
  { spec, names }: Parsed,
  format: Format,
  skip: bigint,
  end: bigint,
): Generator<Buffer[]> {
  const lines: string[] = [];
  // A solution repeats the same few subtowers, so each is written out once.
  const blocks = new Map<number, Buffer>();

  function write(first: bigint, length: number): Buffer {
    const moves = wasm.movesAfter(spec, String(first), length);
    let text = "";
    for (let at = 0; at < moves.length; at += 2) {
      const disk = moves.charCodeAt(at);
      const hop = moves.charCodeAt(at + 1);
      const { from, to } = unpack(hop);
      lines[64 * disk + hop] ??= format.move(disk, pegName(from, names), pegName(to, names));
      text += lines[64 * disk + hop];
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

function run(wasm: PrintingWasm, call: Call): number {
  if (call.files.length > 0)
    throw new WrongCall(`solve takes only options, not "${call.files[0]}".`);
  const formatName = call.values.format?.trim().toLowerCase() ?? "text";
  if (!Object.hasOwn(FORMATS, formatName)) {
    throw new WrongCall(`--format must be text, pairs or json, not "${call.values.format}".`);
  }
  const format = FORMATS[formatName];
  const parsed = parseOptions(wasm, call.puzzle);
  const { length } = plainPuzzle(wasm, parsed).solution(parsed.spec.start);
  const skip = toCount("--skip", countOf(call, "skip") ?? 0n, 0n, length);
  const count = countOf(call, "count");
  if (count === undefined && length - skip > MOST_UNCOUNTED) {
    throw new WrongCall(`That is ${length - skip} moves. Say how many to print with --count.`);
  }
  const end = count !== undefined && skip + count < length ? skip + count : length;

  print(format.open);
  for (const batch of texts(wasm, parsed, format, skip, end)) if (!printAll(batch)) return 0;
  print(format.close);
  return 0;
}

export const solve = { flags: { valued: ["format", "skip", "count"], switches: [] }, run };
